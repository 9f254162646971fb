package org.gemcade.web.substitute;

import java.util.ArrayList;
import java.util.List;

/** The part of Java's {@code Pattern} that the games use, on the browser's own regular expressions. */
public final class Pattern {
    private static final int DOTALL = 32;

    private final String source;
    private final String flags;

    private Pattern(String source, String flags) {
        this.source = source;
        this.flags = flags;
    }

    /** Compiles an expression. */
    public static Pattern compile(String regex) {
        return compile(regex, 0);
    }

    /** Compiles an expression, which may start with {@code (?i)} or {@code (?s)}. The one option is {@code DOTALL}. */
    public static Pattern compile(String regex, int options) {
        if ((options & ~DOTALL) != 0) {
            throw new UnsupportedOperationException("The browser's patterns have no option but DOTALL");
        }
        boolean anyCase = regex.startsWith("(?i)");
        boolean dotAll = regex.startsWith("(?s)");
        String body = anyCase || dotAll ? regex.substring("(?i)".length()) : regex;
        return new Pattern(RegExp.translate(body, dotAll || options == DOTALL), anyCase ? "iu" : "u");
    }

    /** Tells whether all of a text matches. */
    public static boolean matches(String regex, CharSequence text) {
        return compile(regex).matcher(text).matches();
    }

    /** Returns a matcher for a text. */
    public Matcher matcher(CharSequence text) {
        return new Matcher(source, flags, text.toString());
    }

    /** Splits a text, and drops the empty parts at its end. */
    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    /** Splits a text, as {@link String#split(String, int)} does. */
    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        Matcher cuts = matcher(text);
        List<String> parts = new ArrayList<>();
        int from = 0;
        while ((limit <= 0 || parts.size() < limit - 1) && cuts.find()) {
            if (cuts.end() > 0) {
                parts.add(text.substring(from, cuts.start()));
                from = cuts.end();
            }
        }
        parts.add(text.substring(from));
        while (limit == 0
                && from > 0
                && !parts.isEmpty()
                && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
    }
}
