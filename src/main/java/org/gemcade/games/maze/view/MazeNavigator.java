package org.gemcade.games.maze.view;

import java.util.Comparator;
import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Navigator;
import org.gemcade.engine.Steering;
import org.gemcade.engine.art.Reticle;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.MazeRound;
import org.gemcade.games.maze.rules.Walker;
import org.jspecify.annotations.Nullable;

/**
 * Walks the player within one area. It enters no portal but the one pointed at, and goes by the walker on the screen, so
 * it knows no more of where portals lead than the player does.
 */
final class MazeNavigator implements Navigator {
    /** A click this near to the player's area counts for the nearest cell, since cells may be smaller than a finger. */
    private static final double REACH_EM = 0.8;

    private final MazeRound round;
    private @Nullable Layout layout;
    private Box area = new Box(0, 0, 0, 0);
    private int reach;
    private @Nullable Cell pointed;
    private @Nullable Cell target;

    /** The rules remember a tap that they cannot play yet, so the next waits until that is played or forgotten. */
    private @Nullable Cell tappedAt;

    private int ticksSinceTap;

    /** Whether the player has stood for a tick since the walk began, which uses up what a key's tap left behind. */
    private boolean settled;

    private boolean stood;

    MazeNavigator(MazeRound round) {
        this.round = round;
    }

    @Override
    public boolean click(int x, int y) {
        Box pixel = new Box(x, y, 1, 1);
        if (layout == null || !area.overlaps(pixel)) {
            return false;
        }
        Cell own = Board.areaOf(walker().cell());
        pointed = layout.cellAt(x, y);
        headFor(layout.floor(own).inset(-reach).overlaps(pixel) ? nearestIn(own, pointed) : pointed);
        return true;
    }

    @Override
    public void drag(int x, int y) {
        if (layout != null && !layout.cellAt(x, y).equals(pointed)) {
            pointed = layout.cellAt(x, y);
            headFor(pointed);
        }
    }

    private void headFor(Cell cell) {
        Cell here = walker().cell();
        if (Board.isPortal(here)) {
            return;
        }
        Cell nearest = nearestIn(Board.areaOf(here), cell);
        Cell centre = Board.centreOf(Board.areaOf(here));
        boolean unasked = Board.isPortal(nearest) && !nearest.equals(cell);
        target = unasked
                ? new Cell(
                        nearest.x() + Integer.signum(centre.x() - nearest.x()),
                        nearest.y() + Integer.signum(centre.y() - nearest.y()))
                : nearest;
    }

    private static Cell nearestIn(Cell area, Cell cell) {
        Cell centre = Board.centreOf(area);
        int half = Board.AREA_CELLS / 2;
        return new Cell(
                Math.max(centre.x() - half, Math.min(centre.x() + half, cell.x())),
                Math.max(centre.y() - half, Math.min(centre.y() + half, cell.y())));
    }

    @Override
    public void stop() {
        target = null;
        tappedAt = null;
        settled = false;
        stood = false;
    }

    @Override
    public boolean isUnderWay() {
        return target != null && round.ending().isEmpty();
    }

    @Override
    public Optional<Direction> step() {
        Walker walker = walker();
        Cell here = walker.cell();
        Cell goal = target;
        if (goal == null || hasEnded(walker, goal)) {
            stop();
            return Optional.empty();
        }
        boolean racing = round.countdownTicks() == 0;
        settled |= stood && walker.isStanding();
        stood = racing && walker.isStanding();
        boolean tapWaits = here.equals(tappedAt) && ++ticksSinceTap <= Steering.TURN_MEMORY_TICKS;
        if (!racing || !settled || tapWaits || !walker.isFree() || here.equals(goal)) {
            return Optional.empty();
        }
        tappedAt = here;
        ticksSinceTap = 0;
        return Direction.STRAIGHT.stream()
                .filter(way -> Board.isOpen(here, way))
                .filter(way -> here.step(way).equals(goal) || !Board.isPortal(here.step(way)))
                .min(Comparator.comparingInt(way -> here.step(way).distanceTo(goal)));
    }

    private boolean hasEnded(Walker walker, Cell goal) {
        Cell here = walker.cell();
        return (here.equals(goal) && walker.motion() != Walker.Motion.STEPPING)
                || walker.motion() == Walker.Motion.SINKING
                || !Board.areaOf(here).equals(Board.areaOf(goal))
                || here.equals(Board.GOAL);
    }

    private Walker walker() {
        return round.own().walker();
    }

    /** Marks the target, and takes note of where the board is drawn. */
    void draw(Surface surface, Stage stage, Layout shown) {
        layout = shown;
        area = shown.follows() ? shown.window() : stage.area();
        reach = stage.em(REACH_EM);
        if (target != null && isUnderWay()) {
            Reticle.draw(surface, shown.box(target));
        }
    }
}
