package org.gemcade.app.ui;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/** The way from a command to a window. */
public final class Display {
    private static final String NONE =
            "there is no display to open a window on; --help lists the commands that need none";

    private Display() {}

    /**
     * Installs a theme, which is asked for as late as can be, and then opens a window, on the event thread.
     *
     * @throws IOException if there is no display, with a message fit to show
     */
    public static void open(Supplier<Theme> theme, Runnable window) throws IOException {
        if (GraphicsEnvironment.isHeadless()) {
            throw new IOException(NONE);
        }
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment();
        } catch (AWTError | UnsatisfiedLinkError e) {
            throw new IOException(NONE, e);
        }
        SwingUtilities.invokeLater(() -> {
            theme.get().apply();
            window.run();
        });
    }
}
