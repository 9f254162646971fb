package org.gemcade.games.match3.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.gemcade.engine.Cell;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.art.Icons;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Stat;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.match3.rules.Board;
import org.gemcade.games.match3.rules.Goal;
import org.gemcade.games.match3.rules.GoalBoard;
import org.gemcade.games.match3.rules.Jewel;
import org.gemcade.games.match3.rules.Match3Round;
import org.gemcade.games.match3.rules.Piece;
import org.gemcade.games.match3.rules.Power;

/** How a goal shows on the cards, in the status bar and on the map. */
public final class GoalPictures {
    private static final int LAST_MOVES = 3;
    private static final double GROUND_OPACITY = 0.1;

    private GoalPictures() {}

    /** Returns a board's name. */
    public static Text title(int number) {
        return Text.of("match3.goals.board." + number);
    }

    static Briefing briefing(GoalBoard plan, Text keys) {
        List<Briefing.Entry> legend = new ArrayList<>();
        plan.wanted()
                .forEach((kind, count) -> legend.add(
                        new Briefing.Entry(List.of(Art.jewel(kind)), Text.of("match3.goals.collect", count))));
        if (!plan.ice().isEmpty()) {
            legend.add(new Briefing.Entry(List.of(Art.ICE), Text.of("match3.goals.ice")));
        }
        if (!plan.keys().isEmpty()) {
            legend.add(new Briefing.Entry(List.of(Art.KEY), Text.of("match3.goals.key")));
        }
        return Briefing.of(
                        Text.of("match3.goals.title", plan.number(), title(plan.number())),
                        Text.of("match3.goal"),
                        keys)
                .withTip(Text.of("match3.combining"))
                .withChallenge(Goal.challenge(plan))
                .withLegend(legend);
    }

    static List<Stat> stats(Goal goal) {
        List<Stat> stats = new ArrayList<>();
        goal.wanted()
                .forEach((kind, left) -> stats.add(Stat.of(
                        Art.jewel(kind), Text.of("match3.kind." + kind.name().toLowerCase(Locale.ROOT)), left)));
        if (!goal.plan().ice().isEmpty()) {
            stats.add(Stat.of(Art.ICE, Text.of("match3.kind.ice"), goal.ice().size()));
        }
        if (!goal.plan().keys().isEmpty()) {
            stats.add(Stat.of(Art.KEY, Text.of("match3.kind.key"), goal.keys()));
        }
        stats.add(Stat.of(Icons.SPARK, Text.of("match3.goals.moves"), goal.moves())
                .withUrgency(goal.moves() <= LAST_MOVES));
        return stats;
    }

    /** Draws only what a board asks for, which tells it from the others as all its pieces would not. */
    public static void draw(GoalBoard plan, Surface surface, Stage stage) {
        Board board = Match3Round.of(plan).board();
        Grid grid = Grid.fit(stage.area(), plan.size(), plan.size());
        surface.rect(stage.area(), 0, Palette.SCREEN);
        for (Cell cell : board.cells()) {
            Piece piece = board.at(cell);
            surface.rect(
                    grid.box(cell),
                    0,
                    (cell.x() + cell.y()) % 2 == 0 ? Palette.PLATE : Palette.fade(Palette.PLATE, 0.5));
            if (plan.ice().contains(cell)) {
                surface.sprite(Art.ICE, grid.box(cell));
            }
            if (piece.power() == Power.KEY || plan.wanted().containsKey(piece.jewel())) {
                Art.draw(surface, piece, grid.box(cell), 1);
            }
        }
    }

    /** Returns the sign of one of the four worlds, counted from 0. */
    public static Sprite emblem(int world) {
        return List.of(Art.jewel(Jewel.STAR), Art.ICE, Art.KEY, Art.PRISM).get(world);
    }

    /** Fills a box with a faint pattern of a world's sign. */
    public static void drawGround(int world, Surface surface, Box box, int cellSize) {
        surface.rect(box, 0, Palette.SCREEN);
        int step = 2 * Math.max(1, cellSize);
        for (int y = 0; y + step / 2 <= box.height(); y += step) {
            for (int x = y / step % 2 * step / 2; x + step / 2 <= box.width(); x += step) {
                surface.sprite(emblem(world), new Box(box.x() + x, box.y() + y, step / 2, step / 2), 1, GROUND_OPACITY);
            }
        }
    }
}
