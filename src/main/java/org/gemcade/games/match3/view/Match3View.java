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
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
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
    private int noticeUntil;

    /** Creates the view of a round. */
    public Match3View(Match3Round round) {
        this.round = round;
    }

    @Override
    public Briefing briefing() {
        return Briefing.of(
                        Text.of("match3.title"),
                        Text.of("match3.goal"),
                        Text.of("match3.keys", Text.of("key.move"), Text.of("key.action"), Text.of("key.pause")))
                .withLegend(List.of(
                        new Briefing.Entry(List.of(Art.ROW), Text.of("match3.power.line")),
                        new Briefing.Entry(List.of(Art.BOMB), Text.of("match3.power.bomb")),
                        new Briefing.Entry(List.of(Art.PRISM), Text.of("match3.power.prism"))));
    }

    @Override
    public void react(Event event) {
        switch (event.kind()) {
            case CLEAR -> event.cell().ifPresent(cell -> celebrate(cell, event.amount()));
            case BONUS -> event.cell().ifPresent(effects::ring);
            case JUMP -> noticeUntil = now + NOTICE_TICKS;
            default -> {}
        }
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
        Grid steady = Grid.fit(stage.area().inset(stage.em(0.85)), size, size);
        // The pointer goes by the steady grid, so that a shake does not move a click.
        drawn = Optional.of(steady);
        Grid grid = effects.shaken(steady, stage);
        Tray.draw(surface, stage, grid, round.board());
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
            Badge.draw(
                    surface, stage, Text.of("match3.reshuffled"), grid.bounds().y() + stage.em(1.4));
        }
    }
}
