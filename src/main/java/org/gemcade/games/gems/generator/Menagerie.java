package org.gemcade.games.gems.generator;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;

/** Puts monsters on a finished board, none of them where it would fall on a player who has not moved yet. */
final class Menagerie {
    private static final String STARTS = "p2";
    private static final String MONSTERS = "<>^vrca";
    private static final String HEADINGS = "^>v<";
    private static final int CLEAR_STEPS = 3;
    private static final int HUNTER_CLEAR_STEPS = 6;
    private static final int PITCH = 2;
    private static final int MIN_BEAT_CELLS = 4;

    /** Hunters all end up on the player's heels, so a larger board does not bear many more. */
    private static final int MAX_HUNTERS_FACTOR = 2;

    /** After this many drafts that the solver did not win, there are no monsters left; so some draft is won. */
    private static final int PATIENCE_DRAFTS = 20;

    private final Sketch sketch;
    private final Set<Cell> outside;
    private final int failures;
    private final Set<Cell> beats = new HashSet<>();

    Menagerie(Sketch sketch, Cell start, int failures) {
        this.sketch = sketch;
        this.failures = failures;
        outside = new HashSet<>(sketch.reach(start));
    }

    void add(Tuning tuning) {
        int hunters = Math.min(sketch.scaled(tuning.hunters()), MAX_HUNTERS_FACTOR * tuning.hunters());
        place(hunters - hunters / 2, cell -> hunter(cell, 'c'));
        place(hunters / 2, cell -> hunter(cell, 'a'));
        place(sketch.scaled(tuning.roamers()), this::roamer);
        place(Math.max(1, sketch.scaled(tuning.patrollers())), this::patroller);
    }

    private void place(int wanted, Function<Cell, Optional<Character>> monsterAt) {
        int left = wanted - wanted * failures / PATIENCE_DRAFTS;
        for (Cell cell : sketch.shuffled(sketch::isFloor)) {
            if (left > 0 && !sketch.isNear(cell, STARTS, CLEAR_STEPS) && !sketch.isNear(cell, MONSTERS, PITCH)) {
                Optional<Character> monster = monsterAt.apply(cell);
                monster.ifPresent(letter -> sketch.put(cell, letter));
                left -= monster.isPresent() ? 1 : 0;
            }
        }
    }

    private Optional<Character> hunter(Cell cell, char letter) {
        return outside.contains(cell) && !sketch.isNear(cell, STARTS, HUNTER_CLEAR_STEPS)
                ? Optional.of(letter)
                : Optional.empty();
    }

    /** It sets off to the right, so a wall below is on its right hand. */
    private Optional<Character> roamer(Cell cell) {
        return sketch.isWall(cell.step(Direction.DOWN)) ? hunter(cell, 'r') : Optional.empty();
    }

    private Optional<Character> patroller(Cell cell) {
        Direction way = sketch.random().pick(Direction.STRAIGHT);
        List<Cell> beat = new ArrayList<>(List.of(cell));
        for (Direction side : List.of(way, way.opposite())) {
            for (Cell at = cell.step(side); !sketch.isWall(at) && sketch.at(at) != Sketch.DOOR; at = at.step(side)) {
                beat.add(at);
            }
        }
        boolean missesStarts = beat.stream().allMatch(at -> STARTS.indexOf(sketch.at(at)) < 0);
        boolean isShared = beat.stream().filter(beats::contains).count() > 1;
        long ways = beat.stream()
                .filter(at -> !sketch.isPassage(at) && sketch.exits(at).size() > 1)
                .count();
        // With a single way on and off its beat, there would be no getting past it.
        if (beat.size() < MIN_BEAT_CELLS || !missesStarts || isShared || ways < 2) {
            return Optional.empty();
        }
        beats.addAll(beat);
        return Optional.of(HEADINGS.charAt(Direction.STRAIGHT.indexOf(way)));
    }
}
