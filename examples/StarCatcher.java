import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.gemcade.GamePanel;
import org.gemcade.engine.*;
import org.gemcade.engine.art.*;
import org.gemcade.engine.draw.*;

/** A game of the host's own. Pause, status bar, start and result screens, replays and sound come with the panel. */
public final class StarCatcher implements Game {
    private static final int SIZE = 7;

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JFrame frame = new JFrame("Gemcade: star catcher");
            frame.add(new GamePanel(new StarCatcher()));
            frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            frame.pack();
            frame.setVisible(true);
        });
    }

    @Override
    public String id() {
        return "stars";
    }

    @Override
    public Round start(long seed) {
        return new Chase(new Rng(seed));
    }

    @Override
    public View view(Round round, Searches searches) {
        return new Sky((Chase) round);
    }

    private static final class Chase implements Round {
        private final Rng rng;
        private final Cursor cup = new Cursor(SIZE, SIZE);
        private Cell star = new Cell(1, 1);
        private int caught;
        private int ticksLeft = 20 * Ticks.PER_SECOND;

        Chase(Rng rng) {
            this.rng = rng;
        }

        @Override
        public void tick(List<Input> inputs, Consumer<Event> events) {
            ticksLeft--;
            inputs.forEach(cup::take);
            cup.tick();
            if (cup.cell().equals(star)) {
                caught++;
                events.accept(Event.at(Event.Kind.PICKUP, star));
                star = new Cell((star.x() + 1 + rng.nextInt(SIZE - 1)) % SIZE, rng.nextInt(SIZE));
            }
        }

        @Override
        public int score(int player) {
            return caught;
        }

        @Override
        public Optional<Duration> timeLeft() {
            return Optional.of(Ticks.toDuration(ticksLeft));
        }

        @Override
        public Optional<Ending> ending() {
            Ending ending = Ending.of(Outcome.FINISHED, Text.of("Stars caught: {0}", caught));
            return ticksLeft > 0 ? Optional.empty() : Optional.of(ending);
        }
    }

    private record Sky(Chase chase) implements View {
        @Override
        public Briefing briefing() {
            return Briefing.of(Text.of("Star catcher"), Text.of("Catch the stars."), Text.of("Arrow keys move"));
        }

        @Override
        public void draw(Surface surface, Stage stage) {
            Grid grid = Grid.fit(stage.area(), SIZE, SIZE);
            surface.rect(grid.bounds(), stage.em(0.5), Palette.PLATE);
            surface.sprite(Icons.STAR, grid.box(chase.star));
            surface.sprite(Icons.SCORE, grid.box(chase.cup.cell()));
        }
    }
}
