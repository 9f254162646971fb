package org.gemcade.games.gems.level;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.gemcade.engine.Cell;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.Internal;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Machine;
import org.jspecify.annotations.Nullable;

/**
 * A level's grid, in clean letters with the start written out, and what follows from the grid alone. Immutable.
 *
 * @hidden
 */
@Internal
public final class Plan {
    private static final String BASIC_LETTERS = "oxgp2";

    /** Each costs time in every tick. */
    public static final int MAX_MOVING_PARTS = 1000;

    private final List<String> rows;
    /** The letters that it uses. */
    private final BitSet used = new BitSet();

    private final Legend legend;
    private final Map<Cell, Cell> twins = new HashMap<>();
    private final List<Cell> gems = new ArrayList<>();
    private final Cell start;
    private @Nullable Cell secondStart;
    private int floorCells;
    private int targets;
    private int crates;
    private int coveredTargets;
    private int machines;

    /** Checks a grid of clean letters. {@code place} says where a cell is in the file, for messages. */
    Plan(List<String> letters, Legend legend, Function<Cell, Text> place) {
        this.legend = legend;
        rows = new ArrayList<>(letters);
        Map<Character, Cell> unpaired = new TreeMap<>();
        Cell marked = null;
        Cell firstFloor = null;
        for (Cell cell : cells()) {
            char letter = letter(cell);
            count(cell, letter, unpaired);
            if (stack(cell).start() == 1) {
                marked = only(marked, cell, Legend.START, place);
            } else if (stack(cell).start() == 2) {
                secondStart = only(secondStart, cell, Legend.SECOND_START, place);
            } else if (letter == Legend.FLOOR && firstFloor == null) {
                firstFloor = cell;
            }
        }
        for (Cell single : unpaired.values()) {
            throw new FormatException(Text.of(
                    "error.in",
                    place.apply(single),
                    Text.of("error.twin", stack(single).tile().name())));
        }
        checkCounts();
        Cell found = marked != null ? marked : firstFloor;
        if (found == null) {
            throw new FormatException(Text.of("error.noFloor"));
        }
        start = found;
        if (marked == null) {
            String row = rows.get(found.y());
            rows.set(found.y(), row.substring(0, found.x()) + Legend.START + row.substring(found.x() + 1));
        }
    }

    private void checkCounts() {
        if (gems.isEmpty() && coveredTargets == targets) {
            String noGem = legend.named().containsKey(Legend.GEM) ? "error.gemRenamed" : "error.noGem";
            throw new FormatException(Text.of(targets == 0 ? noGem : "error.noTask"));
        }
        if (crates < targets) {
            throw new FormatException(Text.of("error.fewCrates", crates, targets));
        }
        if (movingParts() > MAX_MOVING_PARTS) {
            throw new FormatException(Text.of("error.manyParts", MAX_MOVING_PARTS, movingParts()));
        }
    }

    private void count(Cell cell, char letter, Map<Character, Cell> unpaired) {
        CellStack stack = stack(cell);
        used.set(letter);
        floorCells += stack.tile().isSolid() ? 0 : 1;
        targets += stack.tile().wantsCrate() ? 1 : 0;
        crates += stack.hasCrate() ? 1 : 0;
        coveredTargets += stack.hasCrate() && stack.tile().wantsCrate() ? 1 : 0;
        machines += stack.tile() instanceof Machine ? 1 : 0;
        if (stack.item().filter(Item::isGem).isPresent()) {
            gems.add(cell);
        }
        if (stack.tile().isPaired()) {
            Cell twin = unpaired.remove(letter);
            if (twin == null) {
                unpaired.put(letter, cell);
            } else {
                twins.put(cell, twin);
                twins.put(twin, cell);
            }
        }
    }

    private static Cell only(@Nullable Cell earlier, Cell cell, char letter, Function<Cell, Text> place) {
        if (earlier != null) {
            throw new FormatException(Text.of("error.twoStarts", letter, place.apply(earlier), place.apply(cell)));
        }
        return cell;
    }

