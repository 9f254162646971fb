package org.gemcade.app.settings;

import java.awt.Dimension;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.KeyStroke;
import org.gemcade.GamePanel;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.app.text.Language;
import org.gemcade.app.ui.AppTheme;
import org.gemcade.engine.io.Plain;

/** The settings, each saved as soon as it changes. A value that makes no sense reads as its default. */
public final class Settings {
    private static final int RECENT_FILES = 8;
    private static final int DEFAULT_VOLUME_PERCENT = 75;
    private static final int MAX_WINDOW_PIXELS = 32_000;

    private final Map<String, String> values;
    private final Consumer<Map<String, String>> save;

    /** Takes the settings that were read at the start. */
    public Settings(AsyncStore storage) {
        this(storage.settings(), changed -> storage.run(store -> store.saveSettings(changed)));
    }

    /** Takes some settings, and who saves those that change. */
    public Settings(Map<String, String> stored, Consumer<Map<String, String>> save) {
        values = new HashMap<>(stored);
        this.save = save;
    }

    /** Gives a panel the player's theme, motion, sound and keys. */
    public void applyTo(GamePanel panel) {
        panel.setTheme(theme().board());
        panel.setMotionReduced(isMotionReduced());
        panel.setSoundEnabled(isSoundOn());
        panel.setVolume(volume() / 100.0);
        new KeyBindings(panel, this).apply();
    }

    /** Returns the theme. */
    public AppTheme theme() {
        return get("theme").equalsIgnoreCase("light") ? AppTheme.LIGHT : AppTheme.DARK;
    }

    /** Keeps the theme. */
    public void setTheme(AppTheme theme) {
        set("theme", theme.name().toLowerCase(Locale.ROOT));
    }

    /** Returns the language. */
    public Language language() {
        return Language.of(get("language"));
    }

    /** Keeps the language. */
    public void setLanguage(Language language) {
        set("language", language.code());
    }

    /** Tells whether sound is on. */
    public boolean isSoundOn() {
        return !get("sound").equalsIgnoreCase("false");
    }

    /** Keeps whether sound is on. */
    public void setSoundOn(boolean on) {
        set("sound", on);
    }

    /** Returns the volume in percent. */
    public int volume() {
        return Plain.number(get("volume"), 0, 100).orElse(DEFAULT_VOLUME_PERCENT);
    }

    /** Keeps the volume in percent. */
    public void setVolume(int percent) {
        set("volume", percent);
    }

    /** Tells whether motion is reduced. */
    public boolean isMotionReduced() {
        return get("reduced-motion").equalsIgnoreCase("true");
    }

    /** Keeps whether motion is reduced. */
    public void setMotionReduced(boolean reduced) {
        set("reduced-motion", reduced);
    }

    /** Returns the name for high scores, once one has been given. */
    public Optional<String> playerName() {
        return optional("name");
    }

    /** Keeps the name for high scores. */
    public void setPlayerName(String name) {
        set("name", name);
    }

    /** Returns the name of the last guest online, or else the one for high scores. */
    public String onlineName() {
        return optional("online.name").or(this::playerName).orElse("");
    }

    /** Keeps the name of a guest online. */
    public void setOnlineName(String name) {
        set("online.name", name);
    }

    /** Returns the address of the server that was last joined. */
    public Optional<String> onlineAddress() {
        return optional("online.address");
    }

    /** Keeps the address of a server. */
    public void setOnlineAddress(String address) {
        set("online.address", address);
    }

    /** Returns the window's size when it was last closed. */
    public Optional<Dimension> windowSize() {
        OptionalInt width = Plain.number(get("window.width"), 1, MAX_WINDOW_PIXELS);
        OptionalInt height = Plain.number(get("window.height"), 1, MAX_WINDOW_PIXELS);
        return width.isPresent() && height.isPresent()
                ? Optional.of(new Dimension(width.getAsInt(), height.getAsInt()))
                : Optional.empty();
    }

    /** Keeps the window's size. */
    public void setWindowSize(Dimension size) {
        set(Map.of("window.width", String.valueOf(size.width), "window.height", String.valueOf(size.height)));
    }

    /** Tells whether the window was maximised. */
    public boolean isMaximised() {
        return get("window.maximised").equalsIgnoreCase("true");
    }

    /** Keeps whether the window is maximised. */
    public void setMaximised(boolean maximised) {
        set("window.maximised", maximised);
    }

    /** Returns the folder that file dialogs were last in. */
    public Optional<Path> folder() {
        return path("folder");
    }

    /** Keeps the folder that file dialogs are in. */
    public void setFolder(Path folder) {
        set("folder", folder);
    }

    /** Returns the files and folders last opened, newest first. */
    public List<Path> recentFiles() {
        return IntStream.rangeClosed(1, RECENT_FILES)
                .mapToObj(place -> path("recent." + place))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Puts a file first among the recent ones. */
    public void addRecentFile(Path file) {
        List<Path> files = Stream.concat(Stream.of(file.toAbsolutePath().normalize()), recentFiles().stream())
                .distinct()
                .toList();
        Map<String, String> places = new HashMap<>();
        for (int place = 1; place <= RECENT_FILES; place++) {
            places.put(
                    "recent." + place,
                    place <= files.size() ? files.get(place - 1).toString() : "");
        }
        set(places);
    }

    Optional<KeyStroke> key(String action) {
        return optional("key." + action).map(KeyStroke::getKeyStroke);
    }

    /** Keeps keys by action. An empty name stands for the default key. */
    void setKeys(Map<String, String> names) {
        set(names.entrySet().stream().collect(Collectors.toMap(entry -> "key." + entry.getKey(), Map.Entry::getValue)));
    }

    private Optional<Path> path(String name) {
        try {
            return optional(name).map(Path::of);
        } catch (InvalidPathException fromAnotherSystem) {
            return Optional.empty();
        }
    }

    private Optional<String> optional(String name) {
        return Optional.of(get(name)).filter(value -> !value.isEmpty());
    }

    private String get(String name) {
        return values.getOrDefault(name, "");
    }

    private void set(String name, Object value) {
        set(Map.of(name, value.toString()));
    }

    private void set(Map<String, String> changed) {
        if (!values.entrySet().containsAll(changed.entrySet())) {
            values.putAll(changed);
            save.accept(Map.copyOf(changed));
        }
    }
}
