package org.gemcade.games.gems.pack;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.gemcade.engine.Replay;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Explained;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.level.Legend;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.LevelSetting;

/**
 * The levels of a pack as they were read, each with its proof.
 *
 * @param warnings what it holds and does not play
 */
public record Pack(PackIndex index, List<Level> levels, List<Text> warnings) {
    private static final int NAMED_FILES = 5;

    /**
     * Reads every level.
     *
     * @throws IOException with a message fit to show
     */
    public static Pack read(PackFiles files, Legend legend) throws IOException {
        PackIndex index = files.index();
        List<Level> levels = new ArrayList<>();
        List<Text> warnings = new ArrayList<>();
        for (PackIndex.Entry entry : index.entries()) {
            levels.add(level(files, entry, legend, warnings::add));
        }
        unlisted(files, index).ifPresent(warnings::add);
        return new Pack(index, List.copyOf(levels), List.copyOf(warnings));
    }

    /** Reads one level with its proof. */
    public static Level level(PackFiles files, PackIndex.Entry entry, Legend legend, Consumer<Text> warnings)
            throws IOException {
        Level level = files.read(entry.file(), LevelSetting.MAX_MEGABYTES, text -> Level.parse(text, legend))
                .namedAfter(entry.file(), files.file(entry.file()));
        return proof(files, entry, warnings).map(level::withProof).orElse(level);
    }

    /** Reads a level's proof, if it has one. One that cannot be read costs only a warning. */
    public static Optional<Replay> proof(PackFiles files, PackIndex.Entry entry, Consumer<Text> warnings) {
        try {
            return entry.proof().isEmpty()
                    ? Optional.empty()
                    : Optional.of(files.read(entry.proof(), LevelSetting.MAX_MEGABYTES, Replay::parse));
        } catch (IOException e) {
            warnings.accept(Explained.of(e));
            return Optional.empty();
        }
    }

    /** Returns a warning of the files that look like levels and are not played, if there are any. */
    public static Optional<Text> unlisted(PackFiles files, PackIndex index) {
        List<String> names = files.unlisted(index);
        String some = names.stream().limit(NAMED_FILES).map(Plain::quote).collect(Collectors.joining(", "));
        Text all = names.size() > NAMED_FILES
                ? Text.of("error.more", some, names.size() - NAMED_FILES)
                : Text.literal(some);
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(Text.of(files.hasIndex() ? "error.unlisted" : "error.elsewhere", all));
    }

    /** Returns why a campaign cannot have so many levels. */
    public static Text sizeRefusal(int size) {
        return Text.of("error.campaignSize", PackIndex.MAX_LEVELS, size);
    }
}
