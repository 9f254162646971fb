package org.gemcade.app.editor.convert;

import static org.gemcade.app.editor.convert.ImportWords.words;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.level.Level;

/**
 * A board's lines as a rectangle of signs, in which short rows end in spaces.
 *
 * @param indent the columns that are blank in every line
 * @param stride 2 where a space parts each cell from the next, and otherwise 1
 */
record Rows(List<SourceLine> lines, int indent, int stride, int width) {
    /** @throws FormatException if the lines do not line up, or are too many or too long for a level */
    static Rows of(List<SourceLine> typed) {
        List<SourceLine> lines = typed.stream()
                .map(line -> line.with(line.text().stripTrailing()))
                .toList();
        int indent = lines.stream()
                .filter(line -> !line.isBlank())
                .mapToInt(line ->
                        line.text().length() - line.text().stripLeading().length())
                .min()
                .orElse(0);
        for (SourceLine line : lines) {
            if (line.text().indexOf('\t', indent) >= 0) {
                throw new FormatException(line.about(words("editor.import.tab")));
            }
        }
        boolean isSpaced = lines.size() > 1
                && lines.stream()
                        .allMatch(line -> IntStream.range(indent, line.text().length())
                                .allMatch(at ->
                                        (at - indent) % 2 == 0 || line.text().charAt(at) == ' '));
        int stride = isSpaced ? 2 : 1;
        int longest =
                lines.stream().mapToInt(line -> line.text().length()).max().orElseThrow();
        Rows rows = new Rows(lines, indent, stride, (longest - indent + stride - 1) / stride);
        if (Math.max(rows.width(), rows.height()) > Level.MAX_SIDE) {
            throw rows.refusal(words("editor.import.tooLarge", rows.width(), rows.height(), Level.MAX_SIDE));
        }
        return rows;
    }

    int height() {
        return lines.size();
    }

    /** Returns every cell, in reading order. */
    Stream<Cell> cells() {
        return IntStream.range(0, width * height()).mapToObj(index -> new Cell(index % width, index / width));
    }

    boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width && cell.y() < height();
    }

    char sign(Cell cell) {
        String text = lines.get(cell.y()).text();
        return column(cell) < text.length() ? text.charAt(column(cell)) : ' ';
    }

    /** Returns a message about a cell, with its place in the file. */
    Text about(Cell cell, Text message) {
        return words("error.in", Text.of("error.place", lines.get(cell.y()).number(), column(cell) + 1), message);
    }

    /** Returns a refusal of the whole board. */
    FormatException refusal(Text cause) {
        return new FormatException(lines.get(0).about(cause));
    }

    private int column(Cell cell) {
        return indent + stride * cell.x();
    }
}
