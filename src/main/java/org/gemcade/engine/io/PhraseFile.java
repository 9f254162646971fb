package org.gemcade.engine.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads one of Gemcade's own files of phrases, which keep to comments and plain lines of {@code key=phrase}. In a browser,
 * {@code Properties} would keep only the low byte of each character.
 */
public final class PhraseFile {
    private PhraseFile() {}

    /** Returns the phrases in a resource by their keys; none if there is no such resource. */
    public static Map<String, String> read(Class<?> anchor, String name) {
        try (InputStream in = ResourceFile.open(anchor, name)) {
            return parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException missing) {
            return Map.of();
        }
    }

    /** Returns the phrases in a file's text by their keys. */
    public static Map<String, String> parse(String text) {
        Map<String, String> phrases = new HashMap<>();
        for (String line : Plain.lines(text)) {
            int sign = line.indexOf('=');
            if (sign > 0 && !line.startsWith("#")) {
                phrases.put(line.substring(0, sign), line.substring(sign + 1));
            }
        }
        return Map.copyOf(phrases);
    }
}
