package org.gemcade.app.editor.convert;

import static org.gemcade.app.editor.convert.ImportWords.words;

import java.util.ArrayList;
import java.util.BitSet;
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

    /** A line may still be a row with one strange letter or digit among this many. */
    private static final int SIGNS_PER_STRANGER = 5;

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
        BitSet rows = rows(lines, dialect);
        int gapStart = 0;
        int start = 0;
        for (int at = 0; at <= lines.size(); at++) {
            if (!rows.get(at)) {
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
            throw new FormatException(words("editor.import.tooManyCells", MAX_CELLS));
        }
    }

    /** A line of the game's signs alone is a row, and so is a doubtful line that adjoins one. */
    private static BitSet rows(List<SourceLine> lines, Dialect dialect) {
        BitSet rows = new BitSet();
        IntStream.range(0, lines.size())
                .filter(at -> isRow(lines.get(at).text().strip(), dialect))
                .forEach(rows::set);
        for (int at = 1; at < lines.size(); at++) {
            String line = lines.get(at).text();
            boolean isFloorAlone = dialect != Dialect.SOKOBAN
                    && line.isBlank()
                    && line.length() == lines.get(at - 1).text().length()
                    && rows.get(at + 1);
            if (rows.get(at - 1) && (isFloorAlone || couldBeRow(line.strip(), dialect))) {
                rows.set(at);
            }
        }
        for (int at = lines.size() - 2; at >= 0; at--) {
            if (rows.get(at + 1) && couldBeRow(lines.get(at).text().strip(), dialect)) {
                rows.set(at);
            }
        }
        return rows;
    }

    /** Each of Sokoban's rows has a wall, which tells it from a line of dashes. */
    private static boolean isRow(String line, Dialect dialect) {
        return line.chars().allMatch(sign -> sign == '\t' || dialect.knows(sign))
                && (dialect.hasWall(line) || (dialect != Dialect.SOKOBAN && !line.matches("[\\d\\s]*")));
    }

    /** A remark may hold a wall's sign too, as {@code Level #3} does, but it has words or numbers and no wall at each end. */
    private static boolean couldBeRow(String line, Dialect dialect) {
        long strangers = line.chars()
                .filter(sign -> Character.isLetterOrDigit(sign) && !dialect.knows(sign))
                .count();
        return dialect.hasWall(line)
                && !line.startsWith(";")
                && ((strangers * SIGNS_PER_STRANGER <= line.length() && !line.matches("[#%] .*\\w"))
                        || line.matches("[#%].*[#%]"));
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
