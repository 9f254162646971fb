package org.gemcade.app.editor.draft;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.games.gems.level.CellStack;

/** Finds letters for what one change puts on a board. A letter that is in use keeps its meaning. */
final class LetterPicker {
    /** No built-in letter is among them, and the easiest to read and type come first. */
    private static final String KEYBOARD = "13456789qwfjl0@%&+?()[]{}";

    private static final char GREEK_ALPHA = '\u03B1';

    private final Board board;
    private final Map<Character, Letters.Meaning> own;

    /** How many cells have each letter. A board is counted only if need be. */
    private final Map<Character, Integer> counts = new HashMap<>();

    LetterPicker(Board board) {
        this.board = board;
        own = new TreeMap<>(board.letters().own());
    }

    /** Returns the board's letters with those picked since. */
    Letters letters() {
        return new Letters(own);
    }

    /** Returns a letter for a stack; {@code wish} is one that it has elsewhere. Empty if there are far too many. */
    Optional<Character> letterFor(CellStack stack, char wish) {
        boolean paired = stack.tile().isPaired();
        Optional<Character> builtIn = Letters.builtInFor(stack);
        if (stack.equals(Brush.FLOOR.stack())) {
            return builtIn;
        }
        // A named teleporter is a pair of its own, which no third may join.
        Optional<Character> known = Stream.concat(Stream.of(wish), own.keySet().stream())
                .filter(letter -> !paired && means(letter, stack))
                .findFirst();
        Optional<Character> free = builtIn.filter(letter -> !own.containsKey(letter) || count(letter) == 0);
        if (known.isEmpty() && free.isPresent()) {
            own.remove(free.get());
            return free;
        }
        return paired ? twinFor(stack, wish) : known.map(this::take).or(() -> fresh(stack, wish));
    }

    /** Returns the letter of a teleporter that lacks its twin, or else a new one. */
    Optional<Character> twinFor(CellStack stack, char wish) {
        return single(stack).map(this::take).or(() -> fresh(stack, wish));
    }

    /** Returns the named letter of a stack that an odd number of cells have. */
    private Optional<Character> single(CellStack stack) {
        return own.keySet().stream()
                .filter(letter -> means(letter, stack) && count(letter) % 2 == 1)
                .findFirst();
    }

    /** Returns a letter that no cell has, by preference one that means nothing else either. */
    Optional<Character> fresh(CellStack stack, char wish) {
        if (own.size() >= Letters.MAX_OWN) {
            own.keySet().removeIf(letter -> count(letter) == 0);
        }
        Stream<Character> unnamed = (wish + KEYBOARD)
                .chars()
                .mapToObj(sign -> (char) sign)
                .filter(letter -> means(letter, stack)
                        || (!own.containsKey(letter)
                                && Letters.NONE.meaning(letter).isEmpty()));
        Stream<Character> any = IntStream.concat(
                        KEYBOARD.chars(),
                        IntStream.range(GREEK_ALPHA, Character.MIN_SURROGATE).filter(Character::isLowerCase))
                .mapToObj(sign -> (char) sign);
        Optional<Character> found = Stream.concat(unnamed, any)
                .filter(letter -> count(letter) == 0)
                .findFirst()
                .filter(letter -> own.size() < Letters.MAX_OWN);
        found.ifPresent(letter -> own.put(letter, new Letters.Meaning(Stacks.words(stack), stack)));
        return found.map(this::take);
    }

    /** Takes note that a letter is in use, so that no other stack gets it. */
    private char take(char letter) {
        counts.put(letter, count(letter) + 2);
        return letter;
    }

    private boolean means(char letter, CellStack stack) {
        Letters.Meaning meaning = own.get(letter);
        return meaning != null && meaning.stack().equals(stack);
    }

    private int count(char letter) {
        return counts.computeIfAbsent(letter, board::count);
    }
}
