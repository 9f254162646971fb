package org.gemcade.app.editor.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gemcade.games.gems.level.Level;

/** Sokoban's short form of rows, in which {@code 3#|#@} stands for {@code ###} above {@code #@}. */
final class RunLength {
    private static final Pattern RUN = Pattern.compile("\\G(\\d{0,3})(\\D)");

    private RunLength() {}

    /** Returns the rows that a line stands for, or the line alone if it is not in this form or too large for a level. */
    static List<SourceLine> expand(SourceLine line) {
        String text = line.text().stripTrailing();
        List<SourceLine> rows = new ArrayList<>();
        StringBuilder row = new StringBuilder();
        Matcher run = RUN.matcher(text.endsWith("|") ? text : text + "|");
        while (run.find() && row.length() <= Level.MAX_SIDE && rows.size() < Level.MAX_SIDE) {
            if (run.group().equals("|")) {
                rows.add(line.with(row.toString()));
                row.setLength(0);
                if (run.end() >= text.length()) {
                    return Dialect.SOKOBAN.hasWall(text) ? rows : List.of(line);
                }
            } else if (Dialect.SOKOBAN.knows(run.group(2).charAt(0))) {
                row.append(run.group(2).repeat(run.group(1).isEmpty() ? 1 : Integer.parseInt(run.group(1))));
            } else {
                break;
            }
        }
        return List.of(line);
    }
}
