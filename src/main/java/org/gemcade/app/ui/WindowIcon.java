package org.gemcade.app.ui;

import java.awt.Image;
import java.util.List;
import org.gemcade.engine.draw.Sprite;

/** The icon of the application's windows, drawn once by whichever thread asks first. */
final class WindowIcon {
    static final Sprite ART = Sprite.resource(WindowIcon.class, "/org/gemcade/app/icon.svg");
    private static final List<Image> IMAGES =
            List.of(SvgIcon.image(ART, 16), SvgIcon.image(ART, 32), SvgIcon.image(ART, 64), SvgIcon.image(ART, 128));

    private WindowIcon() {}

    /** Returns the icon in the sizes that a desktop picks from. */
    static List<Image> images() {
        return IMAGES;
    }
}
