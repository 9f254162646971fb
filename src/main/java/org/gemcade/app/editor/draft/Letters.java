package org.gemcade.app.editor.draft;

import static org.gemcade.app.text.Wording.say;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Explained;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.level.CellStack;
import org.gemcade.games.gems.level.Legend;
import org.gemcade.games.gems.level.LetterLine;

/**
 * What a board's letters stand for. Immutable.
 *
 * @param own those that a file or the editor has named, which win over the built-in ones
 */
record Letters(Map<Character, Meaning> own) {
    /** A stack, and the words with which a file names it. */
    record Meaning(String words, CellStack stack) {}

    static final char FLOOR = 'o';
    static final Letters NONE = new Letters(Map.of());

    /** A draft may go some way past what a level can hold, and is told so. */
    static final int MAX_OWN = 4 * LetterLine.MAX_LETTERS;

    private static final Legend BUILT_IN = Legend.standard().inFormat2();
    private static final Map<CellStack, Character> BUILT_IN_LETTERS = new HashMap<>();

    static {
        for (char sign = '!'; sign <= '~'; sign++) {
            char letter = Legend.clean(sign);
            BUILT_IN.stack(letter).ifPresent(stack -> BUILT_IN_LETTERS.put(stack, letter));
        }
    }

    Letters {
        own = Collections.unmodifiableMap(new TreeMap<>(own));
    }

    /** Returns the letters that a legend names. */
    static Letters of(Legend legend) {
        Map<Character, Meaning> own = new HashMap<>();
        legend.named()
                .forEach((letter, words) ->
                        own.put(letter, new Meaning(words, legend.stack(letter).orElseThrow())));
        return new Letters(own);
    }

    static Optional<Character> builtInFor(CellStack stack) {
        return Optional.ofNullable(BUILT_IN_LETTERS.get(stack));
    }

    /** Returns what a letter stands for, in any of its spellings. */
    Optional<CellStack> meaning(char sign) {
        Meaning named = own.get(Legend.clean(sign));
        return named == null ? BUILT_IN.stack(sign) : Optional.of(named.stack());
    }

    /**
     * Returns these with the letter that a line's value names.
     *
     * @throws FormatException if it names none
     */
    Letters reading(String value) {
        Map<Character, Meaning> more = new HashMap<>(own);
        try {
            more.putAll(of(LetterLine.read(value, BUILT_IN)).own);
        } catch (IllegalArgumentException refused) {
            throw new FormatException(Explained.of(refused));
        }
        if (more.size() == own.size()) {
            throw new FormatException(say("editor.text.namedTwice", Plain.quote(value)));
        }
        if (more.size() > MAX_OWN) {
            throw new FormatException(Text.of("error.manyLetters", LetterLine.MAX_LETTERS));
        }
        return new Letters(more);
    }

    Letters only(Predicate<Character> wanted) {
        Map<Character, Meaning> kept = new HashMap<>(own);
        kept.keySet().removeIf(wanted.negate());
        return new Letters(kept);
    }

    /** Returns the last of those that are named, or 0. */
    char highest() {
        return own.keySet().stream().max(Character::compare).orElse('\0');
    }

    boolean needsFormat2(char letter) {
        return own.containsKey(letter) || Legend.standard().stack(letter).isEmpty();
    }

    /** Returns the lines that name them. */
    String toText() {
        return own.entrySet().stream()
                .map(entry -> LetterLine.write(entry.getKey(), entry.getValue().words()) + "\n")
                .collect(Collectors.joining());
    }
}
