package org.gemcade.app.editor;

import static org.gemcade.app.text.Wording.say;

import java.awt.Component;
import java.awt.Dialog;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JProgressBar;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.FileDialogs;
import org.gemcade.app.ui.Labels;

/** The editor's dialogs. They block only their own window, and Enter presses the button that has the focus. */
final class Dialogs implements Prompts {
    private static final String TITLE = "Gemcade";

    private final Component owner;
    private final FileDialogs files;

    Dialogs(Component owner) {
        this.owner = owner;
        files = new FileDialogs(owner);
    }

    @Override
    public int ask(String question, String... answers) {
        Object[] lines = question.lines().map(Labels::plain).toArray();
        return new Popup(lines, TITLE, answers).show();
    }

    @Override
    public Optional<Path> fileToOpen(Optional<Path> near) {
        near.map(Path::getParent).ifPresent(files::setFolder);
        return files.open(say("editor.open.file"));
    }

    @Override
    public Optional<Path> folderToOpen(Optional<Path> near) {
        near.map(Path::getParent).ifPresent(files::setFolder);
        return files.openFolder(say("editor.open.folder"));
    }

    @Override
    public Optional<Path> fileToSave(String title, Optional<Path> near, String suggestedName) {
        near.map(Path::getParent).ifPresent(files::setFolder);
        return files.save(title, suggestedName);
    }

    @Override
    public Optional<Path> packToSave(Optional<Path> near, String suggestedName) {
        near.map(Path::getParent).ifPresent(files::setFolder);
        return files.saveFileOrFolder(say("editor.save.pack"), suggestedName);
    }

    @Override
    public boolean await(CompletableFuture<?> event, String message, String skip) {
        JProgressBar progress = new JProgressBar();
        progress.setIndeterminate(true);
        Popup popup = new Popup(new Object[] {message, progress}, TITLE, skip, say("editor.answer.cancel"));
        CompletableFuture<?> unused = event.thenRunAsync(() -> popup.close(0), SwingUtilities::invokeLater);
        return popup.show() == 0;
    }

    /** Shows a form until it is cancelled or {@code apply} tells that it has taken the values. */
    void fillIn(JComponent form, String title, String verb, BooleanSupplier apply) {
        Popup popup = new Popup(form, title + " – " + TITLE, verb, say("ui.cancel"));
        popup.accepts = apply;
        popup.pane.setInitialValue(null);
        popup.dialog.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                form.transferFocus();
            }
        });
        popup.show();
    }

    void tell(JComponent content, String title) {
        new Popup(content, title + " – " + TITLE, say("ui.close")).show();
    }

    private final class Popup {
        private final JOptionPane pane = new JOptionPane();
        private final JDialog dialog;
        private BooleanSupplier accepts = () -> true;
        private int answer;

        Popup(Object message, String title, String... answers) {
            answer = answers.length - 1;
            JButton[] buttons = IntStream.range(0, answers.length)
                    .mapToObj(index -> button(answers[index], index))
                    .toArray(JButton[]::new);
            pane.setMessage(message);
            pane.setOptions(buttons);
            pane.setInitialValue(buttons[0]);
            dialog = pane.createDialog(owner, title);
            dialog.setModalityType(Dialog.ModalityType.DOCUMENT_MODAL);
            dialog.getRootPane().setDefaultButton(buttons[0]);
        }

        private JButton button(String text, int index) {
            JButton button = new JButton(new Command(text, () -> close(index)));
            button.registerKeyboardAction(
                    event -> close(index), KeyStroke.getKeyStroke("ENTER"), JComponent.WHEN_FOCUSED);
            return button;
        }

        void close(int chosen) {
            if (dialog.isVisible() && (chosen != 0 || accepts.getAsBoolean())) {
                answer = chosen;
                dialog.setVisible(false);
            }
        }

        int show() {
            dialog.setVisible(true);
            dialog.dispose();
            return answer;
        }
    }
}
