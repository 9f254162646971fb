package org.gemcade.app.editor.draft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;

/** A rectangle of level letters. Immutable; a changed copy shares its untouched rows, which keeps a long history small. */
public record Board(List<String> rows) {
    public Board {
        rows = List.copyOf(rows);
    }

    /** Returns a board of bare floor. */
    public static Board floor(int width, int height) {
        return new Board(Collections.nCopies(height, String.valueOf(Brush.FLOOR).repeat(width)));
    }

    public int width() {
        return rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }

    /** Returns the region that covers it. */
    public Region whole() {
        return new Region(0, 0, width(), height());
    }

    public boolean contains(Cell cell) {
        return cell.isWithin(width(), height());
    }

    /** Returns the cell of this board that is nearest to a place. */
    public Cell clamp(Cell cell) {
        return new Cell(Math.max(0, Math.min(width() - 1, cell.x())), Math.max(0, Math.min(height() - 1, cell.y())));
    }

    public char at(Cell cell) {
        return rows.get(cell.y()).charAt(cell.x());
    }

    /** Returns the cells that hold a letter, in reading order. */
    public List<Cell> find(char letter) {
        List<Cell> found = new ArrayList<>();
        for (int y = 0; y < height(); y++) {
            String row = rows.get(y);
            for (int x = row.indexOf(letter); x >= 0; x = row.indexOf(letter, x + 1)) {
                found.add(new Cell(x, y));
            }
        }
        return found;
    }

    /** Returns this board with a letter in some cells. Cells off the board are passed over. */
    public Board painted(Stream<Cell> cells, char letter) {
        char[][] changed = new char[height()][];
        cells.filter(cell -> contains(cell) && at(cell) != letter).forEach(cell -> {
            if (changed[cell.y()] == null) {
                changed[cell.y()] = rows.get(cell.y()).toCharArray();
            }
            changed[cell.y()][cell.x()] = letter;
        });
        return new Board(IntStream.range(0, height())
                .mapToObj(y -> changed[y] == null ? rows.get(y) : new String(changed[y]))
                .toList());
    }

    /** Returns this board with floor in place of a letter. */
    public Board without(char letter) {
        return painted(find(letter).stream(), Brush.FLOOR);
    }

    /** Returns the part in a region. */
    public Board part(Region region) {
        return new Board(rows.subList(region.y(), region.y() + region.height()).stream()
                .map(row -> row.substring(region.x(), region.x() + region.width()))
                .toList());
    }

    /** Returns this board with a piece laid over it and cut off at the edges. A start that lands replaces the old one. */
    public Board overlaid(Board piece, Cell corner) {
        int left = Math.max(0, corner.x());
        int right = Math.min(width(), corner.x() + piece.width());
        int top = Math.max(0, corner.y());
        int bottom = Math.min(height(), corner.y() + piece.height());
        if (left >= right || top >= bottom) {
            return this;
        }
        Board landing = piece.part(new Region(left - corner.x(), top - corner.y(), right - left, bottom - top));
        Board under = this;
        for (char start : List.of(Brush.START, Brush.SECOND_START)) {
            under = landing.find(start).isEmpty() ? under : under.without(start);
        }
        List<String> laid = new ArrayList<>(under.rows);
        for (int y = top; y < bottom; y++) {
            String row = laid.get(y);
            laid.set(y, row.substring(0, left) + landing.rows.get(y - top) + row.substring(right));
        }
        return new Board(laid);
    }

    /**
     * Returns this board cut down or filled up with floor.
     *
     * @param anchor the side or corner that stays put: from (0, 0) for the upper left to (2, 2) for the lower right
     */
    public Board resized(int width, int height, Cell anchor) {
        return floor(width, height)
                .overlaid(this, new Cell((width - width()) * anchor.x() / 2, (height - height()) * anchor.y() / 2));
    }

    /** Returns the rows as level text. */
    public String toText() {
        return String.join("\n", rows) + "\n";
    }
}
