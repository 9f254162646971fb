package org.gemcade.games.gems.level;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.Internal;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.BadValue;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.world.Kind;
import org.jspecify.annotations.Nullable;

/** What each letter of a level stands for. Immutable: a host adds its own kinds to a copy, and no other game sees them. */
public final class Legend {
    static final char FLOOR = 'o';
    static final char WALL = 'x';
    static final char GEM = 'g';
    static final char START = 'p';
    static final char SECOND_START = '2';

    /** Floor, starts, other spellings, and the signs that the format itself uses. */
    private static final String RESERVED = "op2.-#,;:/\"";

    private static final Legend STANDARD = new Legend(
            letters(
                    "o floor, x wall, t teleporter, d door, i ice, s spikes",
                    "g gem, h heart, k key, e extra-time, z freeze",
                    "m patroller, < patroller-left, > patroller-right, ^ patroller-up, v patroller-down",
                    "y patroller-up-left, u patroller-up-right, b patroller-down-left, n patroller-down-right",
                    "c chaser, r roamer, a ambusher"),
            null,
            Map.of());

    /** They count in format 2 alone, so that a file which format 1 refuses is not misread. */
    private static final Map<Character, CellStack> ADDED_IN_FORMAT_2 =
            Map.copyOf(letters("$ crate, * target, _ plate, | gate, ~ crumbling-floor, ! power-crystal"));

    private final Map<Character, CellStack> stacks;
    /** In a level's legend, the one that the level was read with. */
    private final @Nullable Legend base;
    /** The level's own letters, and the words for each. */
    private final Map<Character, String> named;

    private Legend(Map<Character, CellStack> stacks, @Nullable Legend base, Map<Character, String> named) {
        this.stacks = new HashMap<>(stacks);
        this.stacks.put(START, CellStack.start(1));
        this.stacks.put(SECOND_START, CellStack.start(2));
        this.base = base;
        this.named = named;
    }

    private static Map<Character, CellStack> letters(String... lines) {
        Map<Character, CellStack> stacks = new HashMap<>();
        for (String entry : String.join(", ", lines).split(", ", -1)) {
            stacks.put(entry.charAt(0), CellStack.of(BuiltInKinds.named(entry.substring(2))));
        }
        return stacks;
    }

    /** Returns the built-in letters. */
    public static Legend standard() {
        return STANDARD;
    }

    /**
     * Returns this legend with a letter added or given a new meaning. Capitals read as small letters.
     *
     * @throws IllegalArgumentException if the letter is a space, invisible, or one of {@code o p 2 . - # , ; : / "}
     */
    public Legend with(char letter, Kind kind) {
        Map<Character, CellStack> more = new HashMap<>(base().stacks);
        more.put(free(letter), CellStack.of(Objects.requireNonNull(kind)));
        return new Legend(more, null, Map.of());
    }

    /**
     * Returns what a letter stands for, in any of its spellings: of a stack, the uppermost kind. A start stands for the
     * ground that it is on.
     */
    public Optional<Kind> kind(char letter) {
        return stack(letter).map(CellStack::top);
    }

    /**
     * Returns all that a letter stands for, in any of its spellings.
     *
     * @hidden
     */
    @Internal
    public Optional<CellStack> stack(char letter) {
        return Optional.ofNullable(stacks.get(clean(letter)));
    }

    /**
     * Returns this legend with the built-in letters of format 2, but for those that a host has taken.
     *
     * @hidden
     */
    @Internal
    public Legend inFormat2() {
        Map<Character, CellStack> more = new HashMap<>(ADDED_IN_FORMAT_2);
        more.putAll(stacks);
        return new Legend(more, base(), named);
    }

    /**
     * Returns this legend, in format 2, with a letter of a level's own for some words, such as {@code gem on ice}.
     *
     * @throws IllegalArgumentException if the letter cannot be had or the words mean nothing, with a message fit to show
     * @hidden
     */
    @Internal
    public Legend naming(char letter, String words) {
        char small = free(letter);
        if (named.containsKey(small)) {
            throw new FormatException(Text.of("error.letterTwice", Plain.quote(String.valueOf(small))));
        }
        List<Kind> hostsOwn = new ArrayList<>();
        new TreeMap<>(base().stacks).forEach((sign, stack) -> {
            if (!stack.equals(STANDARD.stacks.get(sign))) {
                hostsOwn.add(stack.top());
            }
        });
        Vocabulary.Meaning meaning = new Vocabulary(hostsOwn).read(words);
        Map<Character, CellStack> more = new HashMap<>(inFormat2().stacks);
        more.put(small, meaning.stack());
        Map<Character, String> all = new TreeMap<>(named);
        all.put(small, meaning.words());
        return new Legend(more, base(), Collections.unmodifiableMap(all));
    }

    /**
     * Returns a level's own letters in order, with the clean words for each.
     *
     * @hidden
     */
    @Internal
    public Map<Character, String> named() {
        return named;
    }

    /** Returns the legend that a level was read with, before the level added to it. */
    Legend base() {
        return base == null ? this : base;
    }

    /** Tells whether a clean letter of this legend has its meaning only in format 2. */
    boolean needsFormat2(char letter) {
        return named.containsKey(letter) || !base().stacks.containsKey(letter);
    }

    /** Returns the clean letters, in order. */
    String letters() {
        return stacks.keySet().stream().sorted().map(String::valueOf).collect(Collectors.joining());
    }

    private static char free(char letter) {
        char small = Character.toLowerCase(letter);
        if (RESERVED.indexOf(small) >= 0 || Character.isSpaceChar(small) || Character.isISOControl(small)) {
            throw new BadValue(Text.of("error.reserved", Plain.quote(String.valueOf(letter))));
        }
        return small;
    }

    /**
     * Returns the spelling of a letter that a saved level uses.
     *
     * @hidden
     */
    @Internal
    public static char clean(char letter) {
        return switch (letter) {
            case '.', '-' -> FLOOR;
            case '#' -> WALL;
            default -> Character.toLowerCase(letter);
        };
    }
}
