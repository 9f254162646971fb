package org.gemcade.swing.paint;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.event.HierarchyEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.plaf.UIResource;
import org.gemcade.engine.Round;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Theme;
import org.gemcade.engine.frame.Compositor;
import org.gemcade.engine.session.HostStyle;
import org.gemcade.engine.session.Session;
import org.gemcade.engine.session.SessionPainter;
import org.gemcade.engine.theme.Themer;
import org.gemcade.swing.text.Phrasebook;
import org.jspecify.annotations.Nullable;

/** Keeps a panel's pixels in step with its session, repainting only what changed. */
public final class Screen {
    private static final int MIN_FONT_POINTS = 12;

    /** What still layers depend on without saying so. {@code wording} counts changes of language and phrases, and a panel that is not {@code keyed} has phrases for touch. */
    private record Look(
            Round round,
            double scale,
            Font font,
            boolean motionReduced,
            Theme theme,
            int surround,
            int wording,
            boolean keyed) {}

    /** Everything besides the session's state that a picture depends on. */
    private record Conditions(Look look, Dimension size, Box area, boolean opaque, HostStyle style) {}

    /** All that holds pixels. */
    private record Memory(Java2D platform, Compositor compositor) {}

    private final JComponent panel;
    private final Session session;
    private final Phrasebook phrasebook;

    private @Nullable Memory memory;
    private @Nullable Conditions shown;
    private int wording;
    /** Set while Swing paints a frame that has just been drawn. */
    private boolean updating;

    private Themer themer = new Themer(Theme.dark());
    private boolean statusBarVisible = true;
    private boolean motionReduced;

    /** Device pixels to a Swing pixel, as last painted. */
    private double scale = 1;

