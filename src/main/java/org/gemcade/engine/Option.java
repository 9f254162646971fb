package org.gemcade.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.ValueKind;
import org.gemcade.engine.io.ValueRule;

/**
 * Declares one thing that can be chosen about a game. Setups, replays, the command line, the web element, option forms
 * and score tables all follow from it. Immutable: each {@code with} method returns a changed copy.
 *
 * <p>A name is small letters, digits and hyphens. Never change a default once the game is out: a replay or a score
 * table from before the option existed stands for it.
 *
 * @since 0.2.0
 */
public final class Option {
    private static final String RANDOM = "random";

    /** A form lists every number of a range up to this long, where no presets are given. */
    private static final int MAX_LISTED_NUMBERS = 100;

    /** {@code seed}: a number, for the same round every time. A game that declares it gets its {@link Game#seed()} from it. */
    public static final Option SEED = new Option(
                    "seed", ValueRule.number(Long.MIN_VALUE, Long.MAX_VALUE).or(RANDOM), RANDOM)
            .withSharedScores()
            .withoutControl();

    private final String name;
    private ValueRule rule;
    private String defaultValue;
    private List<String> presets = List.of();
    private String phrase;
    private String storedName;
    private Map<String, UnaryOperator<String>> spellings = Map.of();
    private Predicate<Setup> condition = setup -> true;
    private boolean sharesScores;
    private boolean isLater;

    private boolean hasControl = true;

    private Option(String name, ValueRule rule, Object defaultValue) {
        this.name = name;
        this.rule = rule;
        this.defaultValue = clean(name, defaultValue);
        phrase = name;
        storedName = name;
        spellings = andSpelling(name, typed -> typed);
    }

    /** Declares a whole number within bounds. */
    public static Option number(String name, int least, int most, int byDefault) {
        return new Option(name, ValueRule.number(least, most), byDefault);
    }

    /** Declares a time from one second up, typed as {@code 90} or {@code 1:30}. Its value is a number of seconds. */
    public static Option time(String name, int mostSeconds, int defaultSeconds) {
        return new Option(name, ValueRule.time(mostSeconds), defaultSeconds);
    }

    /** Declares a choice among words. */
    public static Option choice(String name, List<String> words, String byDefault) {
        return new Option(name, ValueRule.oneOf(words), byDefault);
    }

    /** Declares a yes or no, which is no by default. Its value is 1 or 0. */
    public static Option flag(String name) {
        return new Option(name, ValueRule.flag(), false);
    }

    /** Declares one line of text, which is empty by default. */
    public static Option text(String name, int mostCharacters) {
        return new Option(name, ValueRule.text(mostCharacters), "");
    }

    /**
     * Returns this option with a word that it takes besides its numbers, such as {@code none}.
     *
     * @hidden
     */
    @Internal
    public Option withWord(String word) {
        return with(copy -> copy.rule = rule.or(word));
    }

    /**
     * Returns this option with another default, such as one of its words.
     *
     * @hidden
     */
    @Internal
    public Option withDefault(Object value) {
        return with(copy -> copy.defaultValue = clean(name, value));
    }

    /** Returns this option with the values that a form offers. Without any, it offers all where they are few, or a field. */
    public Option withPresets(Object... values) {
        return with(copy -> copy.presets =
                Stream.of(values).map(value -> clean(name, value)).collect(Collectors.toList()));
    }

    /**
     * Returns this option with the key of its label's phrase, or with the label itself. A value is shown as the phrase
     * {@code KEY.VALUE}, else as {@code KEY.any} with the value for {@code {0}}, else as it is.
     */
    public Option withPhrase(String key) {
        return with(copy -> copy.phrase = key);
    }

    /** Returns this option with the name that it was released under. That is still taken, and replays and scores keep it. */
    public Option withOldName(String oldName) {
        return withSpelling(oldName, typed -> typed).with(copy -> copy.storedName = oldName);
    }

    /** Returns this option as one that does not separate score tables, such as a player's name. */
    public Option withSharedScores() {
        return with(copy -> copy.sharesScores = true);
    }

    /**
     * Returns this option with no place in forms. It can still be typed.
     *
     * @hidden
     */
    @Internal
    public Option withoutControl() {
        return with(copy -> copy.hasControl = false);
    }

    /** Returns this option as one that a form offers only while another option has some value. */
    public Option withCondition(Option other, Object value) {
        String needed = other.clean(other.name, value);
        return with(copy -> copy.condition = setup -> setup.get(other).equals(needed));
    }

    /**
     * Returns this option as one that a form offers except while another option has some value.
     *
     * @hidden
     */
    @Internal
    public Option withExclusion(Option other, Object value) {
        return with(
                copy -> copy.condition = withCondition(other, value).condition.negate());
    }

    /**
     * Returns this option with one more name, which beats the earlier ones. {@code meaning} turns what was typed
     * under it into a value, or into an empty string where it says nothing.
     *
     * @hidden
     */
    @Internal
    public Option withSpelling(String spelling, UnaryOperator<String> meaning) {
        return with(copy -> copy.spellings = andSpelling(spelling, meaning));
    }

