package org.gemcade.app.editor;

import static org.gemcade.app.text.Wording.say;

import java.awt.Dimension;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.gemcade.GamePanel;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.app.text.Wording;
import org.gemcade.app.ui.AppTheme;
import org.gemcade.app.ui.AppWindow;
import org.gemcade.app.ui.Display;

/** The level editor's window. Any number can be open at once, in one program or several. */
public final class EditorWindow extends AppWindow {
    private static final Dimension PREFERRED_SIZE = new Dimension(1200, 780);
    private static final Dimension MINIMUM_SIZE = new Dimension(820, 460);

    private final EditorSession bench;

    private final Consumer<GamePanel> prepareTest;
    private Editor editor;
    private Locale language = Wording.locale();

    EditorWindow(Path dataFolder, DocumentFile first, Consumer<GamePanel> prepareTest) {
        bench = new EditorSession(dataFolder, first);
        this.prepareTest = prepareTest;
        editor = furnish();
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                editor.fileCommands().recover();
            }

            @Override
            public void windowActivated(WindowEvent event) {
                followLanguage();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                bench.close(false);
            }
        });
        arrange(MINIMUM_SIZE, PREFERRED_SIZE);
        editor.focusBoard();
    }

    private Editor furnish() {
        Editor content = new Editor(bench, getToolkit()::getSystemClipboard, prepareTest, this::dispose);
        setContentPane(content);
        setJMenuBar(EditorBars.menus(content.commands()));
        bench.onChange(this::updateTitle);
        return content;
    }

    /** The launcher may have changed the language while this window was behind it. */
    void followLanguage() {
        if (!language.equals(Wording.locale()) && !editor.isTesting()) {
            language = Wording.locale();
            bench.dropViews();
            editor = furnish();
            validate();
            editor.focusBoard();
        }
    }

    /**
     * Opens an editor. Call it from any thread.
     *
     * @param dataFolder where unsaved work is kept against a crash, in {@code drafts}
     * @param level the index of the level to begin with
     * @param saved hears of each file or pack that is saved and the level that is being edited, on the event thread
     * @throws IOException if there is no display, with a message fit to show
     */
    public static void open(Path dataFolder, DocumentFile first, int level, ObjIntConsumer<Path> saved)
            throws IOException {
        Settings settings = new Settings(new AsyncStore(dataFolder));
        Display.open(settings::theme, () -> {
            EditorWindow window = new EditorWindow(dataFolder, first, panel -> {
                settings.applyTo(panel);
                // The launcher may have changed the theme since the settings were read.
                panel.setTheme(AppTheme.current().board());
            });
            window.bench.draftEditor().turnTo(level);
            window.bench.onSave(saved);
            window.setVisible(true);
        });
    }

    @Override
    protected void closeRequested() {
        editor.close();
    }

    EditorSession bench() {
        return bench;
    }

    private void updateTitle() {
        String title = (bench.hasUnsavedWork() ? "*" : "") + say("editor.window", bench.name());
        if (!title.equals(getTitle())) {
            setTitle(title);
        }
    }
}
