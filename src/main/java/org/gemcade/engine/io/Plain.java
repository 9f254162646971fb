package org.gemcade.engine.io;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Small steps shared by the readers of plain text. */
public final class Plain {
    static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final int MAX_QUOTED_CHARS = 40;

    private Plain() {}

    /** Splits text into lines, whichever system ended them, without the mark that Notepad puts first. */
    public static List<String> lines(String text) {
        String body = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        return List.of(body.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1));
    }

    /** Reads a whole number, or returns empty if the text is none. */
    public static OptionalLong number(String text) {
        try {
            return OptionalLong.of(Long.parseLong(text));
        } catch (NumberFormatException notANumber) {
            return OptionalLong.empty();
        }
    }

    /** Reads a whole number within bounds, or returns empty if the text is none. */
    public static OptionalInt number(String text, int least, int most) {
        OptionalLong number = number(text);
        boolean fits = number.isPresent() && number.getAsLong() >= least && number.getAsLong() <= most;
        return fits ? OptionalInt.of((int) number.getAsLong()) : OptionalInt.empty();
    }

    /** Reads a time written {@code 90}, {@code 90 s} or {@code 1:30} as seconds; empty if the text is none. */
    static OptionalLong seconds(String text) {
        if (text.matches("\\d{1,6}:[0-5]\\d")) {
            int colon = text.indexOf(':');
            return OptionalLong.of(
                    Long.parseLong(text.substring(0, colon)) * 60 + Long.parseLong(text.substring(colon + 1)));
        }
        return number(text.toLowerCase(Locale.ROOT).replaceFirst(" ?(s|sec|seconds?)$", ""));
    }

    /** Returns what sorts names as people do: whatever their case, and with {@code 2} before {@code 10}. */
    public static String sortKey(String name) {
        // Each number is padded with zeros, and then cut to nine digits.
        return name.toLowerCase(Locale.ROOT)
                .replaceAll("\\d{1,9}", "/00000000$0/")
                .replaceAll("/0*(\\d{9})/", "$1");
    }

    /** Quotes a user's text for a message: short, and {@linkplain #printable printable}. */
    public static String quote(String text) {
        boolean tooLong = text.codePointCount(0, text.length()) > MAX_QUOTED_CHARS;
        return "'" + printable(tooLong ? text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED_CHARS)) + "..." : text)
                + "'";
    }

    /** Spells out the characters that a terminal would obey or hide, as {@code U+001B}. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
                shown.append("U+")
                        .append(Integer.toHexString(0x10000 + c).substring(1).toUpperCase(Locale.ROOT));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** Returns text with a capital at its start. */
    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
