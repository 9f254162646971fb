package org.gemcade.games.maze.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.gemcade.engine.Event;
import org.gemcade.engine.art.Lines;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.maze.rules.Demo;
import org.gemcade.games.maze.rules.MazeRound;

/** The words beside the board: in the demo a lesson that follows each jump, and in a race a reminder and the last call. */
final class Coach {
    private static final double LINE_SPACING = 1.45;

    private record Line(String words, Pen pen) {}

    /** What is said: a topic's phrases and, in the demo, how to reveal the portals. */
    private record Advice(String topic, String reveal, int largestSize) {}

    private final MazeRound round;
    private String lesson = "start";

    Coach(MazeRound round) {
        this.round = round;
    }

    void react(Event event) {
        lesson = switch (event.kind()) {
            case PICKUP -> "up";
            case JUMP -> "sideways";
            case MISS -> "back";
            case BONUS -> "goal";
            default -> lesson;
        };
    }

    void draw(Surface surface, Stage stage, Box room, int unit) {
        String topic = round instanceof Demo ? "maze.lesson." + lesson : "maze.call." + call();
        String reveal = round instanceof Demo
                ? stage.say(Text.of(
                        round.revealed().isPresent() ? "maze.lesson.hide" : "maze.lesson.reveal", Text.of("key.hint")))
                : "";
        Advice advice = new Advice(topic, reveal, Math.max(stage.em(1), unit * 3 / 5));
        surface.still(room, advice, layer -> draw(layer, stage, room, advice));
    }

    /** Draws as large as fits, and nothing where even small words would not. */
    private void draw(Surface surface, Stage stage, Box room, Advice advice) {
        for (int size = advice.largestSize(); size >= Math.max(1, stage.em(0.65)); size--) {
            List<Line> lines = lines(surface, stage, advice, size, room.width() - 2 * size);
            int pitch = (int) (size * LINE_SPACING);
            Box plate = new Box(room.x(), room.y(), room.width(), lines.size() * pitch + size * 3 / 2);
            if (plate.height() <= room.height()) {
                surface.rect(plate, size * 3 / 4, Palette.fade(Palette.PLATE, 0.7));
                int y = plate.y() + size * 3 / 4 + pitch / 2;
                for (Line line : lines) {
                    surface.text(line.words(), plate.x() + size, y, line.pen());
                    y += pitch;
                }
                return;
            }
        }
    }

    private List<Line> lines(Surface surface, Stage stage, Advice advice, int size, int width) {
        List<Line> lines = new ArrayList<>();
        BiConsumer<Text, Pen> add = (text, pen) ->
                Lines.wrapped(surface, stage.say(text), pen, width).forEach(words -> lines.add(new Line(words, pen)));
        add.accept(Text.of(advice.topic() + ".title"), new Pen(size, true, Palette.GOLD));
        add.accept(
                Text.of(advice.topic()), new Pen(size, false, round instanceof Demo ? Palette.INK : Palette.SOFT_INK));
        add.accept(Text.literal(advice.reveal()), new Pen(size, false, Palette.BLUE));
        return lines;
    }

    private String call() {
        if (round.isWatched()) {
            return "watch";
        }
        if (round.ending().isPresent()) {
            return "over";
        }
        return round.own().racer().hasFinished()
                ? "done"
                : round.ranking().get(0).finished() ? "last" : "race";
    }
}
