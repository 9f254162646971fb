package org.gemcade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A player with no keys is never told of one. */
class TouchWordsTest {
    /** A phrase's key, or a choice of two, followed by a key's name as its argument. */
    private static final Pattern CALL = Pattern.compile("(\"[\\w.]+\"(?: : \"[\\w.]+\")?),\\s*Text\\.of\\(\"key\\.");

    private static final Pattern PHRASE = Pattern.compile("\"((?!key\\.)\\w+\\.[\\w.]+)\"");

    /** Two players at one screen need a keyboard. */
    private static final Set<String> FOR_KEYBOARDS = Set.of("gems.keys.two");

    @Test
    void everyPhraseThatNamesAKeyHasATouchFormThatDoesNot() throws IOException {
        ResourceBundle touch = ResourceBundle.getBundle("org.gemcade.touch");
        Set<String> keyed = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/org/gemcade"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*gemcade.(engine|games).*\\.java"))
                    .toList()) {
                for (MatchResult call :
                        CALL.matcher(Files.readString(file)).results().toList()) {
                    PHRASE.matcher(call.group(1)).results().forEach(key -> keyed.add(key.group(1)));
                }
            }
        }
        keyed.removeAll(FOR_KEYBOARDS);

        assertThat(keyed)
                .contains("maze.lesson.reveal", "gems.keys", "map.keys")
                .allMatch(touch::containsKey);
    }
}
