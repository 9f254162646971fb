package org.gemcade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.io.PhraseFile;
import org.gemcade.engine.io.Translations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds the files of every language to the English ones. */
class TranslationsTest {
    static final List<String> LANGUAGES = Translations.LANGUAGES;

    private static final Path RESOURCES = Path.of("src/main/resources");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");
    private static final Pattern PLURAL = Pattern.compile("\\{(\\d)\\|[^{|}]*\\|[^{|}]*}");
    private static final Pattern KEY_IN_SOURCE =
            Pattern.compile("\"((?:ui|launcher|editor|lobby)\\.[\\w.-]*\\w)\"(?! \\+)");

    @ParameterizedTest
    @FieldSource("LANGUAGES")
    void theLibraryHasEveryPhraseOnceWithTheSamePlaceholders(String language) throws IOException {
        Map<String, String> translation =
                read(RESOURCES.resolve("org/gemcade/translation_" + language + ".properties"));
        Map<String, String> english = new HashMap<>();
        for (Path file : files(RESOURCES, ".*/(phrases|touch|errors)\\.properties")) {
            String bundle = RESOURCES
                    .relativize(file)
                    .toString()
                    .replaceAll("[/\\\\]", ".")
                    .replace(".properties", "");
            read(file).forEach((key, phrase) -> {
                String own = Translations.keyOf(bundle, key, true, translation::containsKey)
                        .orElse(key);
                assertThat(english.put(own, phrase))
                        .as("another bundle's phrase under " + own)
                        .isNull();
            });
        }
        // LanguagesTest holds these to the levels.
        translation.keySet().removeIf(key -> key.startsWith("gems/gems.level."));

        assertAlike(english, translation);
    }

    @ParameterizedTest
    @FieldSource("LANGUAGES")
    void theWindowsAndPagesHaveEveryPhraseWithTheSamePlaceholders(String language) throws IOException {
        List<Path> bundles = new ArrayList<>(applicationBundles());
        bundles.add(Path.of("src/main/web/lang/page.properties"));
        assertThat(bundles).hasSize(5);
        for (Path file : bundles) {
            String name = file.getFileName().toString().replace(".", "_" + language + ".");
            assertAlike(read(file), read(file.resolveSibling(name)));
        }
    }

    @Test
    void everyKeyThatTheApplicationNamesHasAPhrase() throws IOException {
        Set<String> known = new TreeSet<>();
        for (Path file : applicationBundles()) {
            known.addAll(read(file).keySet());
        }
        List<String> named = new ArrayList<>();
        for (Path file : files(Path.of("src/main/java"), ".*/(app|client)/.*\\.java")) {
            KEY_IN_SOURCE.matcher(Files.readString(file)).results().forEach(key -> named.add(key.group(1)));
        }

        assertThat(named).isNotEmpty().isSubsetOf(known);
    }

    private static List<Path> applicationBundles() throws IOException {
        return files(RESOURCES, ".*/app/text/[a-z]+\\.properties");
    }

    private static void assertAlike(Map<String, String> english, Map<String, String> translation) {
        assertThat(translation.keySet()).hasSameElementsAs(english.keySet());
        english.forEach((key, phrase) -> {
            String translated = translation.get(key);
            assertThat(arguments(translated)).as(key).isEqualTo(arguments(phrase));
            assertThat(translated.isEmpty()).as(key + " is empty").isEqualTo(phrase.isEmpty());
            for (String words : List.of(phrase, translated)) {
                String plain = PLURAL.matcher(PLACEHOLDER.matcher(words).replaceAll(""))
                        .replaceAll("");
                assertThat(plain).as(key).doesNotContainPattern("\\{\\d");
            }
        });
    }

    private static Set<String> arguments(String phrase) {
        return PLACEHOLDER
                .matcher(phrase)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }

    /** Swing reads a file as {@link Properties}, and a browser by lines from a script's template, so all must agree. */
    private static Map<String, String> read(Path file) throws IOException {
        String text = Files.readString(file);
        Properties properties = new Properties();
        properties.load(new StringReader(text));
        Map<String, String> phrases = new HashMap<>(PhraseFile.parse(text));

        assertThat(phrases).as(file.toString()).isEqualTo(properties);
        assertThat(text).doesNotContain("\\", "${");
        assertThat(text.lines().filter(line -> !line.isEmpty() && !line.startsWith("#")))
                .as("the lines of " + file)
                .hasSize(phrases.size());
        return phrases;
    }

    private static List<Path> files(Path root, String pattern) throws IOException {
        try (Stream<Path> tree = Files.walk(root)) {
            return tree.filter(file -> file.toString().replace('\\', '/').matches(pattern))
                    .toList();
        }
    }
}
