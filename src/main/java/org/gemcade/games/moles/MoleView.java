package org.gemcade.games.moles;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Cell;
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

/** Draws a round of whack-a-mole. */
final class MoleView implements View {
    /** Room for the mallet and the points beside the outer holes, in cells. */
    private static final double MARGIN = 0.4;

    private static final int NOTICE_TICKS = 2 * Ticks.PER_SECOND;

    private final Field round;
    private final Mallet mallet;
    private final Effects effects = new Effects();
    private Optional<Grid> drawn = Optional.empty();

    /** Keeps step with the round's ticks and runs on after them, so that the last mole ducks. */
    private int now;

    private int wave = 1;
    private int noticeUntil;

    MoleView(Field round) {
        this.round = round;
        mallet = new Mallet(round.cursor(), round.size());
    }

    @Override
    public Briefing briefing() {
        Text keys = Text.of("moles.keys", Text.of("key.move"), Text.of("key.action"), Text.of("key.pause"));
        if (round instanceof MoleRound) {
            return Briefing.of(Text.of("moles.title"), Text.of("moles.goal", MoleRound.POINTS_PER_HIT), keys);
        }
        return Briefing.of(Text.of("moles.arcade.title"), Text.of("moles.arcade.goal"), keys)
                .withLegend(List.of(
                        new Briefing.Entry(
                                List.of(Art.MOLE, Art.HELMET),
                                Text.of("moles.arcade.helmet", ArcadeRound.points(Mole.Kind.HELMETED))),
                        new Briefing.Entry(
                                List.of(Art.GOLDEN_MOLE),
                                Text.of("moles.arcade.golden", ArcadeRound.points(Mole.Kind.GOLDEN))),
                        new Briefing.Entry(List.of(Art.BOMB), Text.of("moles.arcade.bomb"))));
    }

    @Override
    public List<Stat> stats(List<Stat> usual) {
        List<Stat> stats = new ArrayList<>(usual);
        if (round instanceof MoleRound classic) {
            int unseen = classic.molesToCome() + (classic.mole().isUp() ? 1 : 0);
            stats.add(1, Stat.of(Art.HEAD, Text.of("moles.left"), unseen));
        } else if (round instanceof ArcadeRound arcade) {
            stats.add(1, Stat.of(Icons.SPARK, Text.of("moles.arcade.run"), "×" + arcade.multiple()));
            stats.add(2, Stat.of(Art.HEAD, Text.of("moles.arcade.wave"), arcade.wave()));
        }
        return stats;
    }

    @Override
    public void react(Event event) {
        Cell hole = event.cell().orElse(null);
        if (hole == null || event.kind() == Event.Kind.JUMP) {
            return;
        }
        mallet.swing(hole, event.kind() == Event.Kind.MISS);
        if (event.amount() > 0) {
            effects.ring(hole);
            effects.words(hole, Text.literal("+" + event.amount()), Palette.GOLD);
        }
        if (event.kind() == Event.Kind.BONUS) {
            effects.sparks(hole, 1.2);
        } else if (event.kind() == Event.Kind.MOVE) {
            effects.swell(hole, Art.HELMET, 1, 1.8);
        } else if (event.kind() == Event.Kind.HIT) {
            effects.swell(hole, Art.DUST, 1, 2.4);
            effects.sparks(hole, 1.6);
            effects.words(hole, Text.of("moles.arcade.bang"), Palette.RED);
        }
    }

    @Override
    public void tick() {
        now++;
        effects.tick();
        mallet.tick();
        if (round instanceof ArcadeRound arcade && arcade.wave() > wave) {
            wave = arcade.wave();
            noticeUntil = now + NOTICE_TICKS;
        }
    }

    @Override
    public boolean isAnimating() {
        return effects.isAnimating()
                || mallet.isAnimating()
                || round.visitors().stream().anyMatch(mole -> Burrow.shows(mole, now));
    }

    @Override
    public Optional<Cell> cellAt(int x, int y) {
        return drawn.map(grid -> grid.cellAt(x, y));
    }

    @Override
    public void hover(Optional<Cell> cell) {
        mallet.hover(cell);
    }

    @Override
    public void draw(Surface surface, Stage stage) {
        Box area = stage.area();
        int size = round.size();
        int cellSize = (int) (Math.min(area.width(), area.height()) / (size + 2 * MARGIN));
        Grid grid = Grid.centred(area, size, size, cellSize);
        drawn = Optional.of(grid);
        surface.still(area, "lawn", layer -> Lawn.draw(layer, stage, grid, size));
        surface.sprite(Art.AIM, grid.box(mallet.aim()).moved(0, cellSize / 4).inset(-cellSize / 16));
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                surface.sprite(Art.HOLE, grid.box(x, y));
            }
        }
        round.visitors().forEach(mole -> Burrow.draw(surface, stage, grid.box(mole.hole()), mole, now));
        effects.draw(surface, stage, grid);
        mallet.draw(surface, stage, grid);
        if (round instanceof ArcadeRound arcade && now < noticeUntil) {
            Badge.draw(surface, stage, Text.of("moles.arcade.wave.next", arcade.wave()), area.y() + stage.em(1.4));
        }
    }
}
