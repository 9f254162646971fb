package org.gemcade.games.maze.view;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.MazeRound;

/** Draws the areas. Each level has its own tint, the player's area is lit, and levels that all have left fade away. */
final class Scenery {
    private static final int FADE_TICKS = 40;
    private static final double FADED = 0.1;
    private static final double DISTANT_PORTAL = 0.6;
    private static final double TINT = 0.15;

    /** Neighbouring levels differ in lightness too, so that the diagonals read as bands. */
    private static final List<Integer> TINTS =
            List.of(0xFF3F8CFF, 0x402F6BFF, 0xFF25C4D8, 0x4020B49A, 0xFF9C7BFF, 0x409A4DFF, 0xFFFF6FB0, 0x80FF4D6A);

    /** All that the picture depends on. */
    private record Picture(
            Box board, int cellSize, Cell ownArea, List<Integer> desertedTicks, boolean revealed, int marks) {}

    private final MazeRound round;
    private final Integer[] desertedTicks = new Integer[Board.GOAL_LEVEL + 1];

    Scenery(MazeRound round) {
        this.round = round;
        Arrays.fill(desertedTicks, 0);
    }

    void tick() {
        for (int level = lowestLevel() - 1; level >= 0; level--) {
            desertedTicks[level] = Math.min(FADE_TICKS, desertedTicks[level] + 1);
        }
    }

    boolean isFading() {
        int lowest = lowestLevel();
        return lowest > 0 && desertedTicks[lowest - 1] < FADE_TICKS;
    }

    private int lowestLevel() {
        return round.entrants().stream()
                .filter(entrant -> !entrant.racer().hasLeft())
                .mapToInt(entrant -> Board.levelOf(entrant.walker().from()))
                .min()
                .orElse(0);
    }

    void draw(Surface surface, Stage stage, Layout layout) {
        Cell ownArea = Board.areaOf(round.own().walker().cell());
        surface.still(
                layout.window().inset(-glow(layout)),
                new Picture(
                        layout.board(),
                        layout.cellSize(),
                        ownArea,
                        List.of(desertedTicks),
                        round.revealed().isPresent(),
                        round.marked().size()),
                layer -> drawAreas(layer, stage, layout, ownArea));
    }

    private static int glow(Layout layout) {
        return Math.max(1, layout.cellSize() / 9);
    }

    private void drawAreas(Surface surface, Stage stage, Layout layout, Cell ownArea) {
        surface.rect(layout.walled(ownArea).inset(-glow(layout)), layout.cellSize() / 2, Palette.BLUE);
        for (int y = 0; y < Board.AREAS; y++) {
            for (int x = 0; x < Board.AREAS; x++) {
                Cell area = new Cell(x, y);
                if (!layout.walled(area).overlaps(layout.window())) {
                    continue;
                }
                int deserted = stage.isMotionReduced() && desertedTicks[x + y] > 0 ? FADE_TICKS : desertedTicks[x + y];
                double opacity = 1 - (1 - FADED) * deserted / FADE_TICKS;
                surface.sprite(Art.WALL, layout.walled(area), 1, opacity);
                if (x + y == Board.GOAL_LEVEL) {
                    surface.sprite(Art.GOAL, layout.floor(area));
                } else {
                    drawFloor(surface, layout, area, opacity);
                    drawPortals(surface, layout, area, area.equals(ownArea) ? 1 : opacity * DISTANT_PORTAL);
                }
            }
        }
    }

    private static void drawFloor(Surface surface, Layout layout, Cell area, double opacity) {
        int level = area.x() + area.y();
        Box floor = layout.floor(area);
        surface.sprite(Art.FLOOR, floor, 1, opacity);
        surface.rect(floor, 0, Palette.fade(TINTS.get(level), TINT * opacity));
        Pen pen = new Pen(layout.cellSize() * 3 / 2, true, Palette.fade(Palette.SOFT_INK, 0.2 * opacity));
        surface.centredText(String.valueOf(level), floor.centreX(), floor.centreY(), pen);
    }

    private void drawPortals(Surface surface, Layout layout, Cell area, double opacity) {
        for (Cell portal : Board.portalsOf(area)) {
            Sprite sprite = round.revealed()
                    .map(portals -> portals.target(portal))
                    .or(() -> Optional.ofNullable(round.marked().get(portal)))
                    .map(target -> Art.way(portal, target))
                    .orElse(Art.PORTAL);
            surface.sprite(sprite, layout.box(portal).inset(-layout.cellSize() / 10), 1, opacity);
        }
    }
}
