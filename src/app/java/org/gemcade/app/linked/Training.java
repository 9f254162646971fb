package org.gemcade.app.linked;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.gemcade.GamePanel;
import org.gemcade.Pictures;
import org.gemcade.app.ui.AppTheme;
import org.gemcade.engine.Game;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;

/** Uses Gemcade as a player does, while the build records which classes belong in the archive. */
public final class Training {
    private static final int PICTURE_PIXELS = 400;
    private static final long PAINTING_MILLIS = 1500;

    private Training() {}

    /** Takes the jar of the other libraries, and needs {@code GEMCADE_HOME} to name a folder that it may fill. It leaves a score and a round there. */
    public static void main(String[] args) throws Exception {
        // A fault on any thread fails the build, which would otherwise wait for the window.
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {
            fault.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        if (GraphicsEnvironment.isHeadless()) {
            System.out.println("With no display and no xvfb-run, the class archive will lack the window's classes.");
            SwingUtilities.invokeAndWait(AppTheme.DARK::apply);
        } else {
            play();
        }
        // This archives the classes that read a jar: every start has a class path, and the training has none.
        try (URLClassLoader libraries =
                new URLClassLoader(new URL[] {Path.of(args[0]).toUri().toURL()})) {
            Objects.requireNonNull(libraries.findResource("META-INF/MANIFEST.MF"), args[0]);
        }
        // For art that has not been kept. The other games stay out, since each archived class slows every start.
        Pictures.of(new GemGame(), PICTURE_PIXELS, PICTURE_PIXELS);
        System.exit(0);
    }

    private static void note(AWTEvent event, BlockingQueue<Window> opened) {
        if (event.getID() == WindowEvent.WINDOW_OPENED) {
            opened.add((Window) event.getSource());
        }
    }

    private static void play() throws Exception {
        BlockingQueue<Window> opened = new LinkedBlockingQueue<>();
        Toolkit.getDefaultToolkit().addAWTEventListener(event -> note(event, opened), AWTEvent.WINDOW_EVENT_MASK);
        Start.main(new String[0]);
        Window window = opened.take();
        Thread.sleep(PAINTING_MILLIS);
        SwingUtilities.invokeAndWait(() -> panelsIn(window).forEach(Training::winAndLeaveARound));
        SwingUtilities.invokeAndWait(() -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING)));
        Thread.sleep(PAINTING_MILLIS);
    }

    private static void winAndLeaveARound(GamePanel panel) {
        for (Game game : List.of(new GemGame(Level.parse("pg")), panel.getGame())) {
            panel.setGame(game);
            panel.remote().press("right");
            panel.remote().advance(Duration.ofMillis(500));
            panel.remote().release("right");
        }
    }

    private static Stream<GamePanel> panelsIn(Component component) {
        if (component instanceof GamePanel panel) {
            return Stream.of(panel);
        }
        return component instanceof Container parent
                ? Stream.of(parent.getComponents()).flatMap(Training::panelsIn)
                : Stream.empty();
    }
}
