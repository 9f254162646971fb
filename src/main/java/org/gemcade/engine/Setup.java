package org.gemcade.engine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.SetupText;
import org.jspecify.annotations.Nullable;

/**
 * A game's declared options, each with a value. Immutable. The {@code with} methods throw {@link FormatException} for
 * a value that its option does not take, with a message fit to show.
 *
 * @since 0.2.0
 */
public final class Setup {
    private final List<Option> options;

    /** By name, in the order of the options. */
    private final Map<String, String> values;

    private Setup(List<Option> options, Map<String, String> values) {
        this.options = options;
        this.values = values;
    }

    /** Returns some options at their defaults, in the order that forms and help show them. */
    public static Setup of(Option... options) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Option option : options) {
            if (values.put(option.name(), option.defaultValue()) != null) {
                throw new IllegalArgumentException("The option '" + option.name() + "' is declared twice");
            }
        }
        return new Setup(List.of(options), values);
    }

    /** Returns the options. */
    public List<Option> options() {
        return options;
    }

    /** Returns the option with a name. */
    public Option option(String name) {
        return options.stream()
                .filter(option -> option.name().equals(name))
                .findFirst()
                .orElseThrow(() -> unknown(name));
    }

    /** Returns an option's value, in its clean form. */
    public String get(Option option) {
        String value = values.get(option.name());
        if (value == null) {
            throw unknown(option.name());
        }
        return value;
    }

    /** Returns the value of a number, a time in seconds, or a flag as 1 or 0. Where it may be a word, ask {@link #get} first. */
    public int number(Option option) {
        return Integer.parseInt(get(option));
    }

    /** Returns this setup with a value: a number, a boolean, a {@code Duration}, or text as a person would type it. */
    public Setup with(Option option, Object value) {
        Option own = option(option.name());
        Map<String, String> changed = new LinkedHashMap<>(values);
        changed.put(own.name(), own.clean(own.name(), value));
        return new Setup(options, changed);
    }

    /** Returns this setup with values as a person would type them, by the options' names, new or old. */
    public Setup with(Map<String, String> typed) {
        for (String name : typed.keySet()) {
            if (options.stream()
                    .noneMatch(option -> option.details().spellings().contains(name))) {
                throw unknown(name);
            }
        }
        Setup changed = this;
        for (Option option : options) {
            Optional<String> value = option.valueIn(typed);
            changed = value.isPresent() ? changed.with(option, value.get()) : changed;
        }
        return changed;
    }

    /** Returns this setup with the values of another, each checked against this one's own declarations. */
    public Setup with(Setup other) {
        return with(other.values);
    }

    /**
     * Returns a score table's key for a game of 0.1.0, whose keys have a form of their own.
     *
     * @param released the key as that release made it
     * @param covered the names of the options that it stands for; later ones are added where they separate scores
     * @hidden
     */
    @Internal
    public String scoreKey(String released, String... covered) {
        Map<String, String> later = stored(
                option -> option.separatesScoresIn(this) && !List.of(covered).contains(option.name()));
        return later.isEmpty() ? released : released + later;
    }

    /**
     * Returns an option's value, or its default where it does not apply.
     *
     * @hidden
     */
    @Internal
    public String inForce(Option option) {
        return option.appliesTo(this) ? get(option) : option.defaultValue();
    }

    OptionalLong seed() {
        return Plain.number(values.getOrDefault(Option.SEED.name(), ""));
    }

    /** Returns what a replay stores. It has a line of its own for the seed. */
    Map<String, String> recorded() {
        return stored(option -> isRecorded(option) && !option.isLeftOutOf(this));
    }

    /** Returns the setup that a replay stored. Other names are left alone: a game that wraps this one may have added them. */
    Setup withRecorded(Map<String, String> recorded) {
        Setup changed = this;
        for (Option option : options) {
            changed = isRecorded(option)
                    ? changed.with(option, option.valueIn(recorded).orElse(option.defaultValue()))
                    : changed;
        }
        return changed;
    }

    /** Returns what makes scores comparable, out of all that a game records. */
    Map<String, String> ranked(Map<String, String> recorded) {
        Map<String, String> ranked = new TreeMap<>(recorded);
        options.stream()
                .filter(option -> !option.separatesScoresIn(this))
                .forEach(option -> ranked.remove(option.storedName()));
        return ranked;
    }

    private Map<String, String> stored(Predicate<Option> wanted) {
        Map<String, String> stored = new TreeMap<>();
        options.stream().filter(wanted).forEach(option -> stored.put(option.storedName(), get(option)));
        return Collections.unmodifiableMap(stored);
    }

    private static boolean isRecorded(Option option) {
        return !option.name().equals(Option.SEED.name());
    }

    private FormatException unknown(String name) {
        return new FormatException(
                options.isEmpty()
                        ? Text.of("error.noOptions", Plain.quote(name))
                        : Text.of("error.option", Plain.quote(name), String.join(", ", values.keySet())));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Setup setup && values.equals(setup.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** Returns the values that differ from their defaults, such as {@code size=3 time=60}. */
    @Override
    public String toString() {
        return options.stream()
                .filter(option -> !get(option).equals(option.defaultValue()))
                .map(option -> SetupText.entry(option.name(), get(option)))
                .collect(Collectors.joining(" "));
    }
}
