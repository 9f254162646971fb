package org.gemcade.app.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowEvent;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.JRootPane;

/** What the application's main windows share: the icon, sizes that fit the screen, and a say in their own closing. */
public abstract class AppWindow extends JFrame {
    /** Creates a window that {@link #closeRequested()} alone closes. */
    protected AppWindow() {}

    /** Called when the user tries to close the window, or to quit. To agree, dispose of the window before returning. */
    protected abstract void closeRequested();

    /** Gives the window its icon, its least and its usual size, both before the user's scale, and centres it. */
    protected final void arrange(Dimension minimum, Dimension usual) {
        arrange(minimum, usual, Optional.empty());
    }

    /** Arranges the window at the size that it was left in, if there is one. */
    protected final void arrange(Dimension minimum, Dimension usual, Optional<Dimension> kept) {
        setIconImages(WindowIcon.images());
        setMinimumSize(onScreen(UIScale.scale(minimum)));
        resizeAndCentre(kept.orElse(UIScale.scale(usual)));
        // Last: X11 answers each change of a native window's size later, and a late answer undoes the next change.
        addNotify();
    }

    /** Gives the window a size, as far as the screen allows, and centres it. */
    public final void resizeAndCentre(Dimension size) {
        setSize(onScreen(size));
        setLocationRelativeTo(null);
    }

    @Override
    protected final JRootPane createRootPane() {
        return new WholeFirstRootPane();
    }

    @Override
    public void paint(Graphics g) {
        if (getRootPane() instanceof WholeFirstRootPane root && root.release()) {
            // On X11 this paint can overtake the event that brings the frame's real borders.
            doLayout();
            validate();
        }
        super.paint(g);
    }

    @Override
    protected void processWindowEvent(WindowEvent event) {
        if (event.getID() == WindowEvent.WINDOW_CLOSING) {
            closeRequested();
            return;
        }
        super.processWindowEvent(event);
    }

    /** Returns a size, cut down to what the screen has room for. */
    public static Dimension onScreen(Dimension size) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        return new Dimension(Math.min(size.width, screen.width), Math.min(size.height, screen.height));
    }
}
