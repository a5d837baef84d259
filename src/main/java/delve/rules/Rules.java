package delve.rules;

import karst.input.Action;

/// The tick rate and input actions of Delve's rules. `delve.rules.plugin.RulesPlugin` registers the rules with the
/// engine.
public final class Rules {
    /// The tick rate of the simulation.
    public static final int TICKS_PER_SECOND = 60;
    /// The action that swings the pick.
    public static final Action SWING = new Action("swing");
    /// The action that starts a dash.
    public static final Action DASH = new Action("dash");
    /// The action that uses the selected item or accepts an offer.
    public static final Action USE = new Action("use item");
    /// The action that selects the next item.
    public static final Action SWITCH = new Action("switch item");
    /// The action that toggles the lantern between bright and dim.
    public static final Action DIM = new Action("dim lantern");
    /// The action that starts automatic exploration.
    public static final Action EXPLORE = new Action("explore");

    private Rules() {}
}
