package org.gemcade.app.ui;

import com.formdev.flatlaf.ui.FlatPanelUI;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.RenderingHints;
import java.awt.image.VolatileImage;
import java.lang.reflect.Field;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.art.ArtCache;

/** Uses things that are slow only the first time, before the event thread needs them. */
public final class WarmUp {
    private static final int SIDE_PIXELS = 32;

    private WarmUp() {}

    /** Goes ahead of the event thread while that builds a window, in the order that it will follow. */
    static void forBuilding() {
        List<Object> unused = List.of(
                new MigLayout("insets 0, wrap", "[grow]"),
                ZoneId.systemDefault(),
                // FlatLaf applies styles by reflection.
                JToggleButton.class.getMethods(),
                Stream.of(FlatPanelUI.class.getDeclaredFields())
                        .map(Field::getAnnotations)
                        .toList(),
                WindowIcon.images());
        drawAsOnScreen();
    }

    /** Loads the SVG renderer in the background. After a start with all of its art kept, the first new sprite would hold up play. */
    public static void forPlaying() {
        ForkJoinPool.commonPool().execute(() -> ArtCache.SHARED.rehearse(WindowIcon.ART));
    }

    private static void drawAsOnScreen() {
        VolatileImage image = GraphicsEnvironment.getLocalGraphicsEnvironment()
                .getDefaultScreenDevice()
                .getDefaultConfiguration()
                .createCompatibleVolatileImage(SIDE_PIXELS, SIDE_PIXELS);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.drawString("Gemcade", 0, SIDE_PIXELS);
        g.fillOval(0, 0, SIDE_PIXELS, SIDE_PIXELS);
        g.dispose();
        image.flush();
    }
}
