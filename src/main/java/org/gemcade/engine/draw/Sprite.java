package org.gemcade.engine.draw;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Names a piece of SVG art. Creating one reads nothing: a front end loads it on first use and rasterises it once per size. */
public final class Sprite {
    private final @Nullable Class<?> anchor;
    private final String source;

    private Sprite(@Nullable Class<?> anchor, String source) {
        this.anchor = anchor;
        this.source = Objects.requireNonNull(source);
    }

    /** Returns the art in a resource, named as for {@code anchor.getResource(name)}. */
    public static Sprite resource(Class<?> anchor, String name) {
        return new Sprite(Objects.requireNonNull(anchor), name);
    }

    /** Returns the art in the text of an SVG document. */
    public static Sprite svg(String document) {
        return new Sprite(null, document);
    }

    /** Returns the class that a resource lies beside; empty for art given as text. */
    public Optional<Class<?>> anchor() {
        return Optional.ofNullable(anchor);
    }

    /** Returns the resource's name, or the SVG text where there is no anchor. */
    public String source() {
        return source;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sprite sprite && Objects.equals(anchor, sprite.anchor) && source.equals(sprite.source);
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }
}
