package org.gemcade.games.gems.level;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;

/** A line of a level file, and its number counted from 1. */
record Line(int number, String text) {
    /** More lines with letters, or more empty rows on end, than any level has. The rest need not be read to refuse it. */
    private static final int MAX_LINES = Level.MAX_SIDE + 128;

    /**
     * Returns the lines that are no comments, with one for each run of empty lines, so that no text makes the list long.
     * Word processors' unbreakable spaces become plain ones.
     */
    static List<Line> of(String text) {
        String body = text.replace('\u00A0', ' ').replace("\r\n", "\n").replace('\r', '\n');
        List<Line> lines = new ArrayList<>();
        int withLetters = 0;
        int withoutOnEnd = 0;
        int start = body.startsWith("\uFEFF") ? 1 : 0;
        for (int number = 1; start <= body.length() && withLetters < MAX_LINES; number++) {
            int end = body.indexOf('\n', start);
            Line line = new Line(number, body.substring(start, end < 0 ? body.length() : end));
            start += line.text.length() + 1;
            boolean repeats = line.isEmpty()
                    && !lines.isEmpty()
                    && lines.get(lines.size() - 1).isEmpty();
            if (!repeats && !line.isComment()) {
                withLetters += line.hasNoLetters() ? 0 : 1;
                withoutOnEnd = line.hasNoLetters() ? withoutOnEnd + 1 : 0;
                // A blank line may follow each empty row.
                if (withoutOnEnd <= 2 * MAX_LINES) {
                    lines.add(line);
                }
            }
        }
        return lines;
    }

    /** Excel names its separator in a first line of its own. */
    private boolean isComment() {
        String start = text.strip();
        return start.startsWith("//") || start.startsWith("\"//") || (number == 1 && start.matches("sep=.?"));
    }

    /** Tells whether it is blank without being a spreadsheet's empty row. */
    private boolean isEmpty() {
        return isBlank() && text.indexOf('\t') < 0;
    }

    boolean isBlank() {
        return text.isBlank();
    }

    /** Tells whether it is blank or a spreadsheet's empty row. */
    boolean hasNoLetters() {
        return text.chars().allMatch(c -> Character.isWhitespace(c) || c == ',' || c == ';' || c == '"');
    }

    FormatException error(String key, Object... arguments) {
        return new FormatException(number, Text.of(key, arguments));
    }

    /** Returns the words for a place in this line, whose columns count from 1. */
    Text place(int column) {
        return Text.of("error.place", number, column);
    }

    FormatException errorAt(int column, Text cause) {
        return new FormatException(Text.of("error.in", place(column), cause));
    }
}
