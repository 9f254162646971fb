package org.gemcade;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.gemcade.engine.session.Hands;

/** Passes the left button to the session, and gives the panel the focus on a click, which a bare component never gets. */
final class Mouse extends MouseAdapter {
    private final JComponent panel;
    private final Hands hands;
    private final Screen screen;
    private final Runnable changed;

    Mouse(JComponent panel, Hands hands, Screen screen, Runnable changed) {
        this.panel = panel;
        this.hands = hands;
        this.screen = screen;
        this.changed = changed;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        if (panel.isEnabled() && SwingUtilities.isLeftMouseButton(event) && !event.isPopupTrigger()) {
            if (panel.isRequestFocusEnabled()) {
                panel.requestFocusInWindow();
            }
            hands.pointerDown(screen.toDevice(event.getX()), screen.toDevice(event.getY()));
            changed.run();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event)) {
            mouseMoved(event);
            hands.pointerUp();
            changed.run();
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        if (panel.isEnabled() && hands.pointerMoved(screen.toDevice(event.getX()), screen.toDevice(event.getY()))) {
            changed.run();
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseExited(MouseEvent event) {
        hands.pointerLeft();
        changed.run();
    }
}