    public Screen(JComponent panel, Session session, Phrasebook phrasebook) {
        this.panel = panel;
        this.session = session;
        this.phrasebook = phrasebook;
        panel.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.DISPLAYABILITY_CHANGED) != 0 && !panel.isDisplayable()) {
                memory = null;
                shown = null;
            }
        });
    }

    public boolean isStatusBarVisible() {
        return statusBarVisible;
    }

    public void setStatusBarVisible(boolean visible) {
        statusBarVisible = visible;
        panel.repaint();
    }

    public boolean isMotionReduced() {
        return motionReduced;
    }

    public void setMotionReduced(boolean reduced) {
        motionReduced = reduced;
        panel.repaint();
    }

    public Theme theme() {
        return themer.theme();
    }

    /** Sets the theme, and returns the one before. */
    public Theme setTheme(Theme theme) {
        Theme old = theme();
        if (!Objects.requireNonNull(theme, "theme").equals(old)) {
            themer = new Themer(theme);
            panel.repaint();
        }
        return old;
    }

    /** Returns a size in multiples of the font's, with the panel's insets around it. */
    public Dimension size(int widthEm, int heightEm) {
        Insets insets = panel.getInsets();
        int em = Math.max(MIN_FONT_POINTS, font().getSize());
        return new Dimension(widthEm * em + insets.left + insets.right, heightEm * em + insets.top + insets.bottom);
    }

    public int toDevice(int swingPixels) {
        return (int) Math.floor(swingPixels * scale);
    }

    /** Notes that the phrases have changed. */
    public void reword() {
        wording++;
    }

    /** Asks Swing to repaint what changed. */
    public void updateSoon() {
        redraw().forEach(panel::repaint);
    }

    /** Paints what changed at once. {@code repaint} would merge the rectangles into one, as large as the board. */
    public void updateNow() {
        List<Rectangle> changed = redraw();
        updating = true;
        try {
            changed.forEach(panel::paintImmediately);
        } finally {
            updating = false;
        }
        if (!changed.isEmpty()) {
            // X11 holds drawing back until something else, such as the mouse, flushes it.
            panel.getToolkit().sync();
        }
    }

    /** Leaves the graphics as it was. A copy of it would be garbage for every rectangle of a frame. */
    public void paint(Graphics2D g) {
        AffineTransform hostsTransform = g.getTransform();
        Paint hostsPaint = g.getPaint();
        try {
            double before = scale;
            boolean whole = !updating
                    && clipOf(g, panel.getWidth(), panel.getHeight())
                            .equals(new Box(0, 0, panel.getWidth(), panel.getHeight()));
            scale = toDevicePixels(g, hostsTransform);
            if (!updating || shown == null || scale != before) {
                catchUp(whole);
            }
            Box part = clipOf(g, (int) Math.ceil(panel.getWidth() * scale), (int) Math.ceil(panel.getHeight() * scale));
            memory().compositor().paint(new GraphicsBrush(g, memory().platform()), part);
        } finally {
            g.setTransform(hostsTransform);
            g.setPaint(hostsPaint);
        }
    }

    private static Box clipOf(Graphics2D g, int width, int height) {
        // With no clip, the rectangle is left as it is.
        Rectangle clip = g.getClipBounds(new Rectangle(width, height));
        return new Box(clip.x, clip.y, clip.width, clip.height).intersection(new Box(0, 0, width, height));
    }

    /** A part must match the pixels around it. The whole is drawn afresh, which picks up keys that were rebound. */
    private void catchUp(boolean whole) {
        Conditions conditions = conditions();
        if (whole || shown == null) {
            draw(conditions);
        } else if (!conditions.equals(shown)) {
            // As after a host's snapshot at another scale: what changed meanwhile was looked for in the wrong places.
            panel.repaint();
            draw(conditions);
        }
    }

    /** Undoes the display's scale, so that one unit is one whole device pixel, and returns that scale. */
    private static double toDevicePixels(Graphics2D g, AffineTransform transform) {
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
        if (!panel.isShowing()) {
            shown = null;
            return List.of();
        }
        Conditions conditions = conditions();
        if (shown == null || !shown.equals(conditions)) {
            shown = null;
            return List.of(new Rectangle(panel.getSize()));
        }
        List<Rectangle> changed = new ArrayList<>();
        draw(conditions).forEach(part -> changed.add(toSwing(part)));
        return changed;
    }

    private List<Box> draw(Conditions conditions) {
        shown = conditions;
        Look look = conditions.look();
        memory().platform().setFont(look.font());
        int em = (int) Math.round(Math.max(MIN_FONT_POINTS, look.font().getSize2D()) * scale);
        Stage stage = new Stage(conditions.area(), em, motionReduced, phrasebook);
        // A pixel more, for the edge that a fractional scale rounds outwards.
        Box all = new Box(0, 0, toDevice(panel.getWidth()) + 2, toDevice(panel.getHeight()) + 2);
        return memory().compositor().draw(all.width(), all.height(), look, surface -> {
            if (conditions.opaque()) {
                surface.rect(all, 0, look.surround());
            }
            SessionPainter.draw(session, themer.over(surface, look.surround()), stage, conditions.style());
        });
    }

    @SuppressWarnings("unchecked") // A client property has no type.
    private Memory memory() {
        if (memory == null) {
            Java2D platform = new Java2D(font());
            if (panel.getClientProperty("gemcade.icons") instanceof BiFunction<?, ?, ?> icons) {
                platform.icons = (BiFunction<Sprite, Integer, @Nullable Icon>) icons;
            }
            memory = new Memory(platform, new Compositor(platform));
        }
        return memory;
    }

    private Conditions conditions() {
        Insets insets = panel.getInsets();
        int left = (int) Math.ceil(insets.left * scale);
        int top = (int) Math.ceil(insets.top * scale);
        Box area = new Box(
                left,
                top,
                Math.max(0, toDevice(panel.getWidth() - insets.right) - left),
                Math.max(0, toDevice(panel.getHeight() - insets.bottom) - top));
        boolean focused =
                panel.isFocusOwner() || !panel.isFocusable() || panel.getClientProperty("gemcade.focusComing") != null;
        HostStyle style = new HostStyle(surround().getRGB(), ink(), statusBarVisible, focused);
        Look look = new Look(
                session.round(), scale, font(), motionReduced, theme(), style.surround(), wording, panel.isFocusable());
        return new Conditions(look, panel.getSize(), area, panel.isOpaque(), style);
    }

    /** The host's own colours beat the theme's, and those beat the look and feel's. */
    private Color surround() {
        return themer.followsHost() || isHostsOwn(panel.isBackgroundSet(), panel.getBackground())
                ? Objects.requireNonNullElse(panel.getBackground(), Color.WHITE)
                : new Color(theme().colour(Theme.Role.SURROUND));
    }

    private int ink() {
        return themer.followsHost() || isHostsOwn(panel.isForegroundSet(), panel.getForeground())
                ? themer.exact(Objects.requireNonNullElse(panel.getForeground(), Color.BLACK)
                        .getRGB())
                : themer.inkOn(surround().getRGB());
    }

    private static boolean isHostsOwn(boolean set, @Nullable Color colour) {
        return set && !(colour instanceof UIResource);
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
