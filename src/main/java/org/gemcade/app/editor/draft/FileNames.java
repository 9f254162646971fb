package org.gemcade.app.editor.draft;

import java.text.Normalizer;
import java.util.Locale;
import org.gemcade.engine.io.Plain;

/** Names for the files of levels and packs. */
public final class FileNames {
    private static final int MAX_NAME_CHARS = 40;

    private FileNames() {}

    /** Returns a title as the start of a file's name that every system and zip can hold, such as {@code thin-ice}. */
    public static String stem(String title) {
        String words = Normalizer.normalize(title, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{M}']", "")
                .replaceAll("[^a-z0-9]+", " ")
                .strip();
        String stem = words.substring(0, Math.min(MAX_NAME_CHARS, words.length()))
                .strip()
                .replace(' ', '-');
        // A folder's README is no level, and Windows keeps some names for devices.
        boolean isReserved = stem.matches("(readme|licen[cs]e).*|con|prn|aux|nul|(com|lpt)\\d");
        return stem.isEmpty() ? "level" : isReserved ? "level-" + stem : stem;
    }

    /** Returns a file's name without its extension, fit to show. */
    public static String bare(String name) {
        return Plain.printable(name.replaceFirst("(?<=.)\\.[^.]*$", ""));
    }
}
