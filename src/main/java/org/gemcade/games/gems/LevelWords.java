package org.gemcade.games.gems;

import java.util.Locale;
import java.util.Optional;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.level.Level;

/**
 * A level's title and tip as a player reads them. Those of a built-in or generated level are translated, by keys such as
 * {@code gems.level.thin-ice}; anybody else's stay as they were written.
 */
final class LevelWords {
    private LevelWords() {}

    static Optional<Text> title(Level level) {
        return words(level, "", level.name());
    }

    static Optional<Text> tip(Level level) {
        return words(level, ".tip", level.tip());
    }

    private static Optional<Text> words(Level level, String suffix, String written) {
        if (written.isEmpty()) {
            return Optional.empty();
        }
        String slug = level.name().toLowerCase(Locale.ROOT).replace(' ', '-');
        boolean ours = level.recipe().isPresent() || Campaign.isBuiltIn(level, slug);
        return Optional.of(ours ? Text.of("gems.level." + slug + suffix).orElse(written) : Text.literal(written));
    }
}
