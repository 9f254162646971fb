package org.gemcade.app.ui;

import java.util.Locale;
import javax.swing.Icon;
import org.gemcade.engine.draw.Sprite;

/** Small line icons, drawn in the colour of the text beside them. Each is an SVG file in {@code glyphs}. */
public enum Glyph {
    BULB,
    CALENDAR,
    CLOSE,
    COPY,
    DICE,
    MAP,
    OPEN,
    PASTE,
    PAUSE,
    PENCIL,
    PLAY,
    RESTART,
    SAVE,
    SHRINK,
    STAIRS,
    STEP;

    private static final int SIZE = 16;

    /** Returns an icon of this glyph. */
    public Icon icon() {
        return SvgIcon.of(Sprite.resource(Glyph.class, "glyphs/" + name().toLowerCase(Locale.ROOT) + ".svg"), SIZE);
    }
}
