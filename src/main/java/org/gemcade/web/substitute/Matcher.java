package org.gemcade.web.substitute;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** The part of Java's {@code Matcher} that the games use. A call that it lacks fails the build. */
public final class Matcher {
    private final String source;
    private final String flags;
    private final String text;
    private @Nullable JSObject searcher;
    private @Nullable JSObject match;

    Matcher(String source, String flags, String text) {
        this.source = source;
        this.flags = flags;
        this.text = text;
    }

    /** Tells whether all of the text matches. */
    public boolean matches() {
        return look(RegExp.compile("(?:" + source + ")$", flags + "y"), 0);
    }

    /** Tells whether the start of the text matches. */
    public boolean lookingAt() {
        return look(RegExp.compile(source, flags + "y"), 0);
    }

    /** Finds the next match. */
    public boolean find() {
        if (searcher == null) {
            searcher = RegExp.compile(source, flags + "g");
        }
        return look(searcher, match == null ? 0 : end() > start() ? end() : end() + 1);
    }

    /** Returns a group of the last match, or null if it took no part. */
    public @Nullable String group(int number) {
        return RegExp.group(Objects.requireNonNull(match), number);
    }

    /** Returns where the last match starts. */
    public int start() {
        return RegExp.index(Objects.requireNonNull(match));
    }

    /** Returns where the last match ends. */
    public int end() {
        return start() + Objects.requireNonNull(group(0)).length();
    }

    /** Replaces every match. The replacement may name groups, as {@code $1}. */
    public String replaceAll(String replacement) {
        return RegExp.replace(text, RegExp.compile(source, flags + "g"), replacement.replace("$0", "$&"));
    }

    /** Replaces the first match. */
    public String replaceFirst(String replacement) {
        return RegExp.replace(text, RegExp.compile(source, flags), replacement.replace("$0", "$&"));
    }

    private boolean look(JSObject regex, int start) {
        match = RegExp.exec(regex, text, start);
        return match != null;
    }
}
