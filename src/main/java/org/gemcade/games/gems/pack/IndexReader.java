package org.gemcade.games.gems.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gemcade.engine.FormatException;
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
            throw fault(
                    Plain.quote(line) + " has no key; write a line such as 'title: Our levels' or 'level: first.txt'");
        }
        String key = line.substring(0, colon).strip().toLowerCase(Locale.ROOT);
        String value = line.substring(colon + 1);
        switch (key) {
            case "format" -> checkFormat(Long.parseLong(clean(ValueRule.number(1, Integer.MAX_VALUE), key, value)));
            case "title", "author" -> {
                if (settings.put(key, clean(PackIndex.NAME, key, value)) != null) {
                    throw fault("'" + key + "' is given twice");
                }
            }
            case "note" -> add(notes, clean(PackIndex.NOTE, key, value), PackIndex.MAX_NOTES, "notes");
            case "world" -> world = clean(PackIndex.NAME, key, value);
            case "level" ->
                add(entries, new PackIndex.Entry(file(key, value), world, ""), PackIndex.MAX_LEVELS, "levels");
            case "proof" -> addProof(file(key, value));
            default ->
                throw fault("unknown key " + Plain.quote(key)
                        + "; the keys are format, title, author, note, world, level, proof");
        }
    }

    private void checkFormat(long format) {
        if (format > PackIndex.FORMAT) {
            throw FormatException.newerFormat(
                    number,
                    "format " + format + " is newer than this version of Gemcade, which reads packs of format "
                            + PackIndex.FORMAT);
        }
    }

    private <T> void add(List<T> list, T element, int most, String what) {
        if (list.size() == most) {
            throw fault("a pack has at most " + most + " " + what);
        }
        list.add(element);
    }

    private void addProof(String file) {
        if (entries.isEmpty() || !entries.get(entries.size() - 1).proof().isEmpty()) {
            throw fault("a 'proof:' belongs below its 'level:', and a level has only one");
        }
        PackIndex.Entry level = entries.remove(entries.size() - 1);
        entries.add(new PackIndex.Entry(level.file(), level.world(), file));
    }

    private String file(String key, String value) {
        String name = clean(PackIndex.NAME, key, value).replace("\"", "").strip();
        if (!PackIndex.canList(name)) {
            throw fault(
                    "'" + key + "' takes the name of a file beside " + PackIndex.FILE + ", not " + Plain.quote(name));
        }
        return name;
    }

    private String clean(ValueRule rule, String key, String value) {
        return rule.clean(value).orElseThrow(() -> new FormatException(number, rule.refusal(key, value)));
    }

    private FormatException fault(String cause) {
        return new FormatException(number, cause);
    }
}
