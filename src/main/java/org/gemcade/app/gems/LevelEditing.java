package org.gemcade.app.gems;

import static org.gemcade.app.text.Wording.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.editor.EditorWindow;
import org.gemcade.app.editor.draft.FileNames;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.app.store.DataFolder;
import org.gemcade.app.text.Wording;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;

/** Edits and saves a level, in its own file or pack where it has one, and reads it back afterwards. */
final class LevelEditing {
    private final LauncherServices services;
    private final Consumer<GemGame> saved;

    LevelEditing(LauncherServices services, Consumer<GemGame> saved) {
        this.services = services;
        this.saved = saved;
    }

    void edit(GemGame game) {
        try {
            DocumentFile file = fileOf(game);
            open(file, file.opened().isPack() ? game.levelNumber() - 1 : 0);
        } catch (IOException e) {
            services.notices().fail(Wording.reason(e));
        }
    }

    void open(DocumentFile file, int level) {
        try {
            EditorWindow.open(DataFolder.locate(), file, level, this::readBack);
        } catch (IOException e) {
            services.notices().fail(Wording.reason(e));
        }
    }

    /** Saves a level as it is played, by default where it came from. A save into its own folder is read back. */
    void save(GemGame game) {
        Level level = game.level();
        Optional<Path> folder = level.file().map(Path::getParent);
        folder.ifPresent(services.files().dialogs()::setFolder);
        String name = level.file()
                .map(file -> String.valueOf(file.getFileName()))
                .orElse(FileNames.stem(level.title()) + ".txt");
        services.files().save(say("launcher.saveLevel.title"), name, file -> {
            level.write(file);
            if (folder.equals(Optional.ofNullable(file.normalize().getParent()))) {
                readBack(game.campaign().flatMap(Campaign::source).orElse(file), game.levelNumber() - 1);
            }
        });
    }

    /** Returns the pack that a game's level is in, or else its own file. */
    static Optional<Path> sourceOf(GemGame game) {
        return game.campaign().flatMap(Campaign::source).or(game.level()::file);
    }

    static DocumentFile fileOf(GemGame game) throws IOException {
        Optional<Path> file = sourceOf(game).filter(Files::exists);
        return file.isPresent() ? DocumentFile.open(file.get()) : DocumentFile.of(game.level());
    }

    /** Shows a level, or a pack at the level with an index. */
    void readBack(Path file, int level) {
        services.jobs()
                .start(
                        say("launcher.busy.opening", file),
                        (cancelled, progress) -> OpenedLevels.read(file)
                                .rated(cancelled, progress)
                                .map(game -> game.campaign()
                                        .map(pack -> game.withLevelNumber(Math.min(level + 1, pack.size())))
                                        .orElse(game)),
                        saved);
    }
}
