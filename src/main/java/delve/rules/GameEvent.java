package delve.rules;

import karst.level.Position;

/// An event of the given `kind` at `position`, for which the view plays effects and sounds.
public record GameEvent(Kind kind, Position position) {
    /// The kinds of event. The lower-case name of each constant is also the name of its sound file.
    public enum Kind {
        DIG,
        CRUMBLE,
        CLANG,
        DASH,
        NUGGET,
        PICKUP,
        REFILL,
        RELIC,
        BUY,
        REFUSE,
        THROW,
        HEAL,
        ROPE,
        LANTERN,
        SWITCH,
        IGNITE,
        DOUSE,
        BLAST,
        HISS,
        COUGH,
        SNARE,
        PUSH,
        FALL,
        SIZZLE,
        GATE,
        ALERT,
        SHOOT,
        PARRY,
        STEAL,
        REVIVE,
        ROAR,
        STOMP,
        CRASH,
        SPLASH,
        SQUELCH
    }
}
