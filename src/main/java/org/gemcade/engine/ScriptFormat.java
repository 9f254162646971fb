package org.gemcade.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;

/** The two kinds of text that hold a {@link Script}, as docs/replays.md describes them, and how they are written. */
enum ScriptFormat {
    REPLAY("gemcade-replay", "error.replay"),
    SAVED_ROUND("gemcade-round", "error.round");

    static final int VERSION = 1;

    private final String heading;
    private final String nounKey;

    ScriptFormat(String heading, String nounKey) {
        this.heading = heading;
        this.nounKey = nounKey;
    }

    String heading() {
        return heading;
    }

    Text noun() {
        return Text.of(nounKey);
    }

    /** {@code own} are this format's own lines, which stand between the seed and the options. */
    String write(Script script, Map<String, String> own) {

        List<String> lines = new ArrayList<>();
        lines.add(heading + ": " + VERSION);
        lines.add("game: " + script.gameId());
        lines.add("rules: " + script.rulesVersion());
        lines.add("seed: " + script.seed());
        own.forEach((name, value) -> lines.add(name + ": " + value));
        script.options().forEach((name, value) -> {
            for (String line : Plain.lines(value.stripTrailing())) {
                lines.add("option " + name + ": " + line);
            }
        });
        for (Script.Entry entry : script.entries()) {
            lines.add(entry.tick() + " " + spell(entry.input()));
        }
        lines.add("end\n");
        return String.join("\n", lines);
    }

    private static String spell(Input input) {
        if (input instanceof Input.Press press) {
            return "press " + (press.player() + 1) + " " + word(press.button());
        }
        if (input instanceof Input.Release release) {
            return "release " + (release.player() + 1) + " " + word(release.button());
        }
        if (input instanceof Input.Pointer pointer) {
            return word(pointer.gesture()) + " " + pointer.cell().x() + " "
                    + pointer.cell().y();
        }
        Input.Choice choice = (Input.Choice) input;
        return "choose " + (choice.player() + 1) + " " + choice.move();
    }

    static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
