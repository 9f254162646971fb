package org.gemcade.games.gems.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.ValueRule;

/** Reads a {@link PackIndex} line by line. */
final class IndexReader {
    private final Map<String, String> settings = new HashMap<>();
    private final List<String> notes = new ArrayList<>();
    private final List<PackIndex.Entry> entries = new ArrayList<>();
    private String world = "";
    private int number;

    private IndexReader() {}

    static PackIndex read(String text) {
        IndexReader reader = new IndexReader();
        Plain.lines(text)
                .forEach(line -> reader.take(line.replace('\u00A0', ' ').strip()));
        return new PackIndex(
                reader.settings.getOrDefault("title", ""),
                reader.settings.getOrDefault("author", ""),
                List.copyOf(reader.notes),
                List.copyOf(reader.entries));
    }

    private void take(String line) {
        number++;
        if (line.isEmpty() || line.startsWith("//")) {
            return;
        }
        int colon = line.indexOf(':');
        if (colon < 0) {
            throw fault("error.noKey", Plain.quote(line));
        }
        String key = line.substring(0, colon).strip().toLowerCase(Locale.ROOT);
        String value = line.substring(colon + 1);
        switch (key) {
            case "format" -> checkFormat(Long.parseLong(clean(ValueRule.number(1, Integer.MAX_VALUE), key, value)));
            case "title", "author" -> {
                if (settings.put(key, clean(PackIndex.NAME, key, value)) != null) {
                    throw fault("error.twice", Plain.quote(key));
                }
            }
            case "note" -> add(notes, clean(PackIndex.NOTE, key, value), PackIndex.MAX_NOTES, "error.manyNotes");
            case "world" -> world = clean(PackIndex.NAME, key, value);
            case "level" ->
                add(
                        entries,
                        new PackIndex.Entry(file(key, value), world, ""),
                        PackIndex.MAX_LEVELS,
                        "error.manyLevels");
            case "proof" -> addProof(file(key, value));
            default -> throw fault("error.key", Plain.quote(key), "format, title, author, note, world, level, proof");
        }
    }

    private void checkFormat(long format) {
        if (format > PackIndex.FORMAT) {
            throw FormatException.newerFormat(number, Text.of("error.newerPack", format, PackIndex.FORMAT));
        }
    }

    private <T> void add(List<T> list, T element, int most, String tooManyKey) {
        if (list.size() == most) {
            throw fault(tooManyKey, most);
        }
        list.add(element);
    }

    private void addProof(String file) {
        if (entries.isEmpty() || !entries.get(entries.size() - 1).proof().isEmpty()) {
            throw fault("error.proof");
        }
        PackIndex.Entry level = entries.remove(entries.size() - 1);
        entries.add(new PackIndex.Entry(level.file(), level.world(), file));
    }

    private String file(String key, String value) {
        String name = clean(PackIndex.NAME, key, value).replace("\"", "").strip();
        if (!PackIndex.canList(name)) {
            throw fault("error.takes", Plain.quote(key), Text.of("error.fileName"), Plain.quote(name));
        }
        return name;
    }

    private String clean(ValueRule rule, String key, String value) {
        return rule.clean(value).orElseThrow(() -> new FormatException(number, rule.refusal(key, value)));
    }

    private FormatException fault(String key, Object... arguments) {
        return new FormatException(number, Text.of(key, arguments));
    }
}
