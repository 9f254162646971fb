package org.gemcade.app.ui;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.AWTError;
import java.awt.Desktop;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.io.IOException;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/** The way from a command to a window. */
public final class Display {
    private static final String NONE =
            "there is no display to open a window on; --help lists the commands that need none";

    private static final String OWN_THREADS = "gemcade-";

    /** Only the event thread touches it. */
    private static boolean adapted;

    private Display() {}

    /**
     * Installs a theme, which is asked for as late as can be, and then opens a window, on the event thread.
     *
     * @throws IOException if there is no display, with a message fit to show
     */
    public static void open(Supplier<AppTheme> theme, Runnable window) throws IOException {
        require();
        SwingUtilities.invokeLater(() -> {
            theme.get().apply();
            window.run();
            adaptToTheSystem();
        });
        if (!SwingUtilities.isEventDispatchThread()) {
            WarmUp.forBuilding();
        }
    }

    /**
     * Makes sure that a window can be opened.
     *
     * @throws IOException if there is no display, with a message fit to show
     */
    public static void require() throws IOException {
        if (GraphicsEnvironment.isHeadless()) {
            throw new IOException(NONE);
        }
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment();
        } catch (AWTError | UnsatisfiedLinkError e) {
            throw new IOException(NONE, e);
        }
    }

    /** Installs, once, what all of the program's windows share. */
    private static void adaptToTheSystem() {
        if (adapted) {
            return;
        }
        adapted = true;
        boolean onX11 = !SystemInfo.isWindows && !SystemInfo.isMacOS;
        KeyboardFocusManager.getCurrentKeyboardFocusManager()
                .addKeyEventDispatcher(new LayoutTranslator(MenuKey.ofThisSystem(), onX11));
        // No other system has a quit handler, and on Linux asking for the desktop loads GTK.
        if (SystemInfo.isMacOS
                && Desktop.isDesktopSupported()
                && Desktop.getDesktop().isSupported(Desktop.Action.APP_QUIT_HANDLER)) {
            Desktop.getDesktop().setQuitHandler(new OrderlyQuit(OWN_THREADS));
        }
    }
}
