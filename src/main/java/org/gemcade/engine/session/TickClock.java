package org.gemcade.engine.session;

import org.gemcade.engine.Ticks;

/** Turns a front end's nanosecond clock into a number of fixed ticks. */
public final class TickClock {
    private static final double TICK_NANOS = 1e9 / Ticks.PER_SECOND;

    /** After a stall the game loses time, rather than the player a life. */
    private static final int MAX_CATCH_UP_TICKS = 5;

    /** A frame that comes this share of a tick early still gets its tick; timers are not exact. */
    private static final double TOLERANCE_TICKS = 0.1;

    private long lastNanos;
    private double owedTicks;
    private double speed = 1;

    /** Forgets the time that has passed, as after a pause. The first tick is due at once. */
    public void reset(long nanos) {
        lastNanos = nanos;
        owedTicks = 1;
    }

    /** Sets how many times faster than usual ticks come. */
    public void setSpeed(double speed) {
        this.speed = speed;
    }

    /** Returns the ticks to play now. */
    public int ticksDue(long nanos) {
        owedTicks += (nanos - lastNanos) * speed / TICK_NANOS;
        owedTicks = Math.min(owedTicks, MAX_CATCH_UP_TICKS * Math.max(1, speed));
        lastNanos = nanos;
        int due = (int) Math.max(0, owedTicks + TOLERANCE_TICKS);
        owedTicks -= due;
        return due;
    }

    /** Returns the milliseconds until the next frame, so that frames keep in step with ticks. */
    public int millisToNextFrame(long nanos) {
        double ticksToGo = Math.max(1, speed) - owedTicks;
        return (int) Math.max(0, Math.round((ticksToGo * TICK_NANOS / speed - (nanos - lastNanos)) / 1e6));
    }
}
