package org.gemcade.games.gems.level;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;

/** Reads the rows of a level, in whichever way they were typed or saved. */
final class GridReader {
    private record Row(Line line, List<Separator.Token> cells) {
        boolean isEmpty() {
            return cells.stream().allMatch(cell -> cell.text().isEmpty());
        }

        /** Returns a character for each cell, as it was typed. */
        String typed() {
            StringBuilder typed = new StringBuilder();
            cells.forEach(cell -> typed.append(
                    cell.text().isEmpty() ? Margins.EMPTY : cell.text().charAt(0)));
            return typed.toString();
        }

        String clean() {
            StringBuilder clean = new StringBuilder();
            typed().chars().forEach(letter -> clean.append(Legend.clean((char) letter)));
            return clean.toString();
        }

        /** Returns where the cell with an index is in the file. */
        Text place(int index) {
            return line.place(cells.get(index).column());
        }

        Row within(Margins margins) {
            return isEmpty() ? this : new Row(line, cells.subList(margins.left(), margins.right()));
        }
    }

    private static final Text SPACES_ARE_NOT_FLOOR = Text.of("error.space");

    private final Separator padding;
    private final Separator separator;
    private final List<Row> rows = new ArrayList<>();

    GridReader(List<Line> lines) {
        padding = Separator.of(lines);
        List<Line> bare = padding == Separator.COMMA || padding == Separator.SEMICOLON ? withoutEndings(lines) : lines;
        separator = Separator.of(bare);
        for (Line line : bare) {
            if (!line.isBlank() || separator.isEmptyRow(line)) {
                add(new Row(line, separator.split(line.text())));
            }
        }
        Margins.of(rows.stream().map(Row::clean).collect(Collectors.toList()))
                .ifPresent(margins -> rows.replaceAll(row -> row.within(margins)));
        for (Row row : rows) {
            if (!row.isEmpty() && row.cells().size() > Level.MAX_SIDE) {
                throw tooLarge(row);
            }
        }
    }

    /** Drops commas or semicolons that part no cells and only end rows. */
    private static List<Line> withoutEndings(List<Line> lines) {
        if (!lines.stream().allMatch(line -> line.hasNoLetters() || Margins.isUnparted(line.text()))) {
            return lines;
        }
        return lines.stream()
                .map(line -> new Line(line.number(), Margins.withoutEnding(line.text())))
                .collect(Collectors.toList());
    }

    private void add(Row row) {
        if (row.cells().size() > Margins.MAX_CELLS || (rows.size() >= Level.MAX_SIDE && !row.isEmpty())) {
            throw tooLarge(row);
        }
        // Past the limit only empty rows can follow, and one stands for them all.
        if (rows.size() <= Level.MAX_SIDE) {
            rows.add(row);
        }
    }

    private static FormatException tooLarge(Row row) {
        return row.line().error("error.sides", Level.MAX_SIDE);
    }

    /** Returns the separator that may also pad the lines above the grid. */
    Separator separator() {
        return padding;
    }

    /** Returns the rows with their letters as they were typed. */
    List<String> typed() {
        return rows.stream().map(Row::typed).collect(Collectors.toList());
    }

    /** Tells whether a line is as wide as this grid and mostly legend letters. */
    boolean couldBeRow(Line line, Legend legend) {
        List<Separator.Token> cells = separator.split(line.text());
        long letters = cells.stream()
                .filter(cell -> cell.text().isEmpty() || isLetter(cell.text(), legend))
                .count();
        int width = separator == Separator.NONE ? line.text().strip().length() : cells.size();
        return !rows.isEmpty() && width == rows.get(0).cells().size() && 2 * letters > width;
    }

    Plan read(Legend legend) {
        dropEmptyRowsUnlessFloor();
        rows.forEach(row -> checkLetters(row, legend));
        rows.forEach(this::checkCells);
        checkIndentation();
        checkWidths();
        List<String> letters = rows.stream()
                .map(row -> row.clean().replace(Margins.EMPTY, Legend.FLOOR))
                .collect(Collectors.toList());
        return new Plan(letters, legend, cell -> rows.get(cell.y()).place(cell.x()));
    }

