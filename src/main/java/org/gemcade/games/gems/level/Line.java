package org.gemcade.games.gems.level;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.io.Plain;

/** A line of a level file, and its number counted from 1. */
record Line(int number, String text) {
    /** Returns the lines that are no comments. Word processors' unbreakable spaces become plain ones. */
    static List<Line> of(String text) {
        List<String> all = Plain.lines(text.replace('\u00A0', ' '));
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            String start = all.get(i).strip();
            boolean excelsOwn = i == 0 && start.matches("sep=.?");
            if (!start.startsWith("//") && !start.startsWith("\"//") && !excelsOwn) {
                lines.add(new Line(i + 1, all.get(i)));
            }
        }
        return lines;
    }

    boolean isBlank() {
        return text.isBlank();
    }

    /** Tells whether it is blank or a spreadsheet's empty row. */
    boolean hasNoLetters() {
        return text.chars().allMatch(c -> Character.isWhitespace(c) || c == ',' || c == ';' || c == '"');
    }

    FormatException error(String message) {
        return new FormatException(number, message);
    }
}
