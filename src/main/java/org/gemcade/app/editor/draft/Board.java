package org.gemcade.app.editor.draft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.level.CellStack;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of level letters, and what they stand for. Immutable; a changed copy shares its untouched rows, which keeps
 * a long history small. Boards are equal whatever letters they name but do not use.
 */
public final class Board {
    private final List<String> rows;
    private final Letters letters;
    private volatile @Nullable Map<Character, Integer> counts;

    /** Creates a board of built-in letters. */
    public Board(List<String> rows) {
        this(rows, Letters.NONE);
    }

    Board(List<String> rows, Letters letters) {
        this.rows = List.copyOf(rows);
        this.letters = letters;
    }

    /** Returns a board of bare floor. */
    public static Board floor(int width, int height) {
        return new Board(
                Collections.nCopies(height, String.valueOf(Letters.FLOOR).repeat(width)));
    }

    public List<String> rows() {
        return rows;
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

    /** Returns all that is in a cell. */
    public CellStack stack(Cell cell) {
        return meaning(at(cell));
    }

    /** Tells whether a cell has nothing but floor. */
    public boolean isBare(Cell cell) {
        return stack(cell).equals(Brush.FLOOR.stack());
    }

    /** Returns the brush that draws the uppermost thing in a cell. */
    public Brush brush(Cell cell) {
        return Brush.layersOf(stack(cell)).get(0);
    }

    /** Returns the cells whose stacks pass a test, in reading order. */
    public List<Cell> find(Predicate<CellStack> wanted) {
        return counts().keySet().stream()
                .filter(letter -> wanted.test(meaning(letter)))
                .flatMap(letter -> find(letter).stream())
                .sorted(Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x))
                .toList();
    }

    /** Returns the other half of each teleporter that has one. Those of one letter pair up in reading order. */
    public Map<Cell, Cell> twins() {
        Map<Cell, Cell> twins = new HashMap<>();
        for (char letter : counts().keySet()) {
            List<Cell> halves = meaning(letter).tile().isPaired() ? find(letter) : List.of();
            for (int index = 1; index < halves.size(); index += 2) {
                twins.put(halves.get(index - 1), halves.get(index));
                twins.put(halves.get(index), halves.get(index - 1));
            }
        }
        return twins;
    }

    /** Returns the cells that hold a letter, in reading order. */
    List<Cell> find(char letter) {
        List<Cell> found = new ArrayList<>();
        for (int y = 0; y < height(); y++) {
            String row = rows.get(y);
            for (int x = row.indexOf(letter); x >= 0; x = row.indexOf(letter, x + 1)) {
                found.add(new Cell(x, y));
            }
        }
        return found;
    }

    /** Returns this board with a brush {@linkplain Stacks#painted painted} in some cells. Those off the board are passed over. */
    public Board painted(Stream<Cell> cells, Brush brush) {
        return changed(cells, stack -> Stacks.painted(stack, brush));
    }

    /** Returns this board without the uppermost thing in some cells. */
    public Board peeled(Stream<Cell> cells) {
        return changed(cells, Stacks::peeled);
    }

    /** Returns this board without a start, but with the ground that it was on. */
    public Board without(Brush start) {
        return peeled(find(stack -> stack.start() == start.stack().start()).stream());
    }

    private Board changed(Stream<Cell> cells, UnaryOperator<CellStack> change) {
        LetterPicker picker = new LetterPicker(this);
        List<String> changed = relettered(cells, old -> {
            CellStack stack = change.apply(meaning(old));
            return stack.equals(meaning(old)) && !isChosenPair(old)
                    ? old
                    : picker.letterFor(stack, old).orElse(old);
        });
        return new Board(changed, picker.letters());
    }

    /** Asks once for what becomes of each letter. */
    private List<String> relettered(Stream<Cell> cells, UnaryOperator<Character> change) {
        Map<Character, Character> known = new HashMap<>();
        char[][] changed = new char[height()][];
        cells.filter(this::contains).forEach(cell -> {
            char letter = known.computeIfAbsent(at(cell), change);
            if (letter != at(cell)) {
                if (changed[cell.y()] == null) {
                    changed[cell.y()] = rows.get(cell.y()).toCharArray();
                }
                changed[cell.y()][cell.x()] = letter;
            }
        });
        return IntStream.range(0, height())
                .mapToObj(y -> changed[y] == null ? rows.get(y) : new String(changed[y]))
                .toList();
    }

