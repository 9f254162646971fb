package org.gemcade.app.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.gemcade.engine.Result;
import org.gemcade.engine.io.FileRetry;

/**
 * The high-score tables. Each score is a file of its own beside its replay, so launchers never write the same file and
 * damage costs one line at most.
 */
public final class Scores {
    /** The lines in a table. */
    public static final int PLACES = 10;

    static final String FOLDER = "scores";

    private static final String SCORE = ".properties";
    private static final String REPLAY = ".replay";

    private final PropertyFiles files;
    private final Path folder;

    Scores(PropertyFiles files) {
        this.files = files;
        folder = files.resolve(FOLDER);
    }

    /** Returns a table's top ten, best first. */
    public List<Score> table(ScoreTable table) {
        return top(read(table.key()));
    }

    /** Returns every table that has a line, in their {@link TableOrder}. */
    public List<List<Score>> tables() {
        return names(folder)
                .map(this::read)
                .filter(table -> !table.isEmpty())
                .map(Scores::top)
                .sorted(Comparator.comparing(table -> table.get(0).table(), TableOrder.create()))
                .toList();
    }

    /** Enters a round, and returns its line if it made the top ten and could be saved. */
    public Optional<Score> add(ScoreTable table, String name, Result result, Instant date) {
        Score score = new Score(
                UUID.randomUUID().toString(),
                table,
                name,
                result.rankedPoints().orElse(result.score()),
                result.duration(),
                date.truncatedTo(ChronoUnit.MILLIS));
        List<Score> all = Stream.concat(read(table.key()).stream(), Stream.of(score))
                .sorted(Score.BEST_FIRST)
                .toList();
        boolean saved = top(all).contains(score)
                && files.attempt(() -> {
                    Files.createDirectories(folder.resolve(table.key()));
                    // The replay first, so that a line in the table always has one.
                    if (result.replay().isPresent()) {
                        result.replay().get().write(file(score, REPLAY));
                    }
                    files.write(file(score, SCORE), score.toValues());
                    for (Score beaten : all.subList(top(all).size(), all.size())) {
                        FileRetry.delete(file(beaten, SCORE));
                        FileRetry.delete(file(beaten, REPLAY));
                    }
                });
        return saved ? Optional.of(score) : Optional.empty();
    }

    /** Puts another name on a line, if it is still in its table. */
    public void rename(Score score, String name) {
        Score renamed = new Score(score.id(), score.table(), name, score.points(), score.time(), score.date());
        if (Files.exists(file(score, SCORE))) {
            files.attempt(() -> files.write(file(score, SCORE), renamed.toValues()));
        }
    }

    /** Returns where a line's replay is. */
    public Path replayFile(Score score) {
        return file(score, REPLAY);
    }

    private List<Score> read(String key) {
        return names(folder.resolve(key))
                .filter(name -> name.endsWith(SCORE))
                .flatMap(name -> files
                        .read(
                                folder.resolve(key).resolve(name),
                                values -> Score.fromValues(
                                        key, name.substring(0, name.length() - SCORE.length()), values))
                        .stream())
                .sorted(Score.BEST_FIRST)
                .toList();
    }

    private Path file(Score score, String ending) {
        return folder.resolve(score.table().key()).resolve(score.id() + ending);
    }

    private static List<Score> top(List<Score> sorted) {
        return sorted.subList(0, Math.min(PLACES, sorted.size()));
    }

    private static Stream<String> names(Path folder) {
        return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of).filter(name -> !name.startsWith("."));
    }
}
