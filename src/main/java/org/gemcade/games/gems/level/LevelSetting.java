package org.gemcade.games.gems.level;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.Internal;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.ValueRule;

/**
 * The {@code key: value} lines above a grid, in the order that they are written. Each checks and cleans its value.
 *
 * @hidden
 */
@Internal
public enum LevelSetting {
    FORMAT(ValueRule.number(1, Integer.MAX_VALUE)),
    TITLE(ValueRule.text(LevelSetting.MAX_TEXT_CHARS)),
    AUTHOR(ValueRule.text(LevelSetting.MAX_TEXT_CHARS)),
    LOOK(ValueRule.oneOf(Look.keys())),
    TIP(ValueRule.text(LevelSetting.MAX_TEXT_CHARS)),
    LIVES(ValueRule.number(1, Level.MAX_LIVES)),
    TIME(ValueRule.time(LevelSetting.MAX_SECONDS).or(LevelSetting.NONE)),
    PAR(ValueRule.time(LevelSetting.MAX_SECONDS)),
    MONSTERS(ValueRule.number(0, LevelSetting.MAX_MONSTERS)),
    SEED(ValueRule.number(Long.MIN_VALUE, Long.MAX_VALUE));

    /** The time limit of a level that has none. */
    public static final String NONE = "none";

    /** The longest time limit or par. */
    public static final int MAX_SECONDS = 1_000_000;

    /** The most that a level's file weighs. */
    public static final int MAX_MEGABYTES = 2;

    static final int CURRENT_FORMAT = 2;
    private static final int MAX_TEXT_CHARS = 200;
    private static final int MAX_MONSTERS = 10_000;

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers and a list that nothing changes.
    private final ValueRule rule;

    LevelSetting(ValueRule rule) {
        this.rule = rule;
    }

    /** Returns its key in a level file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the setting with a key, in any case. */
    public static Optional<LevelSetting> named(String key) {
        return Stream.of(values())
                .filter(setting -> setting.key().equalsIgnoreCase(key))
                .findFirst();
    }

    /** Tells whether it has a say in how a round goes. */
    public boolean isRule() {
        return this != FORMAT && this != TITLE && this != AUTHOR && this != LOOK && this != TIP && this != PAR;
    }

    /**
     * Returns a value in its clean form; times become seconds.
     *
     * @throws FormatException if this setting does not take it
     */
    public String clean(String typed) {
        return rule.clean(typed).orElseThrow(() -> new FormatException(rule.refusal(key(), typed)));
    }

    /** Cleans a value from a form. A refusal starts with the form's label instead of the key. */
    public String clean(Text label, String typed) {
        return rule.clean(typed).orElseThrow(() -> new FormatException(rule.refusal(label, typed)));
    }
}
