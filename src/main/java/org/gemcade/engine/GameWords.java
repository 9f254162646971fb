package org.gemcade.engine;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.ValueKind;
import org.gemcade.engine.io.ValueRule;

/**
 * What a game and its options are called, for choosers, forms and score tables.
 *
 * @since 0.2.0
 */
public final class GameWords {
    private final Game game;
    private final UnaryOperator<String> phrases;

    /** Takes a game's phrases, as {@code Phrases.of(game, locale)} gives them: for each key its phrase, or else the key. */
    public GameWords(Game game, UnaryOperator<String> phrases) {
        this.game = game;
        this.phrases = phrases;
    }

    /** Returns the game's full name. */
    public String title() {
        return phrase(game.id() + ".title").orElse(Plain.capitalised(game.id()));
    }

    /** Returns a name that is short enough to stand under its picture. */
    public String name() {
        return phrase(game.id() + ".name").orElseGet(this::title);
    }

    /** Returns what a front end's own button for one of the game's says. */
    public String label(Button button) {
        return phrases.apply("button." + button.name().toLowerCase(Locale.ROOT));
    }

    /** Returns what stands beside an option's control. */
    public String label(Option option) {
        return Plain.capitalised(phrases.apply(option.details().phrase()));
    }

    /** Returns what an option means, for someone who is to type it. */
    public String help(Option option) {
        return phrase(option.details().phrase() + ".help").orElseGet(() -> label(option));
    }

    /** Returns one of an option's presets, or its value in a {@link Setup}, as its control shows it. */
    public String value(Option option, String value) {
        return ownPhrase(option, value).orElseGet(() -> switch (kind(option, value)) {
            case WORD -> Plain.capitalised(value);
            case FLAG -> phrases.apply(value.equals(ValueRule.ON) ? "option.yes" : "option.no");
            case TIME -> Ticks.clock(Duration.ofSeconds(Long.parseLong(value)));
            case NUMBER, TEXT -> value;
        });
    }

    /** Returns the values of those wanted options that separate score tables, such as {@code 4 × 4, 2:00, lives 5}. */
    public String summary(Predicate<Option> wanted) {
        Setup setup = game.currentSetup();
        return setup.options().stream()
                .filter(option -> option.details().separatesScores() && option.appliesTo(setup))
                .filter(option -> option.details().rule().kind() != ValueKind.FLAG || setup.number(option) == 1)
                .filter(option -> !option.isLeftOutOf(setup))
                .filter(wanted)
                .map(option -> standingAlone(option, setup.get(option)))
                .map(this::withinSentence)
                .reduce((first, second) ->
                        Text.of("list", first, second).orElse("{0}, {1}").in(phrases))
                .orElse("");
    }

    /** German keeps the capitals of its nouns. */
    private String withinSentence(String words) {
        boolean kept = words.isEmpty() || phrases.apply("list.capitals").equals("yes");
        return kept ? words : Character.toLowerCase(words.charAt(0)) + words.substring(1);
    }

    /** Returns a value so that it is understood with no label beside it. */
    private String standingAlone(Option option, String value) {
        ValueKind kind = kind(option, value);
        boolean speaks = kind == ValueKind.WORD
                || kind == ValueKind.TIME
                || ownPhrase(option, value).isPresent();
        if (speaks) {
            return value(option, value);
        }
        return kind == ValueKind.FLAG ? label(option) : label(option) + " " + value;
    }

    private Optional<String> ownPhrase(Option option, String value) {
        String key = option.details().phrase();
        return phrase(key + "." + value)
                .or(() -> phrase(key + ".any")
                        .filter(any -> kind(option, value) != ValueKind.WORD)
                        .map(any -> Text.of(key + ".any", value).in(phrases)));
    }

    private static ValueKind kind(Option option, String value) {
        ValueRule rule = option.details().rule();
        return rule.words().contains(value) ? ValueKind.WORD : rule.kind();
    }

    private Optional<String> phrase(String key) {
        return Optional.of(phrases.apply(key)).filter(phrase -> !phrase.equals(key));
    }
}
