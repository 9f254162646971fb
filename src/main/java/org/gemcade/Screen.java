package org.gemcade;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Objects;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.session.Cabinet;
import org.gemcade.engine.session.Look;
import org.gemcade.engine.session.Session;
import org.jspecify.annotations.Nullable;

/** Keeps a panel's pixels in step with its session, repainting only what changed. */
final class Screen {
    private static final int MIN_FONT_POINTS = 12;

    /** Everything besides the session that a picture depends on. */
    private record Setting(Box area, double scale, Font font, Look look, boolean motionReduced) {}

    private record Shown(Setting setting, Picture picture) {}

    private final GamePanel panel;
    private final Session session;
    private final Phrasebook phrasebook;
    private final SpriteCache sprites = new SpriteCache();
    private @Nullable Shown shown;

    /** Device pixels to a Swing pixel, as last painted. */
    private double scale = 1;

    Screen(GamePanel panel, Session session, Phrasebook phrasebook) {
        this.panel = panel;
        this.session = session;
        this.phrasebook = phrasebook;
    }

    /** Returns a size in multiples of the font's, with the panel's insets around it. */
    Dimension size(int widthEm, int heightEm) {
        Insets insets = panel.getInsets();
        int em = Math.max(MIN_FONT_POINTS, font().getSize());
        return new Dimension(widthEm * em + insets.left + insets.right, heightEm * em + insets.top + insets.bottom);
    }

    int toDevice(int swingPixels) {
        return (int) Math.floor(swingPixels * scale);
    }

    /** Asks Swing to repaint what changed. */
    void updateSoon() {
        redraw().forEach(panel::repaint);
    }

    /** Paints what changed at once. {@code repaint} would merge the rectangles into one, as large as the board. */
    void updateNow() {
        List<Rectangle> changed = redraw();
        changed.forEach(panel::paintImmediately);
        if (!changed.isEmpty()) {
            // X11 holds drawing back until something else, such as the mouse, flushes it.
            panel.getToolkit().sync();
        }
    }

    void paint(Graphics2D host) {
        Graphics2D g = (Graphics2D) host.create();
        try {
            Rectangle all = new Rectangle(panel.getSize());
            g.clipRect(0, 0, all.width, all.height);
            boolean whole = g.getClipBounds().contains(all);
            scale = toDevicePixels(g);
            pictureToPaint(whole).paint(g, sprites, panel.isOpaque() ? surround() : null);
        } finally {
            g.dispose();
        }
    }

    /** A part must match the pixels around it. The whole is drawn afresh, which picks up keys that were rebound. */
    private Picture pictureToPaint(boolean whole) {
        Shown current = shown;
        if (whole || current == null) {
            return draw().picture();
        }
        if (current.setting().equals(setting())) {
            return current.picture();
        }
        // As after a host's snapshot at another scale: what changed meanwhile was looked for in the wrong places.
        panel.repaint();
        return draw().picture();
    }

    /** Undoes the display's scale, so that one unit is one whole device pixel, and returns that scale. */
    private static double toDevicePixels(Graphics2D g) {
        AffineTransform transform = g.getTransform();
        double scale = transform.getScaleX();
        boolean plain =
                scale > 0 && scale == transform.getScaleY() && transform.getShearX() == 0 && transform.getShearY() == 0;
        if (!plain) {
            return 1;
        }
        g.setTransform(AffineTransform.getTranslateInstance(
                (double) Math.round(transform.getTranslateX()), (double) Math.round(transform.getTranslateY())));
        return scale;
    }

    private List<Rectangle> redraw() {
        Shown before = shown;
        if (!panel.isShowing()) {
            shown = null;
            return List.of();
        }
        Shown after = draw();
        if (before == null || !before.setting().equals(after.setting())) {
            return List.of(new Rectangle(panel.getSize()));
        }
        return Damage.between(before.picture().marks(), after.picture().marks(), sprites).stream()
                .map(this::toSwing)
                .toList();
    }

    private Shown draw() {
        Setting setting = setting();
        Picture picture = new Picture(setting.font());
        int em = (int) Math.round(Math.max(MIN_FONT_POINTS, setting.font().getSize2D()) * scale);
        Cabinet.draw(
                session, picture, new Stage(setting.area(), em, setting.motionReduced(), phrasebook), setting.look());
        Shown drawn = new Shown(setting, picture);
        shown = drawn;
        return drawn;
    }

    private Setting setting() {
        Insets insets = panel.getInsets();
        int left = (int) Math.ceil(insets.left * scale);
        int top = (int) Math.ceil(insets.top * scale);
        Box area = new Box(
                left,
                top,
                Math.max(0, toDevice(panel.getWidth() - insets.right) - left),
                Math.max(0, toDevice(panel.getHeight() - insets.bottom) - top));
        Color ink = Objects.requireNonNullElse(panel.getForeground(), Color.BLACK);
        Look look = new Look(surround().getRGB(), ink.getRGB(), panel.isStatusBarVisible(), panel.isFocusOwner());
        return new Setting(area, scale, font(), look, panel.isMotionReduced());
    }

    private Color surround() {
        return Objects.requireNonNullElse(panel.getBackground(), Color.WHITE);
    }

    private Font font() {
        Font font = panel.getFont();
        return font != null ? font : new Font(Font.DIALOG, Font.PLAIN, MIN_FONT_POINTS);
    }

    /** A pixel wider all round at a fractional scale, where the panel's own origin was rounded. */
    private Rectangle toSwing(Box box) {
        Rectangle swing = new Rectangle2D.Double(
                        box.x() / scale, box.y() / scale, box.width() / scale, box.height() / scale)
                .getBounds();
        if (scale != Math.rint(scale)) {
            swing.grow(1, 1);
        }
        return swing;
    }
}
