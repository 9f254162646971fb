package org.gemcade.games.moles;

import org.gemcade.engine.art.Effects;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;

/** Draws a mole in its hole as it rises, looks about, reels from a hit and ducks. */
final class Burrow {
    private static final int RISE_TICKS = 9;
    private static final int DUCK_TICKS = 8;
    private static final int DAZED_TICKS = 26;
    private static final int BLINK_FROM_TICK = 48;
    private static final int BLINK_TICKS = 7;

    /** In cells: how far down a mole is out of sight, how far a hit knocks it, and where the lip hides it. */
    private static final double DEPTH = 0.8;

    private static final double KNOCK = 0.1;
    private static final double GROUND = 0.86;

    private Burrow() {}

    /** Tells whether any of a mole is still above ground. */
    static boolean shows(Mole mole, int now) {
        return now > mole.rose() && ticksDucking(mole, now) < DUCK_TICKS;
    }

    static void draw(Surface surface, Stage stage, Box box, Mole mole, int now) {
        boolean still = stage.isMotionReduced();
        boolean isBomb = mole.kind() == Mole.Kind.BOMB;
        if (!shows(mole, now) || (still && ticksDucking(mole, now) > 0) || (isBomb && mole.wasHit())) {
            return;
        }
        double sunk = still ? 0 : sunk(mole, now);
        int sway = still || !mole.wasHit() ? 0 : (int) (box.width() * 0.025 * Math.sin(now * 0.6));
        Box aboveGround = new Box(box.x(), box.y(), box.width(), (int) (box.height() * GROUND));
        surface.clip(aboveGround.intersection(stage.area()));
        Box body = box.moved(sway, (int) (box.height() * sunk));
        surface.sprite(isBomb ? Art.BOMB : face(mole, now, still), body);
        if (mole.kind() == Mole.Kind.HELMETED) {
            surface.sprite(Art.HELMET, body);
        }
        surface.clip(stage.area());
        surface.sprite(Art.LIP, box);
        if (sunk <= KNOCK && !isBomb) {
            surface.sprite(Art.PAWS, box);
        }
    }

    private static Sprite face(Mole mole, int now, boolean still) {
        if (mole.wasHit()) {
            return Art.HIT_MOLE;
        }
        if (mole.kind() == Mole.Kind.GOLDEN) {
            return Art.GOLDEN_MOLE;
        }
        int blinking = now - mole.rose() - BLINK_FROM_TICK;
        return !still && blinking >= 0 && blinking < BLINK_TICKS ? Art.BLINKING_MOLE : Art.MOLE;
    }

    /** Returns how many cells below its full height the mole is. */
    private static double sunk(Mole mole, int now) {
        double risen = Effects.easeOut(Math.min(1, (double) (now - mole.rose()) / RISE_TICKS));
        double top = Math.max(mole.wasHit() ? KNOCK : 0, DEPTH * (1 - risen));
        double ducked = Math.max(0, (double) ticksDucking(mole, now) / DUCK_TICKS);
        return top + (DEPTH - top) * ducked * ducked;
    }

    /** Negative until the mole starts down. */
    private static int ticksDucking(Mole mole, int now) {
        return mole.isUp() ? -1 : now - mole.left().getAsInt() - (mole.wasHit() ? DAZED_TICKS : 0);
    }
}
