package org.gemcade.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gemcade.engine.draw.Text;
import org.junit.jupiter.api.Test;

/** The work of rewinding counts against a replay's limit. */
class RewindWorkTest {
    private static final int TICKS = 10;

    /** A game so crowded that it may last 100 ticks, each of which rewinds some more. */
    private record Crowded(int extraEachTick) implements Game {
        @Override
        public String id() {
            return "crowded";
        }

        @Override
        public Round start(long seed) {
            return new CrowdedRound(extraEachTick);
        }

        @Override
        public View view(Round round, Searches searches) {
            throw new UnsupportedOperationException();
        }
    }

    private static final class CrowdedRound implements Round, Rewind {
        private final int extraEachTick;
        private long ticks;

        CrowdedRound(int extraEachTick) {
            this.extraEachTick = extraEachTick;
        }

        @Override
        public void tick(List<Input> inputs, Consumer<Event> events) {
            ticks++;
        }

        @Override
        public int score(int player) {
            return 0;
        }

        @Override
        public Optional<Ending> ending() {
            return ticks < TICKS ? Optional.empty() : Optional.of(Ending.of(Outcome.FINISHED, Text.literal("")));
        }

        @Override
        public int creaturesPerTick() {
            return (int) (Replay.MAX_WORK / 100);
        }

        @Override
        public Optional<Rewind> rewind() {
            return Optional.of(this);
        }

        @Override
        public Flow flow() {
            return Flow.BACKWARDS;
        }

        @Override
        public boolean isPossible() {
            return false;
        }

        @Override
        public long extraTicks() {
            return ticks * extraEachTick;
        }
    }

    private static Optional<Replay> record(Game game) {
        Recording recording = new Recording(game, 0);
        for (int tick = 0; tick < TICKS; tick++) {
            recording.tick(List.of(), event -> {});
        }
        return recording.result().orElseThrow().replay();
    }

    @Test
    void aRoundPastItHasNoReplay() {
        assertThat(record(new Crowded(9))).isPresent();
        assertThat(record(new Crowded(10))).isEmpty();
    }

    @Test
    void aCheckStopsThere() {
        ReplayCheck check = new ReplayCheck(record(new Crowded(0)).orElseThrow(), new Crowded(50));

        assertThat(check.finish().faults()).containsExactly("rewinding takes this round past the limit on work");
        assertThat(check.progress()).isEqualTo(0.2);
    }
}
