package org.gemcade.app.controls;

import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.Option;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Level;

/** What the launcher calls the gem game's levels. */
public final class LevelNames {
    private LevelNames() {}

    /** Returns the name of a game's level or, where it has no one level, of its mode. */
    public static String of(GemGame game, Locale locale) {
        if (!hasLevel(game)) {
            Option mode = game.currentSetup().option("mode");
            return Words.of(game, locale).value(mode, game.currentSetup().get(mode));
        }
        return dateOf(game)
                .map(date -> daily(date, locale))
                .orElseGet(() -> of(asItCame(game).level(), locale));
    }

    /** Returns the name that a level goes by. */
    public static String of(Level level, Locale locale) {
        return level.name().isEmpty()
                ? Wording.sayIn(locale, "launcher.untitled", level.width(), level.height())
                : Wording.sayIn(locale, "{0}", Levels.nameOf(level));
    }

    /** Returns a game at the same level, with the level's own rules. House rules make a changed copy, which has no recipe. */
    public static GemGame asItCame(GemGame game) {
        return game.withSetup(game.currentSetup().with(Map.of("lives", "own", "time", "own", "players", "1")));
    }

    /** Tells whether a game is on one level. Descent is not, and neither is the daily level until it is made. */
    public static boolean hasLevel(GemGame game) {
        return game.playsOwnLevels() || game.options().containsKey("level");
    }

    /** Returns a level's name after its number and its pack's name, where it has them. */
    static String numbered(GemGame game, Locale locale) {
        String name = of(game, locale);
        if (game.campaign().isEmpty()) {
            return name;
        }
        Campaign pack = game.campaign().get();
        String packName = pack.title().isEmpty()
                ? pack.source().map(Path::getFileName).map(Path::toString).orElse("")
                : pack.title();
        return (packName.isEmpty() ? "" : Plain.printable(packName) + ", ") + game.levelNumber() + ". " + name;
    }

    static boolean isBuiltIn(GemGame game) {
        if (game.campaign()
                .filter(pack -> pack.source().isEmpty() && pack.title().isEmpty())
                .isEmpty()) {
            return false;
        }
        Campaign standard = Campaign.standard();
        return game.campaign().get().size() == standard.size()
                && game.level().name().equals(standard.level(game.levelNumber()).name());
    }

    /** Returns the daily level's date, as in {@code 2027-01-31}. */
    static Optional<String> dateOf(GemGame game) {
        return game.playsOwnLevels()
                ? Optional.empty()
                : Optional.ofNullable(game.options().get("date"));
    }

    /** Translates a generated level's English name, after which its phrase is named. */
    static String generated(String name, Locale locale) {
        String key = "gems.level." + name.toLowerCase(Locale.ROOT).replace(' ', '-');
        String phrase = Wording.sayIn(locale, key);
        return phrase.equals(key) ? name : phrase;
    }

    static String daily(String date, Locale locale) {
        try {
            return Wording.sayIn(locale, "launcher.daily.title", Wording.date(locale, LocalDate.parse(date)));
        } catch (DateTimeException e) {
            return Wording.sayIn(locale, "launcher.daily.title", date);
        }
    }
}
