package org.gemcade.app.ui;

import static org.gemcade.app.text.Wording.say;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.UIManager;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/** Asks for files and folders, starting where the user last was. Choosers are slow to make, so each is made on demand. */
public final class FileDialogs {
    private final Component parent;
    private Path folder = Path.of("").toAbsolutePath();

    /** Creates dialogs that open over a component. */
    public FileDialogs(Component parent) {
        this.parent = parent;
    }

    /** Returns the folder that the next dialog starts in. */
    public Path folder() {
        return folder;
    }

    /** Sets the folder that the next dialog starts in. */
    public void setFolder(Path folder) {
        this.folder = folder;
    }

    /** Asks for a file to open. With extensions, it lists only such files at first. */
    public Optional<Path> open(String title, String... extensions) {
        Chooser chooser = new Chooser(title);
        if (extensions.length > 0) {
            chooser.setFileFilter(new FileNameExtensionFilter("*." + String.join(", *.", extensions), extensions));
        }
        return answer(chooser, chooser.showOpenDialog(parent));
    }

    /** Asks for a folder. */
    public Optional<Path> openFolder(String title) {
        Chooser chooser = new Chooser(title);
        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
        return answer(chooser, chooser.showOpenDialog(parent));
    }

    /** Asks where to save, and asks again before a file is replaced. The name is used as it is typed. */
    public Optional<Path> save(String title, String suggestedName) {
        return save(title, suggestedName, JFileChooser.FILES_ONLY);
    }

    /** Asks for a file or a folder to save as. */
    public Optional<Path> saveFileOrFolder(String title, String suggestedName) {
        return save(title, suggestedName, JFileChooser.FILES_AND_DIRECTORIES);
    }

    private Optional<Path> save(String title, String suggestedName, int mode) {
        Chooser chooser = new Chooser(title);
        chooser.setFileSelectionMode(mode);
        chooser.setSelectedFile(new File(folder.toFile(), suggestedName));
        return answer(chooser, chooser.showSaveDialog(parent));
    }

    private Optional<Path> answer(Chooser chooser, int choice) {
        if (choice != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        Path chosen = chooser.getSelectedFile().toPath().toAbsolutePath();
        folder = Objects.requireNonNullElse(chosen.getParent(), chosen);
        return Optional.of(chosen);
    }

    private final class Chooser extends JFileChooser {
        Chooser(String title) {
            super(folder.toFile());
            setDialogTitle(title + " – Gemcade");
            // Some of a chooser's words, such as "All Files", go by this and not by its own locale.
            UIManager.getLookAndFeelDefaults().setDefaultLocale(getLocale());
        }

        @Override
        public @Nullable String getName(@Nullable File file) {
            String name = super.getName(file);
            return name == null ? null : Labels.plain(name);
        }

        @Override
        public void approveSelection() {
            File file = getSelectedFile();
            try {
                boolean replaces = Files.isRegularFile(file.toPath()) && getDialogType() == SAVE_DIALOG;
                if (!replaces
                        || Question.confirm(this, say("ui.file.exists", file.getName()), say("ui.file.replace"))) {
                    super.approveSelection();
                }
            } catch (InvalidPathException e) {
                JOptionPane.showMessageDialog(this, say("ui.file.badName"), "Gemcade", JOptionPane.ERROR_MESSAGE);
            }
        }
    }
}
