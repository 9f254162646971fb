package org.gemcade.app.launcher;

import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.function.BiFunction;
import javax.swing.Icon;
import javax.swing.Timer;
import org.gemcade.GamePanel;
import org.gemcade.app.art.ArtCache;
import org.gemcade.app.ui.WarmUp;
import org.gemcade.engine.draw.Sprite;
import org.jspecify.annotations.Nullable;

/** Has the board drawn from kept art, and its first picture as it looks with the focus, which comes a moment later. */
final class FirstPicture extends WindowAdapter {
    private static final String FOCUS_COMING = "gemcade.focusComing";

    /** A window that has no focus by then is not getting it, and must ask for a click. */
    private static final int SETTLING_MILLIS = 500;

    private final GamePanel panel;

    private FirstPicture(GamePanel panel) {
        this.panel = panel;
    }

    /** Call it before the window shows. */
    static void prepare(Window window, GamePanel panel) {
        BiFunction<Sprite, Integer, @Nullable Icon> icons = ArtCache.SHARED::forBoard;
        panel.putClientProperty("gemcade.icons", icons);
        panel.putClientProperty(FOCUS_COMING, true);
        window.addWindowListener(new FirstPicture(panel));
    }

    @Override
    public void windowOpened(WindowEvent event) {
        Timer settling = new Timer(SETTLING_MILLIS, due -> settle());
        settling.setRepeats(false);
        settling.start();
    }

    private void settle() {
        panel.putClientProperty(FOCUS_COMING, null);
        if (!panel.isFocusOwner()) {
            panel.repaint();
        }
        WarmUp.forPlaying();
    }
}
