package org.gemcade.app.editor.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.pack.PackIndex;

/**
 * What some lines of text say of a board or a collection. An empty string stands for what they do not say.
 *
 * @param remarks the lines that gave neither title nor author
 */
record Credits(String title, String author, List<SourceLine> remarks) {
    private static final Pattern TITLE = Pattern.compile("(?i)(?:title|name|collection|set) *: *(.+)");
    private static final Pattern AUTHOR = Pattern.compile("(?i)(?:(?:authors?|by|created by) *:|by ) *(.+)");
    private static final Pattern COPYRIGHT = Pattern.compile("(?i)copyright *: *(.+)");
    private static final Pattern UNKEYED = Pattern.compile("(?![\\p{L}-]+ *:)([^:].*)");
    private static final Pattern QUOTED = Pattern.compile("['\"](.+)['\"]");

    static Credits of(List<SourceLine> lines) {
        List<SourceLine> rest = new ArrayList<>();
        for (SourceLine line : lines) {
            String text = Plain.printable(line.text().replace('\t', ' '))
                    .replaceFirst("(?i)^ *(;+|//+|#+ |%+ |```.*|comment([-_]end)? *: *$)", "")
                    .strip();
            if (text.chars().anyMatch(Character::isLetterOrDigit)) {
                rest.add(line.with(text));
            }
        }
        String author = take(AUTHOR, rest)
                .or(() -> take(COPYRIGHT, new ArrayList<>(rest)))
                .orElse("");
        String title = take(TITLE, rest).orElseGet(() -> bareTitle(rest));
        return new Credits(title, author, rest);
    }

    /** It is the first line, such as a number, and a name in quotes on the next. A comment is no title. */
    private static String bareTitle(List<SourceLine> lines) {
        Optional<String> first = take(UNKEYED, lines.subList(0, Math.min(1, lines.size())));
        if (first.isEmpty()) {
            return "";
        }
        String title = QUOTED.matcher(first.get()).matches() ? first.get().replaceAll("^.|.$", "") : first.get();
        Optional<String> name = title.matches("\\D{0,20}\\d{1,9}")
                ? take(QUOTED, lines.subList(0, Math.min(1, lines.size())))
                : Optional.empty();
        return name.map(words -> title + ": " + words).orElse(title);
    }

    /** Removes the first line that matches with a value short enough for a name, and returns that value. */
    private static Optional<String> take(Pattern pattern, List<SourceLine> lines) {
        for (int at = 0; at < lines.size(); at++) {
            Matcher line = pattern.matcher(lines.get(at).text());
            if (line.matches() && PackIndex.NAME.clean(line.group(1)).isPresent()) {
                lines.remove(at);
                return Optional.of(line.group(1));
            }
        }
        return Optional.empty();
    }
}
