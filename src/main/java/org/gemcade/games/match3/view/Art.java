package org.gemcade.games.match3.view;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Surface;
import org.gemcade.games.match3.rules.Jewel;
import org.gemcade.games.match3.rules.Piece;
import org.gemcade.games.match3.rules.Power;

/** The sprites of match-3, and how they make up a piece. */
final class Art {
    static final Sprite ROW = named("row");
    static final Sprite COLUMN = named("column");
    static final Sprite BOMB = named("bomb");
    static final Sprite PRISM = named("prism");
    static final Sprite KEY = named("key");
    static final Sprite ICE = named("ice");
    static final Sprite HELD = named("held");
    static final Sprite CURSOR = named("cursor");
    static final Sprite GLOW = named("glow");

    private static final Map<Jewel, Sprite> JEWELS = Stream.of(Jewel.values())
            .collect(Collectors.toUnmodifiableMap(
                    jewel -> jewel, jewel -> named(jewel.name().toLowerCase(Locale.ROOT))));

    private Art() {}

    static Sprite jewel(Jewel kind) {
        return Objects.requireNonNull(JEWELS.get(kind));
    }

    /** Draws a piece. A special one carries its jewel, smaller, on the sign of its power. */
    static void draw(Surface surface, Piece piece, Box box, double scale) {
        Sprite jewel = jewel(piece.jewel());
        Sprite body = switch (piece.power()) {
            case NONE -> jewel;
            case ROW -> ROW;
            case COLUMN -> COLUMN;
            case BOMB -> BOMB;
            case PRISM -> PRISM;
            case KEY -> KEY;
        };
        surface.sprite(body, box, scale, 1);
        if (piece.power() != Power.NONE && piece.power() != Power.PRISM && piece.power() != Power.KEY) {
            surface.sprite(jewel, box.inset(box.width() / 6), scale, 1);
        }
    }

    private static Sprite named(String name) {
        return Sprite.resource(Art.class, "art.svg#" + name);
    }
}
