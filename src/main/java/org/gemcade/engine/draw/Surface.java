package org.gemcade.engine.draw;

/** What a view draws on, in whole device pixels. Colours are {@code 0xAARRGGBB}. */
public interface Surface {
    /**
     * Draws a sprite that fills a box, then scaled about its centre and faded. Animate the scale, not the box: each size
     * of box is rasterised anew.
     */
    void sprite(Sprite sprite, Box box, double scale, double opacity);

    /** Draws a sprite that fills a box. */
    default void sprite(Sprite sprite, Box box) {
        sprite(sprite, box, 1, 1);
    }

    /** Fills a rectangle whose corners have a radius. */
    void rect(Box box, int radius, int colour);

    /** Draws a line of text that starts at {@code x} and is centred on {@code centreY}. */
    void text(String text, int x, int centreY, Pen pen);

    /** Draws a line of text centred on a point. */
    default void centredText(String text, int centreX, int centreY, Pen pen) {
        text(text, centreX - textWidth(text, pen) / 2, centreY, pen);
    }

    /** Returns the width of a line of text. */
    int textWidth(String text, Pen pen);

    /** Confines what follows to a box, in place of any earlier one. A view starts with its stage's area. */
    void clip(Box box);
}
