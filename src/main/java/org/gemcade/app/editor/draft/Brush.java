package org.gemcade.app.editor.draft;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.engine.Direction;
import org.gemcade.games.gems.level.Legend;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Kind;
import org.gemcade.games.gems.world.Monster;

/**
 * A letter that can be drawn, with the kind that it stands for. The list comes from the standard legend, so a new kind
 * needs nothing here.
 */
public record Brush(char letter, Kind kind) {
    /** The palette's sections. */
    public enum Group {
        TERRAIN,
        ITEMS,
        PLAYERS,
        MONSTERS
    }

    public static final char FLOOR = 'o';
    public static final char WALL = 'x';
    public static final char START = 'p';
    public static final char SECOND_START = '2';

    /** The patrollers that set off in a given direction, in the order of {@link Direction}. */
    private static final String AIMED = "^u>nvb<y";

    private static final String PALETTE_ORDER = "xodistgkhezp2cram" + AIMED;
    private static final String OTHER_SPELLINGS = ".-#";
    private static final Map<Character, Brush> BY_LETTER = fromLegend();

    private static Map<Character, Brush> fromLegend() {
        Map<Character, Brush> brushes = new LinkedHashMap<>();
        IntStream.concat(PALETTE_ORDER.chars(), IntStream.rangeClosed('!', '~'))
                .filter(sign -> !Character.isUpperCase(sign) && OTHER_SPELLINGS.indexOf(sign) < 0)
                .mapToObj(sign -> (char) sign)
                .forEach(letter ->
                        Legend.standard().kind(letter).ifPresent(kind -> brushes.put(letter, new Brush(letter, kind))));
        return brushes;
    }

    /** Returns every brush, in the palette's order. */
    public static List<Brush> all() {
        return List.copyOf(BY_LETTER.values());
    }

    /** Returns the brush for a letter of a board. */
    public static Brush of(char letter) {
        return Objects.requireNonNull(BY_LETTER.get(letter));
    }

    /** Returns the brush for a letter in any of its spellings. */
    public static Optional<Brush> spelled(char sign) {
        return Optional.ofNullable(BY_LETTER.get(Character.toLowerCase(sign)))
                .or(() -> Legend.standard()
                        .kind(sign)
                        .flatMap(kind -> all().stream()
                                .filter(brush -> brush.kind.equals(kind))
                                .findFirst()));
    }

    /** Returns the patroller that sets off in a direction. */
    public static Brush patroller(Direction heading) {
        return of(AIMED.charAt(List.of(Direction.values()).indexOf(heading)));
    }

    /** Tells whether it is a player's start, of which a board has one. */
    public boolean isStart() {
        return letter == START || letter == SECOND_START;
    }

    /** Returns the way that a patroller sets off, if its letter says. */
    public Optional<Direction> heading() {
        return AIMED.indexOf(letter) >= 0 && kind instanceof Monster monster
                ? Optional.of(monster.heading())
                : Optional.empty();
    }

    /** Returns this brush as a mirror shows it: a patroller turns round. */
    public Brush reflected(boolean leftRight, boolean topBottom) {
        return heading()
                .flatMap(way -> Stream.of(Direction.values())
                        .filter(turned -> turned.dx() == (leftRight ? -way.dx() : way.dx()))
                        .filter(turned -> turned.dy() == (topBottom ? -way.dy() : way.dy()))
                        .findFirst())
                .map(Brush::patroller)
                .orElse(this);
    }

    /** Returns its section of the palette. */
    public Group group() {
        if (isStart()) {
            return Group.PLAYERS;
        }
        return kind instanceof Monster ? Group.MONSTERS : kind instanceof Item ? Group.ITEMS : Group.TERRAIN;
    }

    /** Returns its name for people, such as {@code Patroller, up left}. */
    public String label() {
        if (isStart()) {
            return letter == START ? "Start" : "Second player's start";
        }
        String name = kind.name() + heading().map(way -> ", " + way).orElse("");
        return name.substring(0, 1).toUpperCase(Locale.ROOT)
                + name.substring(1).toLowerCase(Locale.ROOT).replaceAll("[-_]", " ");
    }
}
