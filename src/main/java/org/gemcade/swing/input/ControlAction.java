package org.gemcade.swing.input;

import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.session.Control;
import org.gemcade.swing.icon.SpriteIcon;
import org.jspecify.annotations.Nullable;

/** A control as an action. One that was serialized with its panel works again once that has been read. */
final class ControlAction extends AbstractAction {
    private static final long serialVersionUID = 1;
    private static final int ICON_PIXELS = 16;

    private final Control control;
    private transient @Nullable PanelActions owner;
    private transient @Nullable String glyph;
    private boolean possible = true;

    ControlAction(Control control) {
        this.control = control;
    }

    Control control() {
        return control;
    }

    /** Joins a panel's actions unless it is another's, and tells whether it did. */
    boolean join(PanelActions actions) {
        if (owner == null) {
            owner = actions;
        }
        return actions.equals(owner);
    }

    void setLook(String name, String newGlyph) {
        putValue(NAME, name);
        if (!newGlyph.equals(glyph)) {
            glyph = newGlyph;
            putValue(
                    SMALL_ICON,
                    new SpriteIcon(Sprite.resource(ControlAction.class, "icons.svg#" + glyph), ICON_PIXELS));
        }
    }

    void setState(boolean nowPossible, boolean switchedOn) {
        boolean wasEnabled = isEnabled();
        possible = nowPossible;
        if (wasEnabled != isEnabled()) {
            firePropertyChange("enabled", wasEnabled, !wasEnabled);
        }
        putValue(SELECTED_KEY, switchedOn);
    }

    /** What a host has disabled stays so. */
    @Override
    public boolean isEnabled() {
        return enabled && possible;
    }

    /** A key that does nothing just now is still the game's: an arrow at the result must not scroll the host. */
    @Override
    public boolean accept(@Nullable Object sender) {
        return enabled && owner != null && owner.takes(control);
    }

    /** Keys never come here. */
    @Override
    public void actionPerformed(@Nullable ActionEvent event) {
        if (enabled && owner != null) {
            owner.perform(control, event == null ? null : event.getSource());
        }
    }
}
