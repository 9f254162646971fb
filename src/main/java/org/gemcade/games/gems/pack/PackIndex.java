package org.gemcade.games.gems.pack;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.io.ValueRule;

/**
 * What a pack says of itself, in its file {@value #FILE}. An empty string stands for what it does not say.
 *
 * @param notes lines of free text, such as credits and terms
 * @param entries its levels, in the order of play
 */
public record PackIndex(String title, String author, List<String> notes, List<Entry> entries) {
    /** Its name in a pack. No level has this extension, so a version that knows no packs plays the folder too. */
    public static final String FILE = "pack.ini";

    /** The most levels in a pack. */
    public static final int MAX_LEVELS = 1000;

    /** The most lines of notes. */
    public static final int MAX_NOTES = 10_000;

    /** What a title, an author, a world's name or a file's name takes. */
    public static final ValueRule NAME = ValueRule.text(200);

    /** What a line of notes takes. */
    public static final ValueRule NOTE = ValueRule.text(1000);

    /** The index of levels that have none. */
    public static final PackIndex NONE = new PackIndex("", "", List.of(), List.of());

    /** The version of its format. */
    public static final int FORMAT = 1;

    /**
     * One level.
     *
     * @param file the name of the level's file, which lies beside the index
     * @param world the name of the world that it is in
     * @param proof the name of a replay file that wins it
     */
    public record Entry(String file, String world, String proof) {}

    /**
     * Reads an index.
     *
     * @throws FormatException if the text is none; the message names the line and the cause
     */
    public static PackIndex parse(String text) {
        return IndexReader.read(text);
    }

    /** Returns this index with other levels. */
    public PackIndex withEntries(List<Entry> others) {
        return new PackIndex(title, author, notes, List.copyOf(others));
    }

    /** Returns the names of the files that it lists: levels and proofs. */
    public List<String> files() {
        return entries.stream()
                .flatMap(entry -> Stream.of(entry.file(), entry.proof()))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toList());
    }

    /** Tells whether an index can list a file by its name. With no separator in one, it cannot point outside its pack. */
    public static boolean canList(String name) {
        return name.matches("[^./\\\\:\"][^/\\\\:\"]*") && NAME.clean(name).equals(Optional.of(name));
    }
}
