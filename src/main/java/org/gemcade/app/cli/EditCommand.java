package org.gemcade.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.gemcade.app.editor.EditorWindow;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.app.store.DataFolder;
import org.gemcade.app.ui.Display;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code gemcade edit}. */
@Command(name = "edit", description = "Opens the level editor.")
final class EditCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "A level, a pack or another game's board, or where a new one is to be saved.")
    @Nullable
    Path file;

    @Override
    int run(Terminal terminal) throws IOException {
        DocumentFile first = file == null ? DocumentFile.blank() : DocumentFile.open(file);
        Display.require();
        // Only now, when nothing is left that could be refused on the command line, which speaks English.
        new Settings(new AsyncStore(DataFolder.locate())).language().apply();
        EditorWindow.open(DataFolder.locate(), first, 0, (saved, level) -> {});
        return Terminal.FINE;
    }
}
