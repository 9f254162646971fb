package org.gemcade.app.store;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.gemcade.Phrases;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.FileRetry;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.TextFiles;

/**
 * Reads and writes the data folder's files, each a versioned set of properties that is replaced in one step. Trouble
 * becomes a notice, never an exception, and never costs a file: the launcher carries on with what it has.
 */
final class PropertyFiles {
    static final int FORMAT = 1;

    private static final String FORMAT_KEY = "format";
    private static final int MAX_MEGABYTES = 4;

    /** A file lock is the whole process's, and each window has a store of its own. */
    private static final Object LOCK_IN_PROCESS = new Object();

    private final Path folder;
    private final Consumer<Text> notices;
    private final Set<String> told = new HashSet<>();

    PropertyFiles(Path folder, Consumer<Text> notices) {
        this.folder = folder;
        this.notices = notices;
    }

    Path resolve(String name) {
        return folder.resolve(name);
    }

    /**
     * Reads a file; empty if it is missing, from a newer version or damaged. The parser reports damage with an
     * {@link IllegalArgumentException}, and the file is then set aside.
     */
    <T> Optional<T> read(Path file, Function<Map<String, String>, T> parser) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            return TextFiles.read(file, MAX_MEGABYTES, text -> {
                Map<String, String> values = parse(text);
                if (new StoredValues(values).number(FORMAT_KEY, 1, Integer.MAX_VALUE) > FORMAT) {
                    tellOfNewerData();
                    return Optional.empty();
                }
                values.remove(FORMAT_KEY);
                return Optional.of(parser.apply(values));
            });
        } catch (IOException e) {
            if (!(e.getCause() instanceof FileSystemException)) {
                setAside(file);
            } else if (!(e.getCause() instanceof NoSuchFileException)) {
                tell(Text.of("launcher.data.unreadable", Phrases.explain(e)));
            }
            return Optional.empty();
        }
    }

    /**
     * Changes a file that other launchers may be changing too: reads it afresh and writes it back under a lock. A file that
     * is there but cannot be used is not overwritten.
     */
    void update(Path file, Consumer<Map<String, String>> change) {
        attempt(() -> underLock(() -> {
            Optional<Map<String, String>> stored = read(file, values -> values);
            if (stored.isPresent() || !Files.exists(file)) {
                Map<String, String> values = stored.orElseGet(TreeMap::new);
                change.accept(values);
                write(file, values);
            }
        }));
    }

    /** Does some work while no other launcher does any under the lock. */
    private void underLock(Work work) throws IOException {
        Files.createDirectories(folder);
        synchronized (LOCK_IN_PROCESS) {
            try (FileChannel lock =
                    FileChannel.open(resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                // Held until the channel closes or the process dies.
                lock.lock();
                work.run();
            }
        }
    }

    /** Writes a file that no other launcher writes. */
    void write(Path file, Map<String, String> values) throws IOException {
        TextFiles.write(file, toText(values));
    }

    /** Tells whether values are few enough to be read back. */
    static boolean fits(Map<String, String> values) {
        return toText(values).getBytes(StandardCharsets.UTF_8).length < MAX_MEGABYTES * 1_000_000;
    }

    private static String toText(Map<String, String> values) {
        Properties properties = new Properties();
        properties.putAll(values);
        StringWriter text = new StringWriter();
        try {
            properties.store(text, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String lines = text.toString()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .sorted()
                .collect(Collectors.joining("\n"));
        return FORMAT_KEY + "=" + FORMAT + "\n" + lines + "\n";
    }

    /** Work on the data folder. */
    interface Work {
        void run() throws IOException;
    }

    /** Does some writing, and tells whether it worked. */
    boolean attempt(Work work) {
        try {
            work.run();
            return true;
        } catch (IOException e) {
            if (told.add("unwritable")) {
                Exception cause = e.getCause() instanceof IOException inner ? inner : e;
                tell(Text.of("launcher.data.unwritable", Phrases.explain(TextFiles.failure(folder.toString(), cause))));
            }
            return false;
        }
    }

    void tellOfNewerData() {
        tell(Text.of("launcher.data.newer", folder));
    }

    private void setAside(Path file) {
        Path aside = file.resolveSibling(
                file.getFileName() + ".damaged-" + UUID.randomUUID().toString().substring(0, 8));
        try {
            FileRetry.move(file, aside);
            tell(Text.of("launcher.data.setAside", aside));
        } catch (IOException e) {
            tell(Text.of("launcher.data.damaged", file));
        }
    }

    private void tell(Text notice) {
        // In one language, since the windows' may change between two tellings.
        if (told.add(Wording.sayIn(Locale.ENGLISH, "{0}", notice))) {
            notices.accept(notice);
        }
    }

    private static Map<String, String> parse(String text) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(String.join("\n", Plain.lines(text))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> values = new TreeMap<>();
        properties
                .stringPropertyNames()
                .forEach(name -> values.put(name, properties.getProperty(name).strip()));
        return values;
    }
}
