package org.gemcade.engine.draw;

/** How text is drawn, in the host's font: its size in device pixels, its weight and its colour. */
public record Pen(int size, boolean bold, int colour) {}
