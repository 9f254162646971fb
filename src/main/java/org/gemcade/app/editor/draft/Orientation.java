package org.gemcade.app.editor.draft;

import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;

/** A way to turn and flip a rectangle: where its steps to the right and down then lead. */
public record Orientation(Direction across, Direction down) {
    public static final Orientation UPRIGHT = new Orientation(Direction.RIGHT, Direction.DOWN);
    public static final Orientation TURNED_RIGHT = new Orientation(Direction.DOWN, Direction.LEFT);
    public static final Orientation TURNED_LEFT = new Orientation(Direction.UP, Direction.RIGHT);

    public static Orientation flipped(boolean leftRight, boolean topBottom) {
        return new Orientation(leftRight ? Direction.LEFT : Direction.RIGHT, topBottom ? Direction.UP : Direction.DOWN);
    }

    /** Returns this orientation followed by another. */
    public Orientation then(Orientation next) {
        return new Orientation(next.apply(across), next.apply(down));
    }

    /** Returns where a region lies once it has been turned about its middle. */
    public Region apply(Region region) {
        int shift = (region.width() - region.height()) / 2;
        int turnedWidth = region.height();
        int turnedHeight = region.width();
        return across.dx() != 0
                ? region
                : new Region(region.x() + shift, region.y() - shift, turnedWidth, turnedHeight);
    }

    Direction apply(Direction way) {
        Cell step = step(way.dx(), way.dy());
        return Stream.of(Direction.values())
                .filter(turned -> turned.dx() == step.x() && turned.dy() == step.y())
                .findFirst()
                .orElseThrow();
    }

    /** Returns where a cell of a region comes to lie, counted from the new upper left corner. */
    Cell place(Cell cell, Region region) {
        Cell moved = step(cell.x() - region.x(), cell.y() - region.y());
        Cell far = step(region.width() - 1, region.height() - 1);
        return new Cell(moved.x() - Math.min(0, far.x()), moved.y() - Math.min(0, far.y()));
    }

    private Cell step(int x, int y) {
        return new Cell(x * across.dx() + y * down.dx(), x * across.dy() + y * down.dy());
    }
}
