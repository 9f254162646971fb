package org.gemcade.games.moles;

import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Cursor;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;

/** The mallet, raised over the hole that the mouse or the keys chose last, and brought down by a swing. */
final class Mallet {
    private static final int STRIKE_TICKS = 8;
    private static final int DUST_TICKS = 16;

    private final Cursor cursor;
    private final int size;
    private Cell cursorWas;
    private Optional<Cell> hovered = Optional.empty();
    private boolean followsMouse;
    private Cell struck;
    private boolean missed;
    private int ticksSinceSwing = DUST_TICKS;

    Mallet(Cursor cursor, int size) {
        this.cursor = cursor;
        this.size = size;
        cursorWas = cursor.cell();
        struck = cursor.cell();
    }

    void hover(Optional<Cell> cell) {
        Optional<Cell> hole = cell.filter(place -> place.isWithin(size, size));
        if (!hole.equals(hovered)) {
            hovered = hole;
            followsMouse = true;
        }
    }

    void swing(Cell hole, boolean missed) {
        this.missed = missed;
        struck = hole;
        ticksSinceSwing = 0;
        followsMouse = !cursor.isKeyed();
    }

    void tick() {
        ticksSinceSwing = Math.min(DUST_TICKS, ticksSinceSwing + 1);
        if (!cursor.cell().equals(cursorWas)) {
            cursorWas = cursor.cell();
            followsMouse = !cursor.isKeyed();
        }
    }

    boolean isAnimating() {
        return ticksSinceSwing < DUST_TICKS;
    }

    /** Returns the hole that the mallet is over. */
    Cell aim() {
        return followsMouse ? hovered.orElse(cursor.cell()) : cursor.cell();
    }

    void draw(Surface surface, Stage stage, Grid grid) {
        if (missed && isAnimating() && !stage.isMotionReduced()) {
            double progress = (double) ticksSinceSwing / DUST_TICKS;
            surface.sprite(Art.DUST, grid.box(struck.x(), struck.y() + 0.15), 0.8 + 0.4 * progress, 1 - progress);
        }
        if (ticksSinceSwing < STRIKE_TICKS) {
            surface.sprite(Art.STRIKING_MALLET, grid.box(struck.x() + 0.25, struck.y() + (missed ? 0.05 : -0.42)));
        } else {
            surface.sprite(Art.MALLET, grid.box(aim().x() + 0.5, aim().y() - 0.22));
        }
    }
}
