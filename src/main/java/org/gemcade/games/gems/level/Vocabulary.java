package org.gemcade.games.gems.level;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.world.Kind;

/** The words with which a level says what a letter of its own stands for, such as {@code red key on ice}. */
final class Vocabulary {
    /** A stack, and the clean way to say it. */
    record Meaning(String words, CellStack stack) {}

    private static final Set<String> FILLERS = Set.of("a", "an", "the", "plain", "");

    /** By their words in alphabetical order, so that {@code left conveyor} is {@code conveyor left}. */
    private final Map<String, Meaning> meanings = new HashMap<>();

    /** Knows the built-in kinds and a host's, whose names win. */
    Vocabulary(List<Kind> hostsOwn) {
        BuiltInKinds.BY_NAME.forEach((name, kind) -> add(name, CellStack.of(kind)));
        add("start", CellStack.start(1));
        add("second start", CellStack.start(2));
        hostsOwn.forEach(kind -> add(kind.name(), CellStack.of(kind)));
    }

    private void add(String name, CellStack stack) {
        meanings.put(sorted(name), new Meaning(name.replace('-', ' '), stack));
    }

    private static String sorted(String name) {
        return Stream.of(name.toLowerCase(Locale.ROOT).split("[\\s-]+"))
                .filter(word -> !FILLERS.contains(word))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    /**
     * Reads names that are joined by {@code on}, from the top down.
     *
     * @throws FormatException if a name is unknown, or two things cannot share a cell
     */
    Meaning read(String words) {
        List<String> names = List.of(words.strip().split("(?i)\\son\\s", -1));
        Meaning below = find(names.get(names.size() - 1));
        for (int i = names.size() - 2; i >= 0; i--) {
            Meaning above = find(names.get(i));
            String both = above.words() + " on " + below.words();
            below = new Meaning(
                    both,
                    above.stack()
                            .on(below.stack())
                            .orElseThrow(() -> new FormatException(Text.of("error.stack", Plain.quote(both)))));
        }
        return below;
    }

    private Meaning find(String name) {
        Meaning meaning = meanings.get(sorted(name));
        if (meaning == null) {
            throw new FormatException(Text.of("error.kind", Plain.quote(name.strip()), suggestions(sorted(name))));
        }
        return meaning;
    }

    /** Offers the names that share the most words with one that is unknown, which is all of them if none shares any. */
    private String suggestions(String unknown) {
        List<String> words = List.of(unknown.split(" ", -1));
        TreeMap<Long, Set<String>> byShared = new TreeMap<>();
        meanings.forEach((key, meaning) -> byShared.computeIfAbsent(
                        Stream.of(key.split(" ")).filter(words::contains).count(), shared -> new TreeSet<>())
                .add(meaning.words()));
        return String.join(", ", byShared.lastEntry().getValue());
    }
}
