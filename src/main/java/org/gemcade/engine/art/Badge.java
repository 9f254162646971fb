package org.gemcade.engine.art;

import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;

/** A few words on a pill, over a running game. */
public final class Badge {
    private Badge() {}

    /** Draws a badge in the middle of a stage, at a height. */
    public static void draw(Surface surface, Stage stage, Text text, int centreY) {
        String words = stage.say(text);
        Pen pen = new Pen(stage.em(0.95), true, Palette.INK);
        Box box = Box.around(
                stage.area().centreX(), centreY, surface.textWidth(words, pen) + stage.em(1.8), stage.em(1.8));
        surface.rect(box, box.height() / 2, Palette.fade(Palette.RIM, 0.9));
        surface.centredText(words, box.centreX(), box.centreY(), pen);
    }
}
