package org.gemcade.app.editor.draft;

import static org.gemcade.app.text.Wording.say;

import java.util.List;
import java.util.MissingResourceException;
import org.gemcade.games.gems.level.CellStack;

/** What people call the brushes. A kind that has no phrase goes by its name in a level file. */
public final class BrushNames {
    private static final String ALONE = "editor.brush.";
    private static final String BENEATH = "editor.beneath.";

    private BrushNames() {}

    /** Returns a name such as {@code Patroller, up left}. */
    public static String of(Brush brush) {
        return name(ALONE, brush);
    }

    /** Returns a name without colour or direction. */
    public static String of(BrushFamily family) {
        return phrase(ALONE, family.name());
    }

    /** Returns a name such as {@code Gem on ice}. */
    public static String of(CellStack stack) {
        List<Brush> layers = Brush.layersOf(stack);
        String name = of(layers.get(0));
        for (Brush lower : layers.subList(1, layers.size())) {
            name = say("editor.stack", name, name(BENEATH, lower));
        }
        return name;
    }

    private static String name(String form, Brush brush) {
        return brush.heading()
                .map(way -> say(
                        "editor.brush.pointing", phrase(form, brush.family()), phrase("editor.way.", Brush.words(way))))
                .orElseGet(() -> phrase(form, brush.name()));
    }

    private static String phrase(String prefix, String name) {
        try {
            return say(prefix + name.replace(' ', '-'));
        } catch (MissingResourceException unnamed) {
            return name;
        }
    }
}
