package org.gemcade.games.gems.level;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.gemcade.engine.io.NotUtf8;
import org.gemcade.engine.io.Plain;

/** Recognises a refused text that is something else than a level with a slip in it. */
final class ForeignText {
    private static final String NUMBER_SIGNS = "0123456789-,; \t\"[]{}";

    /** Another game's level has only its {@code signs}, and one from each of its {@code marks}. */
    private record OtherGame(String what, String advice, String signs, List<String> marks) {}

    private static final List<OtherGame> OTHER_GAMES = List.of(
            new OtherGame("a Sokoban level", "'import --from sokoban' reads it", "#@+$*._- ", List.of("#", "@+", "$*")),
            new OtherGame("a Pac-Man level", "'import --from pacman' reads it", "%.oPG1234 ", List.of("%", "P")),
            new OtherGame(
                    "a maze drawn in lines",
                    "with # for walls, 'import --from maze' reads it",
                    "+-|_*.SGE ",
                    List.of("|", "-_")));

    private ForeignText() {}

    /** Returns the cause to refuse a text with, if it is of a known sort. */
    static Optional<String> cause(String text, List<Line> lines, Legend legend) {
        if (text.indexOf('\0') >= 0) {
            return NotUtf8.cause(text.getBytes(StandardCharsets.UTF_8));
        }
        List<Line> filled = lines.stream().filter(line -> !line.hasNoLetters()).collect(Collectors.toList());
        Optional<String> cause = sort(text, filled).map(sort -> "this is " + sort);
        for (OtherGame game : OTHER_GAMES) {
            cause = cause.isPresent() ? cause : recognise(game, filled, legend);
        }
        return cause;
    }

    private static Optional<String> sort(String text, List<Line> lines) {
        String first = lines.get(0).text().strip();
        if (first.startsWith("gemcade-replay")) {
            return Optional.of("a replay, not a level");
        }
        if (first.startsWith("<?xml")
                || first.startsWith("<!")
                || (first.startsWith("<") && (text.contains("</") || text.contains("/>")))) {
            return Optional.of("XML or HTML, not a level");
        }
        if (first.startsWith("```")) {
            return Optional.of("a Markdown code block; remove the lines with ``` around the level");
        }
        if (first.startsWith("%PDF")) {
            return Optional.of("a PDF document, not a level");
        }
        if (first.startsWith("{\\rtf")) {
            return Optional.of("rich text (RTF), not a level; save it as plain text");
        }
        if (holds(mostOf(lines, line -> hasOnly(line, NUMBER_SIGNS)), "013456789")) {
            return Optional.of(
                    "a grid of tile numbers, not a level; write a letter for each cell: o floor, x wall, g gem");
        }
        boolean isJson = (first.startsWith("{") || first.startsWith("[")) && text.contains("\":");
        return isJson ? Optional.of("JSON, not a level") : Optional.empty();
    }

    private static Optional<String> recognise(OtherGame game, List<Line> lines, Legend legend) {
        List<Line> rows = mostOf(lines, line -> hasOnly(line, game.signs()));
        if (!game.marks().stream().allMatch(mark -> holds(rows, mark))) {
            return Optional.empty();
        }
        for (Line row : rows) {
            for (int at = 0; at < row.text().length(); at++) {
                char sign = row.text().charAt(at);
                if (sign != ' ' && legend.kind(sign).isEmpty()) {
                    return Optional.of("line " + row.number() + ", column " + (at + 1) + ": "
                            + Plain.quote(String.valueOf(sign)) + " is not in the legend; this looks like "
                            + game.what() + ", not a level of the gem game; " + game.advice());
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the lines that pass a test if at least half do, since titles and remarks may stand among them. */
    private static List<Line> mostOf(List<Line> lines, Predicate<Line> test) {
        List<Line> passed = lines.stream().filter(test).collect(Collectors.toList());
        return 2 * passed.size() >= lines.size() ? passed : List.of();
    }

    private static boolean hasOnly(Line line, String signs) {
        return line.text().chars().allMatch(sign -> signs.indexOf(sign) >= 0);
    }

    private static boolean holds(List<Line> lines, String signs) {
        return lines.stream().anyMatch(line -> line.text().chars().anyMatch(sign -> signs.indexOf(sign) >= 0));
    }
}
