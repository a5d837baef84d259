package karst.physics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import karst.app.Paused;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.math.Vec2;
import karst.sweep.Sweep;

/// Determines which contacts start, continue and end, and calls their handlers.
final class ContactTracker {
    /// Identifies a contact across ticks. Each side of a box has a separate contact with blocking rock.
    private record ContactKey(Entity self, Entity other, Vec2 side) {
        static ContactKey of(Contact contact, InteractionRegistry interactions) {
            boolean isBlockedByRock = contact.other().equals(Entity.NONE)
                    && interactions.getGroup(contact.selfGroup()).rockResponse() == Sweep.Response.BLOCK;
            return new ContactKey(contact.self(), contact.other(), isBlockedByRock ? contact.normal() : Vec2.ZERO);
        }
    }

    private ContactTracker() {}

    /// Replaces the [Contacts] resource by matching `detectedContacts` with the contacts of the previous tick.
    static void updateContacts(Tick tick, List<Contact> detectedContacts, InteractionRegistry interactions) {
        Contacts previous = tick.resource(Contacts.class);
        if (detectedContacts.isEmpty() && previous.equals(Contacts.NONE)) {
            return;
        }
        Map<ContactKey, Contact> unmatchedContacts = new LinkedHashMap<>();
        for (List<Contact> contacts : List.of(previous.suspended(), previous.all())) {
            for (Contact contact : contacts) {
                if (contact.phase() != Contact.Phase.END) {
                    unmatchedContacts.put(ContactKey.of(contact, interactions), contact);
                }
            }
        }
        List<Contact> current = new ArrayList<>(detectedContacts.size());
        for (Contact contact : detectedContacts) {
            if (!isSuspended(tick, contact)) {
                current.add(
                        unmatchedContacts.remove(ContactKey.of(contact, interactions)) == null
                                ? contact
                                : contact.withContinuePhase());
            }
        }
        List<Contact> all = new ArrayList<>();
        List<Contact> suspended = new ArrayList<>();
        for (Contact contact : unmatchedContacts.values()) {
            if (isSuspended(tick, contact)) {
                suspended.add(contact);
            } else {
                all.add(contact.withEndPhase());
            }
        }
        all.addAll(current);
        tick.setResource(new Contacts(all, suspended));
    }

    static void dispatchContacts(Tick tick, List<InteractionRegistry.Listener> listeners) {
        Contacts contacts = tick.resource(Contacts.class);
        List<Contact> retainedContacts = new ArrayList<>(contacts.all().size());
        for (Contact contact : contacts.all()) {
            boolean hasDespawnedEntity = contact.phase() != Contact.Phase.END
                    && (tick.isMarkedForDespawn(contact.self()) || tick.isMarkedForDespawn(contact.other()));
            // A suppressed START contact is dropped, so that it does not produce an END in the next tick.
            if (!hasDespawnedEntity || contact.phase() != Contact.Phase.START) {
                retainedContacts.add(contact);
            }
            for (int i = 0; i < listeners.size() && !hasDespawnedEntity; i++) {
                notifyListener(tick, listeners.get(i), contact);
            }
        }
        if (retainedContacts.size() < contacts.all().size()) {
            tick.setResource(new Contacts(retainedContacts, contacts.suspended()));
        }
    }

    private static void notifyListener(Tick tick, InteractionRegistry.Listener listener, Contact contact) {
        if (listener.phase() == contact.phase()) {
            if (listener.selfGroup().equals(contact.selfGroup())
                    && listener.otherGroup().equals(contact.otherGroup())) {
                listener.handler().accept(tick, contact);
            }
            if (listener.selfGroup().equals(contact.otherGroup())
                    && listener.otherGroup().equals(contact.selfGroup())) {
                listener.handler().accept(tick, contact.swapSides());
            }
        }
    }

    private static boolean isSuspended(Tick tick, Contact contact) {
        return tick.has(contact.self(), Paused.class)
                && (contact.other().equals(Entity.NONE) || tick.has(contact.other(), Paused.class));
    }
}