    /** Empty cells are floor only in a file that leaves one empty beside letters. */
    private void dropEmptyRowsUnlessFloor() {
        if (rows.stream()
                .anyMatch(row -> !row.isEmpty()
                        && row.cells().stream().anyMatch(cell -> cell.text().isEmpty()))) {
            if (rows.size() > Level.MAX_SIDE) {
                throw tooLarge(rows.get(Level.MAX_SIDE));
            }
            return;
        }
        while (!rows.isEmpty() && rows.get(0).isEmpty()) {
            rows.remove(0);
        }
        while (!rows.isEmpty() && rows.get(rows.size() - 1).isEmpty()) {
            rows.remove(rows.size() - 1);
        }
        if (rows.isEmpty()) {
            throw new FormatException(Text.of("error.noGrid"));
        }
        for (Row row : rows) {
            if (row.isEmpty()) {
                throw row.line().error("error.emptyRow");
            }
        }
    }

    private void checkLetters(Row row, Legend legend) {
        for (Separator.Token cell : row.cells()) {
            String text = cell.text();
            for (int at = 0; at < text.length(); at++) {
                if (legend.kind(text.charAt(at)).isEmpty() && !Character.isWhitespace(text.charAt(at))) {
                    String letter = Plain.quote(text.substring(at, text.offsetByCodePoints(at, 1)));
                    Text unknown = Text.of("error.letter", letter);
                    throw row.line()
                            .errorAt(
                                    cell.column() + (separator.isSpreadsheet() ? 0 : at),
                                    advised(unknown, row, text.charAt(at), legend));
                }
            }
        }
    }

    /** Adds a guess at what was meant by a row with an unknown letter. */
    private Text advised(Text fault, Row row, char letter, Legend legend) {
        String text = row.line().text().strip();
        if (text.contains("//") || text.matches("# [A-Za-z]{2}.*")) {
            return Text.of("error.asComment", fault);
        }
        if (text.matches("[A-Za-z]+ *=.*")) {
            return Text.of("error.asSetting", fault);
        }
        boolean firstAndUnlike = row.line().equals(rows.get(0).line())
                && rows.size() > 1
                && row.cells().size() != rows.get(1).cells().size();
        if (firstAndUnlike) {
            return Text.of("error.asTitle", fault);
        }
        return legend.inFormat2()
                .kind(letter)
                .map(kind -> Text.of("error.asFormat2", fault, kind.name().replace('-', ' ')))
                .orElse(Text.of("error.letters", fault, legend.letters()));
    }

    private void checkCells(Row row) {
        for (Separator.Token cell : row.cells()) {
            if (cell.text().length() > 1 && separator == Separator.SPACE) {
                Row spaced = rows.stream()
                        .filter(other -> other.cells().size() > 1)
                        .findFirst()
                        .orElse(row);
                Separator.Token first = spaced.cells().get(0);
                throw spaced.line().errorAt(first.column() + first.text().length(), SPACES_ARE_NOT_FLOOR);
            }
            if (cell.text().length() > 1) {
                throw row.line().errorAt(cell.column(), Text.of("error.longCell", Plain.quote(cell.text())));
            }
        }
    }

    /** Rows that line up on the right but not on the left were drawn with spaces for floor. */
    private void checkIndentation() {
        Row first = rows.get(0);
        if (separator == Separator.NONE
                && rows.stream()
                        .allMatch(row -> row.line().text().length()
                                == first.line().text().length())) {
            for (Row row : rows) {
                int indent = row.cells().get(0).column() - first.cells().get(0).column();
                if (indent != 0) {
                    throw (indent > 0 ? row : first).line().errorAt(1, SPACES_ARE_NOT_FLOOR);
                }
            }
        }
    }

    private void checkWidths() {
        int[] rowsOfWidth = new int[Margins.MAX_CELLS + 1];
        rows.forEach(row -> rowsOfWidth[row.cells().size()]++);
        int usual = rows.get(0).cells().size();
        for (int width = 0; width < rowsOfWidth.length; width++) {
            usual = rowsOfWidth[width] > rowsOfWidth[usual] ? width : usual;
        }
        for (Row row : rows) {
            int width = row.cells().size();
            if (width != usual) {
                Text fault = Text.of(width < usual ? "error.fewCells" : "error.manyCells", Math.min(width, usual) + 1);
                throw new FormatException(Text.of("error.width", row.line().number(), width, usual, fault));
            }
        }
    }

    private static boolean isLetter(String text, Legend legend) {
        return text.length() == 1 && legend.kind(text.charAt(0)).isPresent();
    }
}
