package org.gemcade.engine.draw;

/** A rectangle in device pixels. */
public record Box(int x, int y, int width, int height) {
    /** Returns a box of the given size around a point. */
    public static Box around(int centreX, int centreY, int width, int height) {
        return new Box(centreX - width / 2, centreY - height / 2, width, height);
    }

    /** Returns the first column of pixels past this box. */
    public int right() {
        return x + width;
    }

    /** Returns the first row of pixels past this box. */
    public int bottom() {
        return y + height;
    }

    /** Returns the middle column. */
    public int centreX() {
        return x + width / 2;
    }

    /** Returns the middle row. */
    public int centreY() {
        return y + height / 2;
    }

    /** Tells whether this box holds no pixel. */
    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    /** Returns this box with a margin taken off every side; a negative one grows it. */
    public Box inset(int margin) {
        return new Box(x + margin, y + margin, Math.max(0, width - 2 * margin), Math.max(0, height - 2 * margin));
    }

    /** Returns this box shifted. */
    public Box moved(int dx, int dy) {
        return new Box(x + dx, y + dy, width, height);
    }

    /** Tells whether two boxes share a pixel. */
    public boolean overlaps(Box other) {
        return Math.max(x, other.x) < Math.min(right(), other.right())
                && Math.max(y, other.y) < Math.min(bottom(), other.bottom());
    }

    /** Returns the pixels that two boxes share. */
    public Box intersection(Box other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        return new Box(
                left,
                top,
                Math.max(0, Math.min(right(), other.right()) - left),
                Math.max(0, Math.min(bottom(), other.bottom()) - top));
    }

    /** Returns the smallest box that holds both. */
    public Box union(Box other) {
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }
}
