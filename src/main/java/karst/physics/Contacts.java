package karst.physics;

import java.util.ArrayList;
import java.util.List;
import karst.ecs.Entity;

/// A saved resource that holds the contacts of this tick or, before [karst.app.Phase#COLLIDE], of the previous tick.
/// @param all each contact once, from its initiator's perspective: first the ended contacts, then the others in
///     chronological order
/// @param suspended the contacts whose entities are all paused, which neither continue nor end
public record Contacts(List<Contact> all, List<Contact> suspended) {
    static final Contacts NONE = new Contacts(List.of(), List.of());

    /// Returns the contacts of `entity` from its own perspective, in the order of `all`.
    public List<Contact> of(Entity entity) {
        List<Contact> entityContacts = new ArrayList<>();
        for (Contact contact : all) {
            if (contact.self().equals(entity)) {
                entityContacts.add(contact);
            } else if (contact.other().equals(entity)) {
                entityContacts.add(contact.swapSides());
            }
        }
        return entityContacts;
    }
}
