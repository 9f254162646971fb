package org.gemcade.app.editor.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gemcade.engine.FormatException;
import org.gemcade.games.gems.level.Level;

/**
 * A file cut into its boards and the text around them.
 *
 * @param gaps the lines before each board, and lastly those after the last
 */
record BoardFile(List<List<SourceLine>> boards, List<List<SourceLine>> gaps) {
    /** The most cells of all boards together: sixteen of the largest levels. */
    static final int MAX_CELLS = 16 * Level.MAX_SIDE * Level.MAX_SIDE;

    /** A line is still a row with one strange sign among this many. */
    private static final int SIGNS_PER_STRANGER = 4;

    static BoardFile of(String text, Dialect dialect) {
        List<SourceLine> lines = new ArrayList<>();
        long cells = 0;
        for (SourceLine line : SourceLine.of(text)) {
            for (SourceLine row : dialect == Dialect.SOKOBAN ? RunLength.expand(line) : List.of(line)) {
                lines.add(row);
                cells += row.text().length();
            }
            checkCells(cells);
        }
        List<List<SourceLine>> boards = new ArrayList<>();
        List<List<SourceLine>> gaps = new ArrayList<>();
        int gapStart = 0;
        int start = 0;
        for (int at = 0; at <= lines.size(); at++) {
            if (at == lines.size() || !(isRow(lines.get(at).text(), dialect) || isAmongRows(lines, at, dialect))) {
                if (isBoard(lines.subList(start, at), dialect)) {
                    gaps.add(lines.subList(gapStart, start));
                    boards.add(lines.subList(start, at));
                    gapStart = at;
                }
                start = at + 1;
            }
        }
        gaps.add(lines.subList(gapStart, lines.size()));
        return new BoardFile(boards, gaps);
    }

    static void checkCells(long cells) {
        if (cells > MAX_CELLS) {
            throw new FormatException("its boards have more than the limit of " + MAX_CELLS + " cells together");
        }
    }

    private static boolean isRow(String line, Dialect dialect) {
        String signs = line.strip().replace('\t', ' ');
        long strangers = signs.chars().filter(sign -> !dialect.knows(sign)).count();
        if (!dialect.hasWall(signs)) {
            return dialect != Dialect.SOKOBAN && strangers == 0 && !signs.matches("[\\d ]*");
        }
        return strangers == 0 || (strangers * SIGNS_PER_STRANGER <= signs.length() && !isRemark(signs, dialect));
    }

    /** Remarks start with a sign for that, or have a word. */
    private static boolean isRemark(String line, Dialect dialect) {
        return line.startsWith(";")
                || IntStream.range(1, line.length())
                        .anyMatch(at -> Character.isLetter(line.charAt(at - 1))
                                && Character.isLetter(line.charAt(at))
                                && !dialect.knows(line.charAt(at - 1))
                                && !dialect.knows(line.charAt(at)));
    }

    /** A line that does not look like a row is one if it lines up with those above and below it. */
    private static boolean isAmongRows(List<SourceLine> lines, int at, Dialect dialect) {
        if (at == 0 || at == lines.size() - 1) {
            return false;
        }
        String line = lines.get(at).text();
        String above = lines.get(at - 1).text();
        boolean fits = line.isBlank()
                ? dialect != Dialect.SOKOBAN && line.length() == above.length()
                : dialect.hasWall(line.strip().substring(0, 1));
        return fits && isRow(above, dialect) && isRow(lines.get(at + 1).text(), dialect);
    }

    /** Walls alone, or one line of one or two signs, are a rule between boards. */
    private static boolean isBoard(List<SourceLine> rows, Dialect dialect) {
        long kinds = rows.stream()
                .flatMapToInt(row -> row.text().strip().chars())
                .filter(dialect::knows)
                .map(dialect::letter)
                .distinct()
                .count();
        return kinds > (rows.size() == 1 ? 2 : 1);
    }
}
