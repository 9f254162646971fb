package org.gemcade.web.substitute;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The browser's regular expressions, for {@link Pattern} and {@link Matcher}. */
final class RegExp {
    private RegExp() {}

    /**
     * Spells out what the two languages mean differently: spaces, line ends and escaped signs. A possessive quantifier
     * becomes a plain one. The browser refuses the rest of what it lacks.
     */
    @JSBody(
            params = {"regex", "dotAll"},
            script = """
            var spaces = '\\\\t-\\\\r ', ends = '\\\\n\\\\r\\\\x85\\\\u2028\\\\u2029', inClass = false;
            return regex.replace(/\\\\[^]|[*+?]\\+|[^]/g, function(token) {
                if (token == '[' || token == ']') inClass = token == '[';
                if (token == '\\\\s') return inClass ? spaces : '[' + spaces + ']';
                if (/^\\\\\\W/.test(token)) return '\\\\u{' + token.charCodeAt(1).toString(16) + '}';
                if (inClass) return token;
                if (token == '\\\\S') return '[^' + spaces + ']';
                if (token == '.') return dotAll ? '[^]' : '[^' + ends + ']';
                if (token == '$') return '(?=(?:\\\\r\\\\n|[' + ends + '])?$)';
                return token[1] == '+' ? token[0] : token;
            });
            """)
    static native String translate(String regex, boolean dotAll);

    @JSBody(
            params = {"match", "number"},
            script = "return match[number] === undefined ? null : match[number];")
    static native @Nullable String group(JSObject match, int number);

    @JSBody(
            params = {"source", "flags"},
            script = "return new RegExp(source, flags);")
    static native JSObject compile(String source, String flags);

    @JSBody(
            params = {"regex", "text", "start"},
            script = "regex.lastIndex = start; return regex.exec(text);")
    static native @Nullable JSObject exec(JSObject regex, String text, int start);

    @JSBody(params = "match", script = "return match.index;")
    static native int index(JSObject match);

    @JSBody(
            params = {"text", "regex", "replacement"},
            script = "return text.replace(regex, replacement);")
    static native String replace(String text, JSObject regex, String replacement);
}
