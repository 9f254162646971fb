package org.gemcade.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;

/** The smallest game: each press of ACTION, click or choice is a point, and three win. It notes every input. */
public class Counter implements Game {
    public final List<Input> heard = new ArrayList<>();
    public boolean waits;
    public boolean live;
    public Agent agent = List::of;
    public Searches searches;

    @Override
    public String id() {
        return "counter";
    }

    @Override
    public Set<Button> buttons() {
        return Set.of(Button.ACTION, Button.RIGHT);
    }

    @Override
    public boolean isLive() {
        return live;
    }

    @Override
    public Agent agent(Round round, Searches searches) {
        this.searches = searches;
        return agent;
    }

    @Override
    public Round start(long seed) {
        return new Round() {
            private int score;
            private int ticksLeft = 10 * Ticks.PER_SECOND;

            @Override
            public void tick(List<Input> inputs, Consumer<Event> events) {
                heard.addAll(inputs);
                ticksLeft--;
                for (Input input : inputs) {
                    boolean click = input instanceof Input.Pointer pointer && pointer.gesture() == Input.Gesture.DOWN;
                    score += click || input instanceof Input.Choice || input.equals(new Input.Press(0, Button.ACTION))
                            ? 1
                            : 0;
                }
            }

            @Override
            public int score(int player) {
                return score;
            }

            @Override
            public Optional<Duration> timeLeft() {
                return Optional.of(Ticks.toDuration(ticksLeft));
            }

            @Override
            public boolean isWaiting() {
                return waits;
            }

            @Override
            public Optional<Ending> ending() {
                return score < 3 && ticksLeft > 0
                        ? Optional.empty()
                        : Optional.of(Ending.of(score < 3 ? Outcome.LOST : Outcome.WON, Text.of("Over")));
            }
        };
    }

    @Override
    public View view(Round round, Searches searches) {
        return new View() {
            @Override
            public void draw(Surface surface, Stage stage) {
                surface.rect(stage.area(), 0, Palette.BLUE);
            }

            @Override
            public Briefing briefing() {
                return Briefing.of(Text.of("Counter"), Text.of("Count to three"), Text.of("Space"));
            }

            @Override
            public Optional<Cell> cellAt(int x, int y) {
                return Optional.of(new Cell(x / 10, y / 10));
            }
        };
    }
}