    /** Returns the number of columns. */
    public int width() {
        return rows.get(0).length();
    }

    /** Returns the number of rows. */
    public int height() {
        return rows.size();
    }

    /** Returns the rows of clean letters. */
    public List<String> rows() {
        return Collections.unmodifiableList(rows);
    }

    /** Returns the lines that name the level's own letters, and then the rows: all that says what is on the board. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        legend.named().forEach((letter, words) -> {
            if (used.get(letter)) {
                lines.add(LetterLine.write(letter, words));
            }
        });
        lines.addAll(rows);
        return lines;
    }

    /** Returns every cell in reading order. */
    public List<Cell> cells() {
        return new AbstractList<>() {
            @Override
            public Cell get(int index) {
                return new Cell(index % width(), index / width());
            }

            @Override
            public int size() {
                return width() * height();
            }
        };
    }

    Legend legend() {
        return legend;
    }

    char letter(Cell cell) {
        return rows.get(cell.y()).charAt(cell.x());
    }

    /** Returns what a cell holds at the start. */
    public CellStack stack(Cell cell) {
        return legend.stack(letter(cell)).orElseThrow();
    }

    /** Returns player one's start. */
    public Cell start() {
        return start;
    }

    /** Returns player two's start, if it is marked. */
    public Optional<Cell> secondStart() {
        return Optional.ofNullable(secondStart);
    }

    /** Returns the other half of each paired tile. */
    public Map<Cell, Cell> twins() {
        return Collections.unmodifiableMap(twins);
    }

    int gems() {
        return gems.size();
    }

    int targets() {
        return targets;
    }

    /** Returns the number of crates, gates and turrets. */
    public int movingParts() {
        return crates + machines;
    }

    /** Returns the cells that are not solid, whatever lies on them. */
    int floorCells() {
        return floorCells;
    }

    /** Tells whether it has only floor, walls, gems and starts. */
    boolean isBasic() {
        return usesOnly(letter -> BASIC_LETTERS.indexOf(letter) >= 0) && !needsFormat2();
    }

    boolean needsFormat2() {
        return !usesOnly(letter -> !legend.needsFormat2(letter));
    }

    private boolean usesOnly(Predicate<Character> test) {
        for (int letter = used.nextSetBit(0); letter >= 0; letter = used.nextSetBit(letter + 1)) {
            if (!test.test((char) letter)) {
                return false;
            }
        }
        return true;
    }

    private boolean hasOnly(Predicate<CellStack> test) {
        return usesOnly(letter -> test.test(legend.stack(letter).orElseThrow()));
    }

    /** Tells whether every kind in it is one that the solver's route search can reason about, as well as play. */
    public boolean isModelled() {
        return hasOnly(stack -> stack.isSingle() && ModelledKinds.contains(stack.top()));
    }

    /** Tells whether it has no kind of a host's, which might do anything. */
    public boolean isBuiltIn() {
        return hasOnly(stack -> stack.kinds().stream().allMatch(BuiltInKinds::contains));
    }

    /** Tells whether it has a stack, or a built-in kind that the route search does not know. */
    public boolean isPuzzle() {
        return !hasOnly(stack ->
                stack.isSingle() && (ModelledKinds.contains(stack.top()) || !BuiltInKinds.contains(stack.top())));
    }

    /** Returns the gems that walls alone cut off from the start. A host's kind might move walls: then none. */
    public List<Cell> walledInGems() {
        if (!isBuiltIn()) {
            return List.of();
        }
        Predicate<Cell> reached = Flood.from(start, width(), height(), cell -> !isWall(cell), twins);
        return gems.stream().filter(reached.negate()).collect(Collectors.toList());
    }

    private boolean isWall(Cell cell) {
        return stack(cell).tile().isShutForGood();
    }
}
