package org.gemcade.app.gems;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.gemcade.app.editor.convert.Import;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;

/**
 * A level, a pack or another program's boards, as they were read. No level has been given a par yet.
 *
 * @param warnings what the player should be told
 */
public record OpenedLevels(GemGame game, List<Text> warnings) {
    /**
     * Reads a file or folder. A level file that is missing or empty gives a random level and a warning.
     *
     * @throws IOException with a message fit to show
     */
    public static OpenedLevels read(Path path) throws IOException {
        if (Campaign.isPack(path)) {
            Campaign pack = Campaign.readUnrated(path);
            return new OpenedLevels(new GemGame(pack), pack.warningTexts());
        }
        Optional<Import> foreign = Import.ifForeign(path);
        return foreign.isPresent() ? of(foreign.get(), Optional.of(path)) : of(Level.readOrRandom(path));
    }

    static OpenedLevels of(Level level) {
        return new OpenedLevels(new GemGame(level), level.warningTexts());
    }

    /** A maze or a Pac-Man board may have been meant as a level, so the player hears how it was read. */
    static OpenedLevels of(Import found, Optional<Path> source) {
        GemGame game = found.game(source);
        List<Text> warnings = new ArrayList<>(found.losses());
        warnings.addAll(game.level().warningTexts());
        if (game.campaign().isEmpty()) {
            warnings.add(0, found.reading());
        }
        return new OpenedLevels(game, warnings);
    }

    /** Returns the game with the solver's pars where it is a campaign, or empty once that is cancelled. */
    Optional<GemGame> rated(BooleanSupplier cancelled, DoubleConsumer progress) {
        Optional<Campaign> campaign = game.campaign();
        return campaign.isEmpty()
                ? Optional.of(game)
                : campaign.get().withPars(cancelled, progress).map(GemGame::new);
    }
}
