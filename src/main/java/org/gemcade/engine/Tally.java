package org.gemcade.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Errors;

/** The figures of a finished round: what a replay claims, and what playing it must give again. */
record Tally(Outcome outcome, List<Integer> scores, int livesLost, int ticks, boolean hadHelp) {
    @Override
    public String toString() {
        return Errors.inEnglish(text());
    }

    /** The outcome is spelt as in a replay file. */
    Text text() {
        Text figures = Text.of(
                "error.tally",
                ScriptFormat.word(outcome),
                Errors.joined("error.versus", scores.stream().map(Text::literal).collect(Collectors.toList())),
                livesLost,
                Ticks.clock(Ticks.toDuration(ticks)));
        return hadHelp ? Text.of("error.helped", figures) : figures;
    }

    /** Returns how this claim differs from what was played, by the lines of a replay file, if it does. */
    Optional<Text> against(Tally played) {
        Map<String, String> truth = played.lines();
        List<Text> faults = lines().entrySet().stream()
                .filter(line -> !line.getValue().equals(truth.get(line.getKey())))
                .map(line -> Text.of(
                        "error.falseClaim", line.getKey(), line.getValue(), String.valueOf(truth.get(line.getKey()))))
                .collect(Collectors.toList());
        return faults.isEmpty() ? Optional.empty() : Optional.of(Errors.joined("error.both", faults));
    }

    /** Returns the figures by their names in a replay file, in its order. */
    Map<String, String> lines() {
        Map<String, String> lines = new LinkedHashMap<>();
        lines.put("outcome", outcome.name().toLowerCase(Locale.ROOT));
        lines.put("score", scores.stream().map(String::valueOf).collect(Collectors.joining(" ")));
        lines.put("lives lost", String.valueOf(livesLost));
        lines.put("ticks", String.valueOf(ticks));
        lines.put("help", hadHelp ? "yes" : "no");
        return lines;
    }
}
