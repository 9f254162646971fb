package org.gemcade.app.controls;

import static org.gemcade.app.text.Wording.say;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.gemcade.app.text.Wording;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.FileDialogs;
import org.gemcade.app.ui.Glyph;
import org.gemcade.app.ui.NoticeBar;
import org.gemcade.engine.io.TemporaryFiles;

/** Opens and saves the launcher's files, and says how that went. */
public final class FileActions {
    /** Writes a file. */
    @FunctionalInterface
    public interface Saver {
        /** Writes the file, or fails with a message fit to show. */
        void write(Path file) throws IOException;
    }

    private final FileDialogs dialogs;
    private final NoticeBar notices;
    private final Consumer<Path> opener;
    private final Command open;
    private final List<Consumer<Path>> listeners = new ArrayList<>();

    FileActions(FileDialogs dialogs, NoticeBar notices, SidebarWidgets widgets, Consumer<Path> opener) {
        this.dialogs = dialogs;
        this.notices = notices;
        this.opener = opener;
        open = widgets.command(
                        "launcher.open",
                        () -> dialogs.open(say("launcher.open.title")).ifPresent(opener))
                .glyph(Glyph.OPEN)
                .shortcut("menu O");
    }

    /** Returns the file dialogs. */
    public FileDialogs dialogs() {
        return dialogs;
    }

    /** Returns the command that asks for a level, pack or replay and opens it. */
    public Command openCommand() {
        return open;
    }

    /** Opens a level, a pack or a replay. A failure becomes a notice, and the game stays as it was. */
    public void open(Path path) {
        opener.accept(path);
    }

    /** Asks where to save, and writes the file. */
    public void save(String title, String suggestedName, Saver saver) {
        dialogs.save(title, suggestedName).ifPresent(file -> {
            try {
                saver.write(file);
                TemporaryFiles.clearAbandoned(file.resolveSibling("."));
                used(file);
                notices.inform(say("launcher.saved", file));
            } catch (IOException e) {
                notices.fail(say("launcher.notSaved", Wording.reason(e)));
            }
        });
    }

    /** Adds a listener for each file or folder that has been opened or saved. */
    public void onUse(Consumer<Path> listener) {
        listeners.add(listener);
    }

    /** Tells the listeners of a file or folder that has been opened or saved. */
    public void used(Path path) {
        listeners.forEach(listener -> listener.accept(path));
    }
}
