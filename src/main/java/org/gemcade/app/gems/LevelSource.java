package org.gemcade.app.gems;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.gemcade.app.controls.LevelNames;
import org.gemcade.engine.Game;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;

/** Where a gem game's levels came from, as a line of text. A saved round holds its own level, but not its pack, file or code. */
public final class LevelSource {
    private static final String FOLDER = "folder";
    private static final String FOLDER_WITHOUT_PARS = "unrated";
    private static final String FILE = "file";
    private static final String CODE = "code";

    private LevelSource() {}

    /** Returns a game's source, or an empty string where it has none, as for the built-in campaign and the other games. */
    public static String of(Game game) {
        if (!(game instanceof GemGame gems) || !gems.playsOwnLevels()) {
            return "";
        }
        Level level = LevelNames.asItCame(gems).level();
        if (gems.campaign().isPresent()) {
            Campaign campaign = gems.campaign().get();
            // A crate puzzle with no clock has no par even where its pack is rated.
            boolean isRated = level.par().isPresent()
                    || (level.gems() == 0 && level.timeLimit().isEmpty());
            String kind = isRated ? FOLDER : FOLDER_WITHOUT_PARS;
            return campaign.source().map(pack -> kind + " " + pack.toUri()).orElse("");
        }
        return level.file()
                .map(file -> FILE + " " + file.toUri())
                .or(() -> level.recipe().map(recipe -> CODE + " " + recipe.code()))
                .orElse("");
    }

    /** Reads or generates a source's levels again. It gives nothing if there is no such source any more, or once it is cancelled. */
    public static Optional<Game> open(String source, BooleanSupplier cancelled, DoubleConsumer progress) {
        String place = source.substring(source.indexOf(' ') + 1);
        try {
            return switch (source.split(" ", 2)[0]) {
                case FOLDER -> reopen(path(place)).rated(cancelled, progress).map(Game.class::cast);
                case FOLDER_WITHOUT_PARS -> Optional.of(reopen(path(place)).game());
                case FILE -> Optional.of(new GemGame(Level.read(path(place))));
                case CODE -> Levels.generate(Recipe.fromCode(place), cancelled).map(GemGame::new);
                default -> Optional.empty();
            };
        } catch (IOException | IllegalArgumentException | FileSystemNotFoundException gone) {
            return Optional.empty();
        }
    }

    private static OpenedLevels reopen(Path pack) throws IOException {
        OpenedLevels opened = OpenedLevels.read(pack);
        if (opened.game().campaign().isEmpty()) {
            throw new IOException("the pack is gone");
        }
        return opened;
    }

    private static Path path(String uri) {
        return Path.of(URI.create(uri));
    }
}
