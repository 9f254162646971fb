package org.gemcade.app.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.SavedRound;
import org.gemcade.engine.io.FileRetry;
import org.gemcade.engine.io.TemporaryFiles;

/**
 * The unfinished rounds, each in a file of its own that is never rewritten. A launcher replaces only the round that it was
 * given, so that two launchers that close in turn both keep theirs.
 */
public final class KeptRounds {
    private static final Pattern NAME = Pattern.compile("\\d{15}-\\p{XDigit}{8}\\.properties");

    private final PropertyFiles files;
    private final Path folder;
    private Optional<Path> own = Optional.empty();

    KeptRounds(PropertyFiles files) {
        this.files = files;
        folder = files.resolve("rounds");
    }

    /** Returns the latest round that can be read, which from now on is this launcher's. */
    public Optional<KeptRound> latest() {
        for (Path file : TemporaryFiles.entriesOf(folder).stream()
                .filter(entry ->
                        NAME.matcher(String.valueOf(entry.getFileName())).matches())
                .sorted(Comparator.reverseOrder())
                .toList()) {
            Optional<KeptRound> kept = files.read(file, this::parse).flatMap(readable -> readable);
            if (kept.isPresent()) {
                own = Optional.of(file);
                return kept;
            }
        }
        return Optional.empty();
    }

    /** Keeps a round in place of this launcher's last, and tells whether that worked. */
    public boolean keep(KeptRound kept, Instant now) {
        Map<String, String> values = kept.subject()
                .addedTo(Map.of(
                        "title",
                        kept.title(),
                        "source",
                        kept.source(),
                        "round",
                        kept.round().toText()));
        String unique = UUID.randomUUID().toString().substring(0, 8);
        Path file = folder.resolve(String.format(Locale.ROOT, "%015d-%s.properties", now.toEpochMilli(), unique));
        boolean written = PropertyFiles.fits(values)
                && files.attempt(() -> {
                    Files.createDirectories(folder);
                    files.write(file, values);
                });
        if (written) {
            discard();
            own = Optional.of(file);
        }
        return written;
    }

    /** Deletes this launcher's round. */
    public void discard() {
        own.filter(Files::exists).ifPresent(file -> files.attempt(() -> FileRetry.delete(file)));
        own = Optional.empty();
    }

    /** The round's text has a version of its own, and a newer one is no damage. */
    private Optional<KeptRound> parse(Map<String, String> values) {
        StoredValues stored = new StoredValues(values);
        try {
            return Optional.of(new KeptRound(
                    SavedRound.parse(stored.text("round")),
                    stored.text("title"),
                    stored.text("source"),
                    Subject.in(values)));
        } catch (FormatException e) {
            if (!e.isNewerFormat()) {
                throw e;
            }
            files.tellOfNewerData();
            return Optional.empty();
        }
    }
}
