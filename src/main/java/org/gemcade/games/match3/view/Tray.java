package org.gemcade.games.match3.view;

import java.util.List;
import org.gemcade.engine.Cell;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.theme.Shade;
import org.gemcade.games.match3.rules.Board;
import org.gemcade.games.match3.rules.Swap;

/** Draws what lies under the pieces: the chequered tray, and the light on the cells that matter now. */
final class Tray {
    private static final int DARK_CELL = Shade.TRAY.colour();
    private static final int LIGHT_CELL = Shade.TRAY_CHECK.colour();
    private static final int PULSE_TICKS = 60;

    private Tray() {}

    static void draw(Surface surface, Stage stage, Grid grid, Board board) {
        int rim = Math.max(1, stage.em(0.12));
        Box frame = grid.bounds().inset(-stage.em(0.35) - rim);
        surface.still(frame, List.of("tray", board.size()), layer -> {
            layer.rect(frame, stage.em(0.7) + rim, Palette.RIM);
            layer.rect(frame.inset(rim), stage.em(0.7), DARK_CELL);
            for (Cell cell : board.cells()) {
                if ((cell.x() + cell.y()) % 2 == 0) {
                    layer.rect(grid.box(cell), grid.cellSize() / 8, LIGHT_CELL);
                }
            }
        });
    }

    /** Draws a bar in a box, filled from 0 to 1. */
    static void drawBar(Surface surface, Box box, double filled) {
        surface.rect(box, box.height(), Palette.RIM);
        surface.rect(new Box(box.x(), box.y(), (int) (box.width() * filled), box.height()), box.height(), Palette.GOLD);
    }

    static void drawHover(Surface surface, Grid grid, Cell cell) {
        surface.rect(grid.box(cell), grid.cellSize() / 8, Palette.fade(Palette.INK, 0.12));
    }

    /** Joins the two cells of a move with a band, which pulses unless motion is reduced. */
    static void drawHint(Surface surface, Stage stage, Grid grid, Swap swap, int now) {
        double pulse = stage.isMotionReduced() ? 1 : 0.75 + 0.25 * Math.sin(2 * Math.PI * now / PULSE_TICKS);
        Box band = grid.box(swap.from()).union(grid.box(swap.to()));
        int radius = grid.cellSize() / 3;
        int line = Math.max(1, grid.cellSize() / 20);
        surface.rect(band, radius, Palette.fade(Palette.GOLD, pulse));
        surface.rect(band.inset(line), radius - line, Palette.fade(Palette.PLATE, 0.85));
    }
}
