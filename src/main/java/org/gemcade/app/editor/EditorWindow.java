package org.gemcade.app.editor;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.swing.JFrame;
import org.gemcade.app.editor.file.LevelFile;
import org.gemcade.app.ui.Display;
import org.gemcade.app.ui.SvgIcon;
import org.gemcade.engine.draw.Sprite;

/** The level editor's window. Any number can be open at once, in one program or several. */
public final class EditorWindow extends JFrame {
    private static final Dimension PREFERRED_SIZE = new Dimension(1200, 780);
    private static final Dimension MINIMUM_SIZE = new Dimension(760, 460);
    private static final Sprite ICON = Sprite.resource(EditorWindow.class, "/org/gemcade/app/icon.svg");

    private final Workbench bench;

    EditorWindow(Path dataFolder, LevelFile first) {
        bench = new Workbench(dataFolder, first);
        Editor editor = new Editor(bench, getToolkit()::getSystemClipboard, this::dispose);
        setContentPane(editor);
        setJMenuBar(Bars.menus(editor.commands()));
        bench.onChange(this::updateTitle);
        SvgIcon icon = new SvgIcon(ICON, 0);
        setIconImages(IntStream.of(16, 32, 64, 128).mapToObj(icon::image).toList());
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                editor.filing().recover();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                editor.close();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                bench.close(false);
            }
        });
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        addNotify();
        setMinimumSize(fit(MINIMUM_SIZE, screen));
        setSize(fit(PREFERRED_SIZE, screen));
        setLocationRelativeTo(null);
        editor.focusBoard();
    }

    /**
     * Opens an editor. Call it from any thread.
     *
     * @param dataFolder where unsaved work is kept against a crash, in {@code drafts}
     * @param first what to edit: {@link LevelFile#open}, {@link LevelFile#of} or {@link LevelFile#blank}
     * @throws IOException if there is no display, with a message fit to show
     */
    public static void open(Path dataFolder, LevelFile first) throws IOException {
        Display.open(() -> new EditorWindow(dataFolder, first).setVisible(true));
    }

    Workbench bench() {
        return bench;
    }

    private void updateTitle() {
        String title = (bench.hasUnsavedWork() ? "*" : "") + bench.file().name() + " – Gemcade level editor";
        if (!title.equals(getTitle())) {
            setTitle(title);
        }
    }

    private static Dimension fit(Dimension size, Rectangle screen) {
        Dimension scaled = UIScale.scale(size);
        return new Dimension(Math.min(scaled.width, screen.width), Math.min(scaled.height, screen.height));
    }
}
