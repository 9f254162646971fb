package org.gemcade.games.gems.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;

/** What stands between the cells of a row. A file has one. */
enum Separator {
    NONE(""),
    SPACE(" "),
    TAB("\t"),
    COMMA(","),
    SEMICOLON(";");

    /** A cell's text, and its column as the writer sees it: the spreadsheet's, or else the text editor's. */
    record Token(String text, int column) {}

    private final String sign;

    Separator(String sign) {
        this.sign = sign;
    }

    /** Finds the separator of a grid. Tabs and spaces around a row are only indentation. */
    static Separator of(List<Line> rows) {
        Optional<Line> comma =
                rows.stream().filter(row -> row.text().contains(",")).findFirst();
        Optional<Line> semicolon =
                rows.stream().filter(row -> row.text().contains(";")).findFirst();
        if (comma.isPresent() && semicolon.isPresent()) {
            throw new FormatException(Text.of(
                    "error.separators", comma.get().number(), semicolon.get().number()));
        }
        if (comma.isPresent() || semicolon.isPresent()) {
            return comma.isPresent() ? COMMA : SEMICOLON;
        }
        boolean tabInside = rows.stream().anyMatch(row -> row.text().strip().contains("\t"));
        boolean sparseSheet = rows.stream().allMatch(row -> row.text().strip().length() <= 1)
                && rows.stream().anyMatch(row -> row.text().contains("\t"));
        if (tabInside || sparseSheet) {
            return TAB;
        }
        return rows.stream().anyMatch(row -> row.text().strip().contains(" ")) ? SPACE : NONE;
    }

    /** Tells whether it is a spreadsheet's, so that cells may be empty or quoted. */
    boolean isSpreadsheet() {
        return this != NONE && this != SPACE;
    }

    /** Tells whether a line is a row of empty cells, rather than just blank. */
    boolean isEmptyRow(Line line) {
        return isSpreadsheet() && line.hasNoLetters() && line.text().contains(sign);
    }

    /** Splits a row, but stops a little past the widest that a level may be. */
    List<Token> split(String row) {
        List<Token> tokens = new ArrayList<>();
        if (isSpreadsheet()) {
            for (String cell : row.split(sign, Margins.MAX_CELLS + 1)) {
                tokens.add(new Token(unquote(cell.strip()), tokens.size() + 1));
            }
            return tokens;
        }
        int at = 0;
        while (at < row.length() && tokens.size() <= Level.MAX_SIDE) {
            int end = row.offsetByCodePoints(at, 1);
            if (!Character.isWhitespace(row.charAt(at))) {
                while (this == SPACE && end < row.length() && !Character.isWhitespace(row.charAt(end))) {
                    end++;
                }
                tokens.add(new Token(row.substring(at, end), at + 1));
            }
            at = end;
        }
        return tokens;
    }

    /** Returns a title or a setting without the empty cells and quotes that a spreadsheet puts around it. */
    String unpad(String text) {
        String bare = text.strip();
        if (!isSpreadsheet()) {
            return bare;
        }
        int end = bare.length();
        while (true) {
            if (bare.startsWith(sign, end - 1) || bare.startsWith(" ", end - 1)) {
                end--;
            } else if (bare.startsWith(sign + "\"\"", end - 3)) {
                end -= 3;
            } else {
                break;
            }
        }
        // A key and its value in quoted cells of their own are read as one cell.
        String cells = bare.substring(0, end).replace(":\"" + sign + "\"", ": ");
        return unquote(cells.substring(cells.startsWith(sign) ? 1 : 0).strip());
    }

    private static String unquote(String cell) {
        boolean quoted = cell.length() >= 2 && cell.startsWith("\"") && cell.endsWith("\"");
        return quoted
                ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"").strip()
                : cell;
    }
}