    /** Returns the part in a region. */
    public Board part(Region region) {
        return new Board(
                rows.subList(region.y(), region.y() + region.height()).stream()
                        .map(row -> row.substring(region.x(), region.x() + region.width()))
                        .toList(),
                letters);
    }

    /**
     * Returns this board with a piece laid wholly on it. A start that lands replaces the old one. A chosen pair stays a
     * pair of its own, and half of one joins a teleporter that lacks its twin.
     */
    public Board overlaid(Board piece, Cell corner) {
        Board under = new Board(withRows(floor(piece.width(), piece.height()).rows, corner), letters);
        for (Brush start : List.of(Brush.START, Brush.SECOND_START)) {
            boolean lands =
                    !piece.find(stack -> stack.start() == start.stack().start()).isEmpty();
            under = lands ? under.without(start) : under;
        }
        LetterPicker picker = new LetterPicker(under);
        List<String> landing = piece.relettered(piece.whole().cells(), letter -> {
            CellStack stack = piece.meaning(letter);
            Optional<Character> picked = !piece.isChosenPair(letter)
                    ? picker.letterFor(stack, letter)
                    : piece.count(letter) % 2 == 1 ? picker.twinFor(stack, letter) : picker.fresh(stack, letter);
            return picked.orElse(Letters.FLOOR);
        });
        return new Board(under.withRows(landing, corner), picker.letters());
    }

    /** Returns the rows with others laid over them and cut off at the edges. */
    private List<String> withRows(List<String> piece, Cell corner) {
        int left = Math.max(0, corner.x());
        int right = Math.min(width(), corner.x() + piece.get(0).length());
        List<String> laid = new ArrayList<>(rows);
        for (int y = Math.max(0, corner.y()); y < Math.min(height(), corner.y() + piece.size()); y++) {
            String row = laid.get(y);
            String middle = piece.get(y - corner.y()).substring(left - corner.x(), right - corner.x());
            laid.set(y, row.substring(0, left) + middle + row.substring(right));
        }
        return laid;
    }

    /**
     * Returns this board cut down or filled up with floor.
     *
     * @param anchor the side or corner that stays put: from (0, 0) for the upper left to (2, 2) for the lower right
     */
    public Board resized(int width, int height, Cell anchor) {
        Cell corner = new Cell((width - width()) * anchor.x() / 2, (height - height()) * anchor.y() / 2);
        return new Board(floor(width, height).withRows(rows, corner), letters);
    }

    /** Returns the rows as level text, below the lines that name their letters. */
    public String toText() {
        return lettersInUse().toText() + String.join("\n", rows) + "\n";
    }

    /** Tells whether each letter that both boards use means the same on them. */
    public boolean spellsAs(Board other) {
        return letters.equals(other.letters)
                || counts().keySet().stream()
                        .allMatch(letter ->
                                other.count(letter) == 0 || meaning(letter).equals(other.meaning(letter)));
    }

    Letters letters() {
        return letters;
    }

    Letters lettersInUse() {
        return letters.only(letter -> count(letter) > 0);
    }

    CellStack meaning(char letter) {
        return letters.meaning(letter).orElseThrow();
    }

    boolean needsFormat2() {
        return counts().keySet().stream().anyMatch(letters::needsFormat2);
    }

    int count(char letter) {
        return counts().getOrDefault(letter, 0);
    }

    int count(Predicate<CellStack> wanted) {
        return counts().keySet().stream()
                .filter(letter -> wanted.test(meaning(letter)))
                .mapToInt(this::count)
                .sum();
    }

    /** Returns how many cells have each letter that is in use. */
    Map<Character, Integer> counts() {
        Map<Character, Integer> known = counts;
        if (known == null) {
            int[] tally = new int[Math.max('~', letters.highest()) + 1];
            rows.forEach(row -> row.chars().forEach(letter -> tally[letter]++));
            Map<Character, Integer> found = new TreeMap<>();
            IntStream.range(0, tally.length)
                    .filter(letter -> tally[letter] > 0)
                    .forEach(letter -> found.put((char) letter, tally[letter]));
            known = found;
            counts = found;
        }
        return known;
    }

    private boolean isChosenPair(char letter) {
        return letters.own().containsKey(letter) && meaning(letter).tile().isPaired();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && rows.equals(board.rows)
                && (letters.equals(board.letters) || lettersInUse().equals(board.lettersInUse()));
    }

    @Override
    public int hashCode() {
        return rows.hashCode();
    }

    @Override
    public String toString() {
        return toText();
    }
}
