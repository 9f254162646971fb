package org.gemcade.games.maze.view;

import org.gemcade.engine.Ticks;
import org.gemcade.engine.art.Effects;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.maze.rules.Commentary;
import org.gemcade.games.maze.rules.MazeRound;

/** Draws the 3, 2, 1 and "Go!" over the middle of the board. */
final class Countdown {
    private static final int GO_TICKS = 30;

    private final MazeRound round;
    private int goTicksLeft;

    Countdown(MazeRound round) {
        this.round = round;
    }

    void tick() {
        goTicksLeft = round.countdownTicks() > 0 ? GO_TICKS : Math.max(0, goTicksLeft - 1);
    }

    /** Draws nothing before the first tick, while the start screen shows. */
    void draw(Surface surface, Stage stage, Box board) {
        if (goTicksLeft == 0) {
            return;
        }
        int ticks = round.countdownTicks();
        int seconds = Commentary.seconds(ticks);
        double age = seconds - (double) ticks / Ticks.PER_SECOND;
        double opacity = stage.isMotionReduced() ? 1 : 2.0 * goTicksLeft / GO_TICKS;
        double swell = ticks == 0 || stage.isMotionReduced() ? 1 : 0.8 + 0.2 * Effects.easeOut(Math.min(1, 4 * age));
        int side = (int) (Math.min(board.width(), board.height()) * 0.3 * swell);
        Box disc = Box.around(board.centreX(), board.centreY(), side, side);
        int colour = Palette.fade(ticks == 0 ? Palette.GREEN : Palette.GOLD, opacity);
        surface.rect(disc, side / 2, colour);
        surface.rect(disc.inset(Math.max(1, side / 30)), side / 2, Palette.fade(Palette.PLATE, opacity));
        String words = ticks == 0 ? stage.say(Text.of("maze.go")) : String.valueOf(seconds);
        surface.centredText(words, disc.centreX(), disc.centreY(), new Pen(side / (ticks == 0 ? 3 : 2), true, colour));
    }
}
