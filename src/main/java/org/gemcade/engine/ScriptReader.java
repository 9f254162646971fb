package org.gemcade.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.LineScanner;
import org.gemcade.engine.io.Plain;

/** Reads a replay or a saved round. */
final class ScriptReader {
    private static final int MAX_PLAYERS = 16;

    /** Far outside any board, yet small enough for rules to add and multiply. */
    private static final int MAX_COORDINATE = 30_000;

    private static final int MAX_OPTIONS = 100;

    private final LineScanner lines;
    private final ScriptFormat format;
    private final String game;
    private final int rules;
    private final long seed;

    /** Reads the lines that both formats start with. */
    ScriptReader(String text, ScriptFormat format) {
        this.format = format;
        lines = new LineScanner(text);
        if (!lines.peek().startsWith(format.heading())) {
            throw new FormatException(
                    Text.of("error.heading", format.noun(), format.heading() + ": " + ScriptFormat.VERSION));
        }
        if (number(field(format.heading()), 1, Integer.MAX_VALUE) > ScriptFormat.VERSION) {
            throw FormatException.newerFormat(lines.line(), Text.of("error.newer", format.noun()));
        }
        game = field("game");
        rules = number(field("rules"), 1, Integer.MAX_VALUE);
        seed = Plain.number(field("seed")).orElseThrow(() -> fault("error.seed"));
    }

    Replay readReplay() {
        Tally claim = claim();
        return new Replay(script(claim.ticks(), Math.max(0, claim.ticks() - 1)), claim);
    }

    /** Its last inputs may be for the tick that is still to come. */
    SavedRound readSavedRound() {
        String setup = field("setup");
        int ticks = number(field("ticks"), 0, Replay.MAX_TICKS);
        return new SavedRound(script(ticks, ticks), setup);
    }

    private Script script(int ticks, int lastTick) {
        Map<String, String> options = options();
        List<Script.Entry> entries = entries(lastTick);
        take();
        if (!lines.take().isEmpty()) {
            throw fault("error.afterEnd");
        }
        return new Script(game, rules, options, seed, entries, ticks);
    }

    private Tally claim() {
        Outcome outcome = choice(field("outcome"), Outcome.values());
        List<Integer> scores = new ArrayList<>();
        for (String score : field("score").split("\\s+", MAX_PLAYERS)) {
            scores.add(number(score, Integer.MIN_VALUE, Integer.MAX_VALUE));
        }
        int livesLost = number(field("lives lost"), 0, Integer.MAX_VALUE);
        int ticks = number(field("ticks"), 0, Replay.MAX_TICKS);
        String help = field("help");
        if (!help.equals("yes") && !help.equals("no")) {
            throw fault("error.help", Plain.quote(help));
        }
        return new Tally(outcome, List.copyOf(scores), livesLost, ticks, help.equals("yes"));
    }

    private Map<String, String> options() {
        Map<String, StringBuilder> parts = new TreeMap<>();
        while (lines.peek().startsWith("option ")) {
            String[] halves = take().substring("option ".length()).split(":", 2);
            if (halves.length < 2) {
                throw fault("error.optionLine");
            }
            parts.computeIfAbsent(halves[0].strip(), name -> new StringBuilder())
                    .append('\n')
                    .append(halves[1].strip());
            if (parts.size() > MAX_OPTIONS) {
                throw fault("error.manyOptions", format.noun(), MAX_OPTIONS);
            }
        }
        Map<String, String> options = new TreeMap<>();
        parts.forEach((name, value) -> options.put(name, value.substring(1)));
        return options;
    }

    private List<Script.Entry> entries(int lastTick) {
        List<Script.Entry> entries = new ArrayList<>();
        int tick = 0;
        while (!lines.peek().equals("end")) {
            String[] words = take().split("\\s+", 5);
            if (words.length != 4) {
                throw fault("error.input");
            }
            if (entries.size() == Replay.MAX_INPUTS) {
                throw fault("error.manyInputs", format.noun(), Replay.MAX_INPUTS);
            }
            tick = number(words[0], tick, lastTick);
            entries.add(new Script.Entry(tick, input(words[1], words[2], words[3])));
        }
        return entries;
    }

    private Input input(String verb, String first, String second) {
        return switch (verb) {
            case "press" -> new Input.Press(player(first), choice(second, Button.values()));
            case "release" -> new Input.Release(player(first), choice(second, Button.values()));
            case "choose" -> new Input.Choice(player(first), number(second, Integer.MIN_VALUE, Integer.MAX_VALUE));
            default ->
                new Input.Pointer(
                        choice(verb, Input.Gesture.values()), new Cell(coordinate(first), coordinate(second)));
        };
    }

    private int player(String word) {
        return number(word, 1, MAX_PLAYERS) - 1;
    }

    private int coordinate(String word) {
        return number(word, -MAX_COORDINATE, MAX_COORDINATE);
    }

    private int number(String word, int least, int most) {
        return Plain.number(word, least, most).orElseThrow(() -> fault("error.range", least, most, Plain.quote(word)));
    }

    private <E extends Enum<E>> E choice(String word, E[] values) {
        for (E value : values) {
            if (ScriptFormat.word(value).equals(word)) {
                return value;
            }
        }
        throw fault("error.word", Plain.quote(word));
    }

    private String field(String name) {
        String text = take();
        if (!text.startsWith(name + ":")) {
            throw fault("error.field", name, Plain.quote(text));
        }
        return text.substring(name.length() + 1).strip();
    }

    private String take() {
        String text = lines.take();
        if (text.isEmpty()) {
            throw new FormatException(Text.of("error.noEnd", format.noun()));
        }
        return text;
    }

    private FormatException fault(String key, Object... arguments) {
        return new FormatException(lines.line(), Text.of(key, arguments));
    }
}
