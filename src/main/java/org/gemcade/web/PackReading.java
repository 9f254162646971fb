package org.gemcade.web;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.gemcade.engine.Game;
import org.gemcade.engine.Search;
import org.gemcade.engine.io.BadValue;
import org.gemcade.engine.io.Explained;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Legend;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.pack.Pack;
import org.gemcade.games.gems.pack.PackFiles;
import org.gemcade.games.gems.pack.PackIndex;
import org.jspecify.annotations.Nullable;

/** Reads a pack, a level to a slice. A bad one ends it with an {@link IllegalArgumentException} that is fit to show. */
final class PackReading implements Search<Game> {
    private final PackFiles files;
    private final List<Level> levels = new ArrayList<>();
    private @Nullable PackIndex index;

    PackReading(PackFiles files) {
        this.files = files;
    }

    @Override
    public Optional<Game> advance(BooleanSupplier stopped) {
        try {
            if (index == null) {
                index = files.index();
            }
            levels.add(Pack.level(files, index.entries().get(levels.size()), Legend.standard(), warning -> {}));
        } catch (IOException refused) {
            throw new BadValue(Explained.of(refused), refused);
        }
        return levels.size() < index.entries().size()
                ? Optional.empty()
                : Optional.of(new GemGame(Campaign.unrated(new Pack(index, levels, List.of()), Optional.empty())));
    }
}
