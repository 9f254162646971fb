package org.gemcade.games.match3.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;

/** A line of three or more of a kind, together with every line that crosses it. */
record Match(List<Line> lines) {
    private static final int LINE_CLEARER_LENGTH = 4;
    private static final int PRISM_LENGTH = 5;

    /** An unbroken run of one kind. */
    record Line(Direction axis, List<Cell> cells) {}

    /** Returns every match on a board. */
    static List<Match> on(Board board) {
        List<Line> lines = lines(board);
        Map<Cell, List<Line>> through = new HashMap<>();
        for (Line line : lines) {
            line.cells()
                    .forEach(cell -> through.computeIfAbsent(cell, any -> new ArrayList<>())
                            .add(line));
        }
        Set<Line> taken = new HashSet<>();
        List<Match> matches = new ArrayList<>();
        for (Line first : lines) {
            if (taken.add(first)) {
                matches.add(gather(first, through, taken));
            }
        }
        return matches;
    }

    private static Match gather(Line first, Map<Cell, List<Line>> through, Set<Line> taken) {
        List<Line> joined = new ArrayList<>(List.of(first));
        for (int next = 0; next < joined.size(); next++) {
            for (Cell cell : joined.get(next).cells()) {
                through.getOrDefault(cell, List.of()).stream()
                        .filter(taken::add)
                        .forEach(joined::add);
            }
        }
        return new Match(joined);
    }

    private static List<Line> lines(Board board) {
        List<Line> lines = new ArrayList<>();
        for (Cell start : board.cells()) {
            Jewel kind = board.at(start).jewel();
            Predicate<Cell> alike = cell -> board.has(cell) && board.at(cell).is(kind);
            for (Direction axis : Board.AXES) {
                Cell before = start.step(axis.opposite());
                int length = alike.test(before) ? 0 : Board.run(before, axis, alike);
                if (length >= Board.MATCH) {
                    lines.add(new Line(
                            axis,
                            Stream.iterate(start, cell -> cell.step(axis))
                                    .limit(length)
                                    .toList()));
                }
            }
        }
        return lines;
    }

    /** Returns the cells line by line, so that a crossing comes twice. */
    List<Cell> cells() {
        return lines.stream().flatMap(line -> line.cells().stream()).toList();
    }

    /** Returns the power of the piece that this match leaves behind. */
    Power reward() {
        if (lines.stream().anyMatch(line -> line.cells().size() >= PRISM_LENGTH)) {
            return Power.PRISM;
        }
        if (lines.size() > 1) {
            return Power.BOMB;
        }
        if (lines.get(0).cells().size() == LINE_CLEARER_LENGTH) {
            return lines.get(0).axis() == Direction.RIGHT ? Power.ROW : Power.COLUMN;
        }
        return Power.NONE;
    }

    /** Returns where the reward appears: under the player's swap, else at a crossing, else in the middle. */
    Cell heart(List<Cell> swapped) {
        List<Cell> cells = cells();
        return Stream.concat(
                        swapped.stream().filter(cells::contains),
                        cells.stream().filter(cell -> Collections.frequency(cells, cell) > 1))
                .findFirst()
                .orElse(cells.get(cells.size() / 2));
    }
}
