package org.gemcade.games.maze.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Event;
import org.gemcade.engine.Navigator;
import org.gemcade.engine.View;
import org.gemcade.engine.art.Badge;
import org.gemcade.engine.art.Effects;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Stat;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.Demo;
import org.gemcade.games.maze.rules.MazeRound;
import org.gemcade.games.maze.rules.Racer;
import org.jspecify.annotations.Nullable;

/** Draws a round of the maze: the board, every racer and the live ranking. */
public final class MazeView implements View {
    /** The board with its walls, and the ranking beside it, in cells. */
    private static final Box WHOLE_PICTURE = new Box(0, 0, 38, 28);

    private final MazeRound round;
    private final Scenery scenery;
    private final RacerPainter racerPainter;
    private final Standings standings;
    private final Coach coach;
    private final Countdown countdown;
    private final MazeNavigator navigator;

    /** A landing's effects are over before the next, so they all lie in one area. */
    private final Effects effects = new Effects();

    private Cell landed = Board.START;
    private @Nullable Box spotlight;

    /** Creates the view of a round. */
    public MazeView(MazeRound round) {
        this.round = round;
        scenery = new Scenery(round);
        racerPainter = new RacerPainter(round);
        standings = new Standings(round);
        coach = new Coach(round);
        countdown = new Countdown(round);
        navigator = new MazeNavigator(round);
    }

    @Override
    public Briefing briefing() {
        boolean demo = round instanceof Demo;
        return Briefing.of(
                        Text.of(demo ? "maze.title.demo" : "maze.title"),
                        Text.of(demo ? "maze.goal.demo" : "maze.goal"),
                        Text.of(
                                demo ? "maze.keys.demo" : "maze.keys",
                                Text.of("key.move"),
                                Text.of("key.pause"),
                                Text.of("key.hint")))
                .withLegend(List.of(
                        new Briefing.Entry(Costume.MINER.portrait(), Text.of("maze.you")),
                        new Briefing.Entry(List.of(Art.FLAG), Text.of("maze.legend.goal")),
                        new Briefing.Entry(List.of(Art.PORTAL), Text.of("maze.legend.portal")),
                        new Briefing.Entry(List.of(Art.LEVEL), Text.of("maze.legend.level"))));
    }

    @Override
    public List<Stat> stats(List<Stat> usual) {
        Racer own = round.own().racer();
        List<Stat> stats = new ArrayList<>();
        if (round.isWatched()) {
            stats.addAll(usual.subList(1, usual.size()));
            return stats;
        }
        stats.add(Stat.of(Art.MOVES, Text.of("maze.moves"), own.moves()));
        stats.add(Stat.of(Art.LEVEL, Text.of("maze.level"), Text.of("maze.outOf", own.level(), Board.GOAL_LEVEL)));
        if (!(round instanceof Demo)) {
            stats.add(Stat.of(
                    Art.FLAG,
                    Text.of("maze.place"),
                    Text.of("maze.place." + round.ownPlacing().place())));
            stats.addAll(usual);
        }
        return stats;
    }

    @Override
    public void react(Event event) {
        coach.react(event);
        event.cell().ifPresent(cell -> {
            landed = cell;
            effects.ring(cell);
            switch (event.kind()) {
                case PICKUP -> {
                    effects.sparks(cell, 1.8);
                    effects.words(above(cell), Text.of("maze.landed.up", Board.levelOf(cell)), Palette.GREEN);
                }
                case BONUS -> {
                    effects.sparks(cell, 2);
                    effects.sparks(cell, 3.6);
                }
                case MISS -> effects.words(above(cell), Text.of("maze.landed.back"), Palette.RED);
                default -> effects.words(above(cell), Text.of("maze.landed.sideways"), Palette.GOLD);
            }
        });
    }

    private static Cell above(Cell cell) {
        return cell.step(Direction.UP);
    }

    @Override
    public void tick() {
        scenery.tick();
        standings.tick();
        countdown.tick();
        effects.tick();
    }

    @Override
    public Optional<Navigator> navigator() {
        return Optional.of(navigator);
    }

    /** Cards leave the player in view, and after a race the ranking. */
    @Override
    public Optional<Box> spotlight() {
        return Optional.ofNullable(spotlight);
    }

    @Override
    public Optional<Box> scrollingBoard() {
        return Optional.of(WHOLE_PICTURE);
    }

    @Override
    public boolean isAnimating() {
        return effects.isAnimating() || scenery.isFading();
    }

    @Override
    public void draw(Surface surface, Stage stage) {
        Layout layout = new Layout(stage, round.own().walker());
        Box all = stage.area().inset(-stage.em(0.3));
        surface.clip(all);
        boolean lessonOnly = round instanceof Demo && (!layout.isWide() || layout.follows());
        Box rest = lessonOnly ? layout.panel() : standings.draw(surface, stage, layout);
        coach.draw(surface, stage, rest, layout.unit());
        spotlight = round.ending().isPresent() && !(round instanceof Demo)
                ? new Box(
                        rest.x(),
                        layout.panel().y(),
                        rest.width(),
                        rest.y() - layout.panel().y())
                : layout.box(round.own().walker().cell()).inset(-layout.cellSize());
        surface.clip(layout.follows() ? layout.window().inset(-stage.em(0.2)) : all);
        scenery.draw(surface, stage, layout);
        navigator.draw(surface, stage, layout);
        racerPainter.draw(surface, stage, layout);
        effects.draw(surface, stage, layout.grid(Board.areaOf(landed)));
        surface.clip(all);
        countdown.draw(surface, stage, layout.window());
        round.hitch()
                .ifPresent(hitch ->
                        Badge.draw(surface, stage, hitch, layout.window().centreY()));
    }
}
