package org.gemcade;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;

/** Stands in for a display at some scale: its pixels change only where a panel asks for painting. */
final class Glass extends JPanel implements AutoCloseable {
    private final RepaintManager usual = RepaintManager.currentManager(this);
    private final List<Rectangle> dirty = new ArrayList<>();
    private final GamePanel panel;
    private final double scale;
    private final BufferedImage pixels;

    /** The area painted so far, in Swing's pixels. */
    long painted;

    Glass(GamePanel panel, int width, int height, double scale) {
        super(null);
        this.panel = panel;
        this.scale = scale;
        // An odd origin, which at a fractional scale falls between device pixels.
        panel.setBounds(3, 5, width, height);
        setSize(width + 6, height + 10);
        add(panel);
        addNotify();
        pixels = whole();
        RepaintManager.setCurrentManager(new RepaintManager() {
            @Override
            public void addDirtyRegion(JComponent component, int x, int y, int w, int h) {
                dirty.add(SwingUtilities.convertRectangle(component, new Rectangle(x, y, w, h), Glass.this));
            }
        });
    }

    /** Returns what a person sees, once Swing has caught up. */
    BufferedImage seen() {
        while (!dirty.isEmpty()) {
            Rectangle next = dirty.remove(0);
            paintImmediately(next.x, next.y, next.width, next.height);
        }
        return pixels;
    }

    /** Returns a painting of everything, drawn afresh. */
    BufferedImage whole() {
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(getWidth() * scale), (int) Math.ceil(getHeight() * scale), BufferedImage.TYPE_INT_ARGB);
        paintOn(image, panel.getBounds());
        return image;
    }

    static int[] rgb(BufferedImage image) {
        return (int[]) image.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
    }

    @Override
    protected boolean isPaintingOrigin() {
        return true;
    }

    @Override
    public void paintImmediately(int x, int y, int width, int height) {
        painted += (long) width * height;
        paintOn(pixels, new Rectangle(x, y, width, height));
    }

    private void paintOn(BufferedImage image, Rectangle clip) {
        Graphics2D g = image.createGraphics();
        g.scale(scale, scale);
        g.clip(clip.intersection(panel.getBounds()));
        g.translate(panel.getX(), panel.getY());
        panel.paintComponent(g);
        g.dispose();
    }

    @Override
    public void close() {
        RepaintManager.setCurrentManager(usual);
        panel.setEnabled(false);
        removeNotify();
    }
}
