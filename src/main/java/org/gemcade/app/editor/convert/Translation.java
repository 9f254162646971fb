package org.gemcade.app.editor.convert;

import static org.gemcade.app.editor.convert.ImportWords.words;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.level.Level;

/** Turns one board into a level. */
final class Translation {
    private static final String SETTINGS = """
            format: 2
            time: none
            monsters: 0
            letter: q = crate on target
            letter: j = start on target
            """;

    private static final String STARTS = "pj";

    /** As in the arcade, one ghost hunts, one heads you off, and two are moody. */
    private static final String GHOSTS = "carr";

    private final Dialect dialect;
    private final Rows rows;
    private final Consumer<Text> losses;
    private final char[][] grid;

    private Translation(Rows rows, Dialect dialect, Consumer<Text> losses) {
        this.dialect = dialect;
        this.rows = rows;
        this.losses = losses;
        grid = new char[rows.height()][rows.width()];
        rows.cells().forEach(cell -> set(cell, dialect.letter(rows.sign(cell))));
    }

    /**
     * Returns a board's level, and tells {@code losses} of what it lacks.
     *
     * @throws FormatException if it gives no level; the message names the line
     */
    static Level of(Rows rows, Dialect dialect, Consumer<Text> losses) {
        return new Translation(rows, dialect, losses).level();
    }

    private Level level() {
        nameStrangers();
        Set<Cell> inside = reachedFrom(start());
        switch (dialect) {
            case MAZE ->
                cellsOf("g").stream()
                        .skip(1)
                        .findFirst()
                        .ifPresent(goal -> losses.accept(rows.about(goal, words("editor.import.goals"))));
            case PACMAN -> {
                castGhosts();
                nameTunnel(inside);
            }
            case SOKOBAN ->
                cellsOf("o").stream()
                        .filter(cell -> !inside.contains(cell))
                        .forEach(outside -> set(outside, Dialect.WALL));
        }
        if (dialect == Dialect.SOKOBAN ? cellsOf("*j").isEmpty() : cellsOf("g").isEmpty()) {
            throw rows.refusal(words("editor.import.noGoal." + dialect.word()));
        }
        try {
            return Level.parse(SETTINGS + Stream.of(grid).map(String::new).collect(Collectors.joining("\n")));
        } catch (FormatException e) {
            throw rows.refusal(e.text());
        }
    }

    /** As floor, a strange sign would make another puzzle of a Sokoban board. */
    private void nameStrangers() {
        Map<Character, List<Cell>> strangers = rows.cells()
                .filter(cell -> !dialect.knows(rows.sign(cell)))
                .collect(Collectors.groupingBy(rows::sign, LinkedHashMap::new, Collectors.toList()));
        strangers.forEach((sign, cells) -> {
            Text fault = words("editor.import.stranger." + dialect.word(), Plain.quote(sign.toString()));
            if (dialect == Dialect.SOKOBAN) {
                throw new FormatException(rows.about(cells.get(0), fault));
            }
            Text loss = cells.size() == 1
                    ? words("editor.import.floor", fault)
                    : words("editor.import.floors", fault, cells.size() - 1);
            losses.accept(rows.about(cells.get(0), loss));
        });
    }

    private Cell start() {
        List<Cell> starts = cellsOf(STARTS);
        if (starts.isEmpty()) {
            throw rows.refusal(words("editor.import.noStart", dialect.starts().charAt(0)));
        }
        if (starts.size() > 1) {
            throw new FormatException(rows.about(starts.get(1), words("editor.import.secondStart")));
        }
        return starts.get(0);
    }

    private Set<Cell> reachedFrom(Cell start) {
        Set<Cell> reached = new HashSet<>(Set.of(start));
        for (Queue<Cell> edge = new ArrayDeque<>(reached); !edge.isEmpty(); ) {
            Direction.STRAIGHT.stream()
                    .map(edge.remove()::step)
                    .filter(cell -> rows.contains(cell) && at(cell) != Dialect.WALL && reached.add(cell))
                    .forEach(edge::add);
        }
        return reached;
    }

    private void castGhosts() {
        List<Cell> ghosts = cellsOf("c");
        for (int ghost = 0; ghost < ghosts.size(); ghost++) {
            set(ghosts.get(ghost), GHOSTS.charAt(ghost % GHOSTS.length()));
        }
    }

    /** A tunnel is a gap in a walled edge, with another straight across. */
    private void nameTunnel(Set<Cell> inside) {
        Stream<List<Cell>> across =
                IntStream.range(0, rows.height()).mapToObj(y -> List.of(new Cell(0, y), new Cell(rows.width() - 1, y)));
        Stream<List<Cell>> down =
                IntStream.range(0, rows.width()).mapToObj(x -> List.of(new Cell(x, 0), new Cell(x, rows.height() - 1)));
        Stream.concat(across, down)
                .filter(ends -> at(new Cell(0, 0)) == Dialect.WALL && inside.containsAll(ends))
                .forEach(ends -> losses.accept(rows.about(ends.get(0), words("editor.import.tunnel"))));
    }

    private List<Cell> cellsOf(String letters) {
        return rows.cells().filter(cell -> letters.indexOf(at(cell)) >= 0).toList();
    }

    private char at(Cell cell) {
        return grid[cell.y()][cell.x()];
    }

    private void set(Cell cell, char letter) {
        grid[cell.y()][cell.x()] = letter;
    }
}
