package org.gemcade.games.match3.rules;

import java.time.Duration;
import java.util.Optional;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Text;

/** The classic mode: as many points as can be had in a time. */
public final class TimeTrial implements Objective {
    private int ticksLeft;

    public TimeTrial(int ticks) {
        ticksLeft = ticks;
    }

    @Override
    public boolean isOpen() {
        return ticksLeft > 0;
    }

    @Override
    public void tick() {
        ticksLeft--;
    }

    @Override
    public Optional<Duration> timeLeft() {
        return Optional.of(Ticks.toDuration(ticksLeft));
    }

    @Override
    public Ending ending() {
        return Ending.of(Outcome.FINISHED, Text.of("result.timeUp"));
    }
}
