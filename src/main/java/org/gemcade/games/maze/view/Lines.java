package org.gemcade.games.maze.view;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Surface;

/** Fits words into a width. */
final class Lines {
    private Lines() {}

    /** Returns words cut to a width, with an ellipsis where some are missing. */
    static String shortened(Surface surface, String words, Pen pen, int width) {
        String shown = words;
        int end = words.length();
        while (end > 0 && surface.textWidth(shown, pen) > width) {
            end = words.offsetByCodePoints(end, -1);
            shown = words.substring(0, end) + "…";
        }
        return shown;
    }

    /** Breaks words into lines at their spaces. */
    static List<String> wrapped(Surface surface, String words, Pen pen, int width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : words.split(" ", -1)) {
            String longer = line.isEmpty() ? word : line + " " + word;
            if (line.isEmpty() || surface.textWidth(longer, pen) <= width) {
                line = longer;
            } else {
                lines.add(line);
                line = word;
            }
        }
        lines.add(line);
        return lines;
    }
}
