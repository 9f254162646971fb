package org.gemcade.app.editor.draft;

import static org.gemcade.app.text.Wording.say;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.level.Legend;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Margins;

/** Gathers the rows of a grid, typed as letters or copied from a spreadsheet. */
final class GridParser {
    private static final Pattern SHEET_SEPARATOR = Pattern.compile("[,;\t]");

    /** Stands for an empty cell until it is known whether the grid uses those for floor. */
    private static final String EMPTY = String.valueOf(Margins.EMPTY);

    private final List<String> rows = new ArrayList<>();

    /** Adds a line, or throws a {@link FormatException} that says why it is no row of this grid. */
    void add(String line, Letters letters) {
        List<String> cells = split(line);
        if (cells.size() > Margins.MAX_CELLS || rows.size() == Level.MAX_SIDE) {
            throw tooLarge();
        }
        String row = cells.stream().map(cell -> letter(cell, letters)).collect(Collectors.joining());
        if (row.strip().length() > Level.MAX_SIDE) {
            throw tooLarge();
        }
        // Rows that differ only by empty cells at their ends may yet turn out to have margins.
        if (!rows.isEmpty()
                && !row.isBlank()
                && !rows.get(0).isBlank()
                && row.stripTrailing().length() != rows.get(0).stripTrailing().length()) {
            checkWidth(row, rows.get(0));
        }
        rows.add(row);
    }

    private static void checkWidth(String row, String first) {
        if (row.length() != first.length()) {
            throw new FormatException(say("editor.text.uneven", row.length(), first.length()));
        }
    }

    private static FormatException tooLarge() {
        return new FormatException(Text.of("error.sides", Level.MAX_SIDE));
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    /** As in a level file, empty cells are floor only in a grid that leaves one empty beside letters, margins aside. */
    Board toBoard(Letters letters) {
        List<String> kept = new ArrayList<>(rows);
        Margins.of(rows)
                .ifPresent(margins -> kept.replaceAll(row -> row.isBlank()
                        ? EMPTY.repeat(margins.right() - margins.left())
                        : row.substring(margins.left(), margins.right())));
        boolean sparse = kept.stream().anyMatch(row -> !row.isBlank() && row.contains(EMPTY));
        while (!sparse && !kept.isEmpty() && kept.get(0).isBlank()) {
            kept.remove(0);
        }
        while (!sparse && !kept.isEmpty() && kept.get(kept.size() - 1).isBlank()) {
            kept.remove(kept.size() - 1);
        }
        if (kept.isEmpty()) {
            throw new FormatException(Text.of("error.noGrid"));
        }
        kept.forEach(row -> checkWidth(row, kept.get(0)));
        if (kept.get(0).length() > Level.MAX_SIDE) {
            throw tooLarge();
        }
        return new Board(
                kept.stream()
                        .map(row -> row.replace(EMPTY, String.valueOf(Letters.FLOOR)))
                        .toList(),
                letters);
    }

    /** Tabs round a run of letters are indentation. It stops a little past the widest that a level may be. */
    private static List<String> split(String typed) {
        String line = Margins.isUnparted(typed)
                        && !Margins.withoutEnding(typed).strip().contains("\t")
                ? Margins.withoutEnding(typed)
                : typed;
        String bare = line.strip();
        if (bare.length() <= 1 || SHEET_SEPARATOR.matcher(bare).find()) {
            return Stream.of(SHEET_SEPARATOR.split(line, Margins.MAX_CELLS + 1))
                    .map(cell -> cell.replace("\"", "").strip())
                    .toList();
        }
        return bare.codePoints()
                .filter(sign -> sign != ' ')
                .limit(Level.MAX_SIDE + 1)
                .mapToObj(Character::toString)
                .toList();
    }

    private static String letter(String cell, Letters letters) {
        if (cell.isEmpty()) {
            return EMPTY;
        }
        if (cell.codePointCount(0, cell.length()) > 1) {
            throw new FormatException(say("editor.text.longCell", Plain.quote(cell)));
        }
        return letters.meaning(cell.charAt(0))
                .map(stack -> String.valueOf(Legend.clean(cell.charAt(0))))
                .orElseThrow(() -> new FormatException(Text.of("error.letter", Plain.quote(cell))));
    }
}
