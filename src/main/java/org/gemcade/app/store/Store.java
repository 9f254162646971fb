package org.gemcade.app.store;

import static org.gemcade.app.text.Wording.say;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.gemcade.engine.io.Plain;

/** The data folder's contents. Every call reads or writes files, so use it from one thread that is not the event thread. */
public final class Store {
    private final PropertyFiles files;
    private final KeptRounds rounds;
    private final Path settings;

    /** Opens a folder without touching it. Whatever goes wrong later is told to {@code notices}, once each. */
    public Store(Path folder, Consumer<String> notices) {
        this(new PropertyFiles(folder, notice -> notices.accept(Plain.printable(say(notice)))));
    }

    Store(PropertyFiles files) {
        this.files = files;
        rounds = new KeptRounds(files);
        settings = files.resolve("settings.properties");
    }

    /** Deletes what launchers that were killed have left half written. */
    public void clearLeftovers() {
        Leftovers.clear(files);
    }

    /** Returns the high scores. */
    public Scores scores() {
        return new Scores(files);
    }

    /** Returns the unfinished rounds. */
    public KeptRounds rounds() {
        return rounds;
    }

    /** Returns the settings, by name. */
    public Map<String, String> settings() {
        return files.read(settings, values -> values).orElse(Map.of());
    }

    /** Saves some settings, and keeps the others as another launcher may have left them. */
    public void saveSettings(Map<String, String> changed) {
        files.update(settings, values -> values.putAll(changed));
    }

    /** Returns the player's progress. */
    public KeptProgress progress() {
        return new KeptProgress(files);
    }
}
