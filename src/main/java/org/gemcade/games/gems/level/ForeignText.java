package org.gemcade.games.gems.level;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.NotUtf8;
import org.gemcade.engine.io.Plain;

/** Recognises a refused text that is something else than a level with a slip in it. */
final class ForeignText {
    private static final String NUMBER_SIGNS = "0123456789-,; \t\"[]{}";

    /** Another game's level has only its {@code signs}, and one from each of its {@code marks}.  */
    private record OtherGame(Text name, Text advice, String signs, List<String> marks) {}

    private static final List<OtherGame> OTHER_GAMES = List.of(
            new OtherGame(
                    Text.of("error.sokoban"),
                    Text.of("error.import", "sokoban"),
                    "#@+$*._- ",
                    List.of("#", "@+", "$*")),
            new OtherGame(Text.of("error.pacman"), Text.of("error.import", "pacman"), "%.oPG1234 ", List.of("%", "P")),
            new OtherGame(Text.of("error.maze"), Text.of("error.importMaze"), "+-|_*.SGE ", List.of("|", "-_")));

    private ForeignText() {}

    /** Returns the cause to refuse a text with, if it is of a known sort. */
    static Optional<Text> cause(String text, List<Line> lines, Legend legend) {
        if (text.indexOf('\0') >= 0) {
            return NotUtf8.cause(text.getBytes(StandardCharsets.UTF_8));
        }
        List<Line> filled = lines.stream().filter(line -> !line.hasNoLetters()).collect(Collectors.toList());
        Optional<Text> cause = sort(text, filled);
        for (OtherGame game : OTHER_GAMES) {
            cause = cause.isPresent() ? cause : recognise(game, filled, legend);
        }
        return cause;
    }

    private static Optional<Text> sort(String text, List<Line> lines) {
        String first = lines.get(0).text().strip();
        if (first.startsWith("gemcade-replay")) {
            return notALevel(Text.of("error.aReplay"));
        }
        if (first.startsWith("<?xml")
                || first.startsWith("<!")
                || (first.startsWith("<") && (text.contains("</") || text.contains("/>")))) {
            return notALevel(Text.of("error.or", "XML", "HTML"));
        }
        if (first.startsWith("```")) {
            return Optional.of(Text.of("error.markdown"));
        }
        if (first.startsWith("%PDF")) {
            return notALevel(Text.of("error.pdf"));
        }
        if (first.startsWith("{\\rtf")) {
            return Optional.of(Text.of("error.rtf"));
        }
        if (holds(mostOf(lines, line -> hasOnly(line, NUMBER_SIGNS)), "013456789")) {
            return Optional.of(Text.of("error.numbers"));
        }
        boolean isJson = (first.startsWith("{") || first.startsWith("[")) && text.contains("\":");
        return isJson ? notALevel(Text.literal("JSON")) : Optional.empty();
    }

    private static Optional<Text> notALevel(Text sort) {
        return Optional.of(Text.of("error.notLevel", sort));
    }

    private static Optional<Text> recognise(OtherGame game, List<Line> lines, Legend legend) {
        List<Line> rows = mostOf(lines, line -> hasOnly(line, game.signs()));
        if (!game.marks().stream().allMatch(mark -> holds(rows, mark))) {
            return Optional.empty();
        }
        for (Line row : rows) {
            for (int at = 0; at < row.text().length(); at++) {
                char sign = row.text().charAt(at);
                if (sign != ' ' && legend.kind(sign).isEmpty()) {
                    Text unknown = Text.of("error.letter", Plain.quote(String.valueOf(sign)));
                    Text cause = Text.of("error.foreign", unknown, game.name(), game.advice());
                    return Optional.of(Text.of("error.in", row.place(at + 1), cause));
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
