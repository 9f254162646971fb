package org.gemcade.app.controls;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gemcade.app.store.Subject;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.Game;
import org.gemcade.engine.GameWords;
import org.gemcade.games.Games;
import org.gemcade.games.connect4.ConnectFourGame;
import org.gemcade.games.gems.GemGame;

/**
 * Names a game with its level and the options that set it apart, for score tables and saved rounds. A title is stored in
 * English, with the {@link Subject} from which it is made again in another language.
 */
public final class Titles {
    private Titles() {}

    static String of(Game game, Locale locale) {
        return game instanceof GemGame gems
                ? ofGems(telling(gems), LevelNames.numbered(gems, locale), locale)
                : ofOther(game, locale);
    }

    /** Returns what has to be stored beside a game's title. */
    public static Subject subjectOf(Game game) {
        if (!(game instanceof GemGame gems)) {
            return new Subject(Games.setupOf(game), "");
        }
        GemGame told = telling(gems);
        if (LevelNames.isBuiltIn(gems) || !LevelNames.hasLevel(gems)) {
            return new Subject(Games.setupOf(told), "");
        }
        return new Subject(
                Games.setupOf(told.campaign().isPresent() ? told.withLevelNumber(1) : told),
                LevelNames.dateOf(gems).orElseGet(() -> LevelNames.numbered(gems, Locale.ENGLISH)),
                LevelNames.asItCame(gems).level().recipe().isPresent());
    }

    /** Returns a stored title in the windows' language. It stays as it is if its subject no longer comes to that title. */
    public static String translate(String english, Subject subject, boolean helped) {
        if (Wording.locale().equals(Locale.ENGLISH) || subject.equals(Subject.UNKNOWN)) {
            return english;
        }
        try {
            Game game = Games.parse(subject.setup());
            return of(game, subject, helped, Locale.ENGLISH).equals(english)
                    ? of(game, subject, helped, Wording.locale())
                    : english;
        } catch (IllegalArgumentException gameIsGone) {
            return english;
        }
    }

    private static String of(Game game, Subject subject, boolean helped, Locale locale) {
        String title = game instanceof GemGame gems && !subject.level().isEmpty()
                ? ofGems(gems, levelOf(gems, subject, locale), locale)
                : of(game, locale);
        return helped ? Wording.sayIn(locale, "launcher.title.helped", title) : title;
    }

    private static String levelOf(GemGame game, Subject subject, Locale locale) {
        if (!game.playsOwnLevels()) {
            return LevelNames.daily(subject.level(), locale);
        }
        return subject.generated() ? LevelNames.generated(subject.level(), locale) : subject.level();
    }

    /** Lives and a time that are the level's own anyway leave it in the level's own table. */
    private static GemGame telling(GemGame game) {
        return game.isAdjusted() || !LevelNames.hasLevel(game)
                ? game
                : game.withSetup(game.currentSetup().with(Map.of("lives", "own", "time", "own")));
    }

    private static String ofGems(GemGame game, String level, Locale locale) {
        GameWords words = Words.of(game, locale);
        String rules = words.summary(option -> !List.of("level", "mode").contains(option.name())
                && !game.currentSetup().get(option).equals(option.defaultValue()));
        return joined(Wording.sayIn(locale, "launcher.title.level", words.name(), level), rules, locale);
    }

    private static String ofOther(Game game, Locale locale) {
        GameWords words = Words.of(game, locale);
        if (game instanceof ConnectFourGame && game.players() == 2) {
            // With no label beside it, the computer's "none" would say nothing.
            return joined(
                    Wording.sayIn(locale, "launcher.title.twoPlayers", words.title()),
                    words.summary(option -> !option.name().equals("computer")),
                    locale);
        }
        return joined(words.title(), words.summary(option -> true), locale);
    }

    private static String joined(String name, String options, Locale locale) {
        return options.isEmpty() ? name : Wording.sayIn(locale, "launcher.title.options", name, options);
    }
}