    /**
     * Returns this option as one that a replay holds only when it is changed, since its game was out before it.
     *
     * @hidden
     */
    @Internal
    public Option asLater() {
        return with(copy -> copy.isLater = true);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the value that it has where none is given. */
    public String defaultValue() {
        return defaultValue;
    }

    /** Returns the values to offer in a list; none where a value is better typed. */
    public List<String> presets() {
        if (!presets.isEmpty()) {
            return List.copyOf(presets);
        }
        List<String> all = new ArrayList<>(rule.words());
        return switch (rule.kind()) {
            case WORD -> all;
            case TIME, TEXT -> List.of();
            case NUMBER, FLAG -> {
                if (rule.most() >= rule.least() + MAX_LISTED_NUMBERS) {
                    yield List.of();
                }
                for (long number = rule.least(); number <= rule.most(); number++) {
                    all.add(String.valueOf(number));
                }
                yield all;
            }
        };
    }

    /** Tells whether it has a place in forms. */
    public boolean hasControl() {
        return hasControl;
    }

    /** Tells whether a form offers it beside the other values of a setup; see {@link #withCondition}. */
    public boolean appliesTo(Setup setup) {
        return condition.test(setup);
    }

    /** Returns the most characters that a line of text may have; empty for any other sort of option. */
    public OptionalInt maxLength() {
        return rule.kind() == ValueKind.TEXT ? OptionalInt.of((int) rule.most()) : OptionalInt.empty();
    }

    /** Returns a value as a text field shows it: a time as {@code 1:30}, and anything else as it is. */
    public String asTyped(String value) {
        return rule.kind() == ValueKind.TIME && Plain.number(value).isPresent()
                ? Ticks.clock(Duration.ofSeconds(Long.parseLong(value)))
                : value;
    }

    /** Returns what may be typed for it, such as {@code a whole number from 1 to 99}. */
    public Text takes() {
        return rule.takes();
    }

    /**
     * Returns what front ends need to know besides.
     *
     * @hidden
     */
    @Internal
    public Details details() {
        return new Details(rule, phrase, List.copyOf(spellings.keySet()), !sharesScores);
    }

    /**
     * The parts of a declaration that only front ends read.
     *
     * @param spellings every name that it is taken under, its own first
     * @hidden
     */
    @Internal
    public record Details(ValueRule rule, String phrase, List<String> spellings, boolean separatesScores) {}

    /** Defaults do not count, so that a new option orphans no table. */
    boolean separatesScoresIn(Setup setup) {
        return !sharesScores && condition.test(setup) && !setup.get(this).equals(defaultValue);
    }

    /**
     * Tells whether it goes without saying in replays and titles: it came later, and is at its default.
     *
     * @hidden
     */
    @Internal
    public boolean isLeftOutOf(Setup setup) {
        return isLater && setup.get(this).equals(defaultValue);
    }

    String storedName() {
        return storedName;
    }

    /** Returns the value that some names and values give it, if they do. */
    Optional<String> valueIn(Map<String, String> typed) {
        Optional<String> value = Optional.empty();
        for (Map.Entry<String, UnaryOperator<String>> spelling : spellings.entrySet()) {
            String given = typed.get(spelling.getKey());
            if (given != null) {
                String meant = spelling.getValue().apply(given);
                boolean silent = meant.isEmpty() && !given.isEmpty();
                value = silent ? value : Optional.of(clean(spelling.getKey(), meant));
            }
        }
        return value;
    }

    /** A duration is rounded up to whole seconds. */
    String clean(String spelling, Object value) {
        String typed = value instanceof Duration time ? String.valueOf(Ticks.shownSeconds(time)) : value.toString();
        return rule.clean(typed).orElseThrow(() -> new FormatException(rule.refusal(spelling, typed)));
    }

    private Map<String, UnaryOperator<String>> andSpelling(String spelling, UnaryOperator<String> meaning) {
        if (!spelling.matches("[a-z][a-z0-9-]*")) {
            throw new IllegalArgumentException(
                    "An option's name is small letters, digits and hyphens, not " + Plain.quote(spelling));
        }
        Map<String, UnaryOperator<String>> more = new LinkedHashMap<>(spellings);
        more.put(spelling, meaning);
        return more;
    }

    /** Only a copy that nobody has seen yet is ever changed. */
    private Option with(Consumer<Option> change) {
        Option copy = new Option(name, rule, defaultValue);
        copy.presets = presets;
        copy.phrase = phrase;
        copy.storedName = storedName;
        copy.spellings = spellings;
        copy.condition = condition;
        copy.sharesScores = sharesScores;
        copy.isLater = isLater;

        copy.hasControl = hasControl;
        change.accept(copy);
        return copy;
    }

    /** Returns the name and what it takes, in English. */
    @Override
    public String toString() {
        return name + ": " + rule;
    }
}
