package org.gemcade.engine.draw;

/** One entry of the status bar: an icon, a label that is dropped when room is short, and a value. Immutable. */
public final class Stat {
    private final Sprite icon;
    private final Text label;
    private final Text value;
    private final boolean urgent;

    private Stat(Sprite icon, Text label, Text value, boolean urgent) {
        this.icon = icon;
        this.label = label;
        this.value = value;
        this.urgent = urgent;
    }

    /** Returns an entry. The value is a {@link Text}, or anything else to be shown as it is. */
    public static Stat of(Sprite icon, Text label, Object value) {
        return new Stat(icon, label, Text.literal(value), false);
    }

    /** Returns this entry, shown in the warning colour or not. */
    public Stat withUrgency(boolean urgent) {
        return new Stat(icon, label, value, urgent);
    }

    /** Returns the icon. */
    public Sprite icon() {
        return icon;
    }

    /** Returns the label. */
    public Text label() {
        return label;
    }

    /** Returns the value. */
    public Text value() {
        return value;
    }

    /** Tells whether the value is shown in the warning colour. */
    public boolean isUrgent() {
        return urgent;
    }
}
