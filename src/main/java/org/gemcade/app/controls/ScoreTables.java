package org.gemcade.app.controls;

import java.nio.file.Path;
import java.util.Optional;
import org.gemcade.app.store.ScoreTable;
import org.gemcade.engine.Game;
import org.gemcade.engine.GameWords;
import org.gemcade.engine.Option;
import org.gemcade.engine.Setup;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;

/** Finds and names the high-score table for a game, from its declared options. */
public final class ScoreTables {
    private ScoreTables() {}

    /** Returns the table that a game's rounds belong in, or empty if they do not rank. */
    public static Optional<ScoreTable> of(Game game) {
        return game.scoreKey().map(key -> ScoreTable.of(game.id(), key, titleOf(game)));
    }

    /** Returns the name that a level goes by. */
    public static String nameOf(Level level) {
        return level.name().isEmpty() ? "Untitled, " + level.width() + "×" + level.height() : level.name();
    }

    /** Returns a pack's title, or else the name of its folder or file. The built-in campaign has none. */
    public static Optional<String> nameOf(Campaign pack) {
        return pack.title().isEmpty()
                ? pack.source().map(Path::getFileName).map(Path::toString)
                : Optional.of(pack.title());
    }

    /** Returns the name of a gem game's level or, where it has no one level, of its mode. */
    public static String nameOf(GemGame game) {
        if (hasLevel(game)) {
            return nameOf(game.level());
        }
        Option mode = game.currentSetup().option("mode");
        return Words.of(game).value(mode, game.currentSetup().get(mode));
    }

    /** Tells whether a gem game is on one level. Descent is not, and neither is the daily level until it is made. */
    public static boolean hasLevel(GemGame game) {
        return game.playsOwnLevels() || game.options().containsKey("level");
    }

    /** Returns a game's name with its level and the options that set it apart. */
    public static String titleOf(Game game) {
        GameWords words = Words.of(game);
        if (!(game instanceof GemGame gems)) {
            return joined(words.title(), words.summary(option -> true));
        }
        // Lives and a time that are the level's own anyway leave it in the level's own table.
        Setup setup = gems.currentSetup();
        String rules = words.summary(option -> !setup.get(option).equals(option.defaultValue())
                && switch (option.name()) {
                    case "level", "mode" -> false;
                    case "lives", "time" -> gems.isAdjusted() || !hasLevel(gems);
                    default -> true;
                });
        String pack = gems.campaign()
                .flatMap(ScoreTables::nameOf)
                .map(name -> Plain.printable(name + ", "))
                .orElse("");
        String number = gems.campaign().isPresent() ? pack + gems.levelNumber() + ". " : "";
        return joined(words.name() + ": " + number + nameOf(gems), rules);
    }

    private static String joined(String name, String options) {
        return options.isEmpty() ? name : name + ", " + options;
    }
}
