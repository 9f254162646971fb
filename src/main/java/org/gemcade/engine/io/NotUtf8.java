package org.gemcade.engine.io;

import java.util.Optional;
import org.gemcade.engine.draw.Text;

/** Says what a file that has been refused is, if its first bytes show that it is no UTF-8 text. */
public final class NotUtf8 {
    /** What is said of text in another encoding. */
    static final Text OTHER_ENCODING = Text.of("error.encoding");

    private static final int SAMPLE_BYTES = 4096;

    /** Tab, line feed, form feed, return, the end-of-file mark of DOS, and escape. */
    private static final String CONTROLS_IN_TEXT = "\t\n\f\r\u001A\u001B";

    private NotUtf8() {}

    /** Returns the cause for a zip archive, UTF-16 or binary data; empty for what may be text of one byte to a letter. */
    public static Optional<Text> cause(byte[] bytes) {
        if (startsWith(bytes, 'P', 'K', 3, 4) || startsWith(bytes, 'P', 'K', 5, 6)) {
            return Optional.of(Text.of("error.zip"));
        }
        if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF) || isUtf16(bytes, 0) || isUtf16(bytes, 1)) {
            return Optional.of(OTHER_ENCODING);
        }
        for (int i = 0; i < Math.min(bytes.length, SAMPLE_BYTES); i++) {
            if (!isText(bytes[i])) {
                return Optional.of(Text.of("error.binary"));
            }
        }
        return Optional.empty();
    }

    /** Without its mark, UTF-16 shows by a zero beside most letters. {@code high} is the zero's place in a pair. */
    private static boolean isUtf16(byte[] bytes, int high) {
        int pairs = Math.min(bytes.length, SAMPLE_BYTES) / 2;
        int letters = 0;
        for (int pair = 0; pair < pairs; pair++) {
            if (bytes[2 * pair + high] == 0) {
                if (!isText(bytes[2 * pair + 1 - high])) {
                    return false;
                }
                letters++;
            }
        }
        return 2 * letters > pairs;
    }

    private static boolean isText(byte value) {
        return (value & 0xFF) >= ' ' || CONTROLS_IN_TEXT.indexOf(value) >= 0;
    }

    private static boolean startsWith(byte[] bytes, int... mark) {
        for (int i = 0; i < mark.length; i++) {
            if (i == bytes.length || bytes[i] != (byte) mark[i]) {
                return false;
            }
        }
        return true;
    }
}
