package org.gemcade.games.gems.level;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.TextFiles;

/** A level's text as one word: {@code GL}, a version, a dash, and the text in zlib's format as URL-safe base 64. */
final class ShortText {
    private static final String VERSION = "1";

    /** Quotes and a full stop come with it out of a sentence. Every zlib stream of ours starts with eJ. */
    private static final Pattern START = Pattern.compile("[\\s\uFEFF\"'`\u201C\u2018<(>]{0,99}GL([0-9]{1,3})-(?=eJ)");

    private ShortText() {}

    static String of(String levelText) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(levelText.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "GL" + VERSION + "-" + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
    }

    /** Returns the level's text if this is a short text, and otherwise the text itself. */
    static String expanded(String text) {
        Matcher start = START.matcher(text);
        if (!start.lookingAt()) {
            return text;
        }
        if (!start.group(1).equals(VERSION)) {
            throw FormatException.newerFormat(1, Text.of("error.newer", Text.of("error.shortText")));
        }
        // Mail programs break long lines, and quote them with a sign that base 64 lacks.
        String digits = text.substring(start.end()).replaceAll("[^A-Za-z0-9_-]", "");
        // The stream knows its own end, so words after it do no harm once they decode.
        digits += "A".repeat(-digits.length() & 3);
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(digits)))) {
            return TextFiles.text(in, LevelSetting.MAX_MEGABYTES);
        } catch (IOException | IllegalArgumentException e) {
            throw new FormatException(Text.of("error.badShort"));
        }
    }
}
