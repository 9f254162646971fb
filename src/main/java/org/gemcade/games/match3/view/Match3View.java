package org.gemcade.games.match3.view;

import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Event;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.View;
import org.gemcade.engine.art.Badge;
import org.gemcade.engine.art.Effects;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.art.Icons;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Stat;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.match3.rules.Endless;
import org.gemcade.games.match3.rules.Goal;
import org.gemcade.games.match3.rules.Match3Round;
import org.gemcade.games.match3.rules.State;

/** Draws a round of match-3. */
public final class Match3View implements View {
    private static final int NOTICE_TICKS = 3 * Ticks.PER_SECOND / 2;

    private final Match3Round round;
    private final Effects effects = new Effects();
    private Optional<Grid> drawn = Optional.empty();
    private Optional<Cell> hovered = Optional.empty();
    private int now;
    private int level = 1;
    private Text notice = Text.literal("");
    private int noticeUntil;

    /** Creates the view of a round. */
    public Match3View(Match3Round round) {
        this.round = round;
    }

    @Override
    public Briefing briefing() {
        Text keys = Text.of("match3.keys", Text.of("key.move"), Text.of("key.action"), Text.of("key.pause"));
        if (round.objective() instanceof Goal goal) {
            return GoalPictures.briefing(goal.plan(), keys);
        }
        Briefing briefing = round.objective() instanceof Endless
                ? Briefing.of(Text.of("match3.endless.title"), Text.of("match3.endless.goal"), keys)
                        .withTip(Text.of("match3.combining"))
                : Briefing.of(Text.of("match3.title"), Text.of("match3.goal"), keys);
        return briefing.withLegend(List.of(
                new Briefing.Entry(List.of(Art.ROW), Text.of("match3.power.line")),
                new Briefing.Entry(List.of(Art.BOMB), Text.of("match3.power.bomb")),
                new Briefing.Entry(List.of(Art.PRISM), Text.of("match3.power.prism"))));
    }

    @Override
    public List<Stat> stats(List<Stat> usual) {
        if (round.objective() instanceof Endless endless) {
            return List.of(usual.get(0), Stat.of(Icons.STAR, Text.of("match3.endless.level"), endless.level()));
        }
        return round.objective() instanceof Goal goal ? GoalPictures.stats(goal) : usual;
    }

    @Override
    public void react(Event event) {
        switch (event.kind()) {
            case CLEAR -> event.cell().ifPresent(cell -> celebrate(cell, event.amount()));
            case BONUS -> event.cell().ifPresent(effects::ring);
            case JUMP -> announce(Text.of("match3.reshuffled"));
            default -> {}
        }
    }

    private void announce(Text news) {
        notice = news;
        noticeUntil = now + NOTICE_TICKS;
    }

    private void celebrate(Cell focus, int points) {
        if (round.state() instanceof State.Shrinking shrinking) {
            effects.shake();
            effects.sparks(focus, 1.5);
            // Words start on a cell's upper edge and rise, so the top row has no room for them.
            Cell place = focus.y() == 0 ? focus.step(Direction.DOWN) : focus;
            effects.words(place, Text.literal("+" + points), shrinking.cascade() > 1 ? Palette.GOLD : Palette.INK);
        }
    }

    @Override
    public void tick() {
        now++;
        effects.tick();
        if (round.objective() instanceof Endless endless && endless.level() > level) {
            level = endless.level();
            announce(Text.of("match3.endless.up", level));
        }
    }

    @Override
    public boolean isAnimating() {
        return effects.isAnimating() || now < noticeUntil;
    }

    @Override
    public Optional<Cell> cellAt(int x, int y) {
        return drawn.map(grid -> grid.cellAt(x, y));
    }

    @Override
    public void hover(Optional<Cell> cell) {
        hovered = cell.filter(round.board()::has);
    }

    @Override
    public void draw(Surface surface, Stage stage) {
        int size = round.board().size();
        Box room = stage.area().inset(stage.em(0.85));
        int below = round.objective() instanceof Endless ? stage.em(1.1) : 0;
        Grid steady = Grid.fit(new Box(room.x(), room.y(), room.width(), room.height() - below), size, size);
        if (round.objective() instanceof Endless endless) {
            Box all = steady.bounds();
            Tray.drawBar(
                    surface,
                    new Box(all.x(), all.bottom() + stage.em(0.9), all.width(), stage.em(0.6)),
                    endless.filled());
        }
        // The pointer goes by the steady grid, so that a shake does not move a click.
        drawn = Optional.of(steady);
        Grid grid = effects.shaken(steady, stage);
        Tray.draw(surface, stage, grid, round.board());
        if (round.objective() instanceof Goal goal) {
            goal.ice().forEach(cell -> surface.sprite(Art.ICE, grid.box(cell)));
        }
        if (!round.cursor().isKeyed()) {
            hovered.ifPresent(cell -> Tray.drawHover(surface, grid, cell));
        }
        round.hint().ifPresent(swap -> Tray.drawHint(surface, stage, grid, swap, now));
        if (round.state() instanceof State.Held held) {
            surface.sprite(Art.HELD, grid.box(held.cell()));
        }
        surface.clip(grid.bounds().intersection(stage.area()));
        new Pieces(surface, stage, grid, round).draw();
        surface.clip(stage.area());
        if (round.cursor().isKeyed() && !(round.state() instanceof State.Held)) {
            surface.sprite(Art.CURSOR, grid.box(round.cursor().cell()));
        }
        effects.draw(surface, stage, grid);
        if (now < noticeUntil) {
            Badge.draw(surface, stage, notice, grid.bounds().y() + stage.em(1.4));
        }
    }
}
