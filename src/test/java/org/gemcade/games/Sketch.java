package org.gemcade.games;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.io.Resources;

/** A surface that notes the sprites of one frame, and checks that their art exists. */
public final class Sketch implements Surface {
    private final Map<String, List<Box>> boxes = new HashMap<>();

    private Sketch() {}

    /** Draws a view on a square stage. */
    public static Sketch of(View view, int pixels, boolean motionReduced) {
        Sketch sketch = new Sketch();
        view.draw(sketch, new Stage(new Box(0, 0, pixels, pixels), 14, motionReduced, key -> key));
        return sketch;
    }

    /** Returns where the sprite with a name, such as {@code mole}, was drawn. */
    public List<Box> boxes(String name) {
        return boxes.getOrDefault("art.svg#" + name, List.of());
    }

    @Override
    public void sprite(Sprite sprite, Box box, double scale, double opacity) {
        if (!boxes.containsKey(sprite.source())) {
            assertThatCode(() -> Resources.open(sprite.anchor().orElseThrow(), sprite.source())
                            .close())
                    .as(sprite.source())
                    .doesNotThrowAnyException();
        }
        boxes.computeIfAbsent(sprite.source(), source -> new ArrayList<>()).add(box);
    }

    @Override
    public void rect(Box box, int radius, int colour) {}

    @Override
    public void text(String text, int x, int centreY, Pen pen) {}

    @Override
    public int textWidth(String text, Pen pen) {
        return text.length() * pen.size() / 2;
    }

    @Override
    public void clip(Box box) {}
}
