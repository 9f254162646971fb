package org.gemcade.games.gems.level;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gemcade.engine.Direction;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.creature.Ambusher;
import org.gemcade.games.gems.creature.Chaser;
import org.gemcade.games.gems.creature.Patroller;
import org.gemcade.games.gems.creature.Roamer;
import org.gemcade.games.gems.item.ExtraTime;
import org.gemcade.games.gems.item.Freeze;
import org.gemcade.games.gems.item.Gem;
import org.gemcade.games.gems.item.Heart;
import org.gemcade.games.gems.item.Key;
import org.gemcade.games.gems.tile.Door;
import org.gemcade.games.gems.tile.Floor;
import org.gemcade.games.gems.tile.Ice;
import org.gemcade.games.gems.tile.Spikes;
import org.gemcade.games.gems.tile.Teleporter;
import org.gemcade.games.gems.tile.Wall;
import org.gemcade.games.gems.world.Kind;

/** What each letter of a level stands for. Immutable: a host adds its own kinds to a copy, and no other game sees them. */
public final class Legend {
    static final char FLOOR = 'o';
    static final char WALL = 'x';
    static final char GEM = 'g';
    static final char START = 'p';
    static final char SECOND_START = '2';

    /** Floor, starts, other spellings, and the signs that the format itself uses. */
    private static final String RESERVED = "op2.-#,;:/\"";

    private static final Legend STANDARD = new Legend(
                    Map.of(FLOOR, Floor.PLAIN, START, Floor.PLAIN, SECOND_START, Floor.PLAIN))
            .with(WALL, new Wall())
            .with('t', new Teleporter())
            .with('d', new Door())
            .with('i', new Ice())
            .with('s', new Spikes())
            .with(GEM, new Gem())
            .with('h', new Heart())
            .with('k', new Key())
            .with('e', new ExtraTime())
            .with('z', new Freeze())
            .with('m', new Patroller())
            .with('<', new Patroller(Direction.LEFT))
            .with('>', new Patroller(Direction.RIGHT))
            .with('^', new Patroller(Direction.UP))
            .with('v', new Patroller(Direction.DOWN))
            .with('y', new Patroller(Direction.UP_LEFT))
            .with('u', new Patroller(Direction.UP_RIGHT))
            .with('b', new Patroller(Direction.DOWN_LEFT))
            .with('n', new Patroller(Direction.DOWN_RIGHT))
            .with('c', new Chaser())
            .with('r', new Roamer())
            .with('a', new Ambusher());

    private final Map<Character, Kind> kinds;

    private Legend(Map<Character, Kind> kinds) {
        this.kinds = kinds;
    }

    /** Returns the built-in letters. */
    public static Legend standard() {
        return STANDARD;
    }

    /**
     * Returns this legend with a letter added or given a new meaning. Capitals read as small letters.
     *
     * @throws IllegalArgumentException if the letter is a space, invisible, or one of {@code o p 2 . - # , ; : / "}
     */
    public Legend with(char letter, Kind kind) {
        char small = Character.toLowerCase(letter);
        if (RESERVED.indexOf(small) >= 0 || Character.isSpaceChar(small) || Character.isISOControl(small)) {
            throw new IllegalArgumentException(
                    "The level format needs " + Plain.quote(String.valueOf(letter)) + " for itself");
        }
        Map<Character, Kind> more = new HashMap<>(kinds);
        more.put(small, Objects.requireNonNull(kind));
        return new Legend(more);
    }

    /** Returns what a letter stands for, in any of its spellings. A start stands for the floor that it is on. */
    public Optional<Kind> kind(char letter) {
        return Optional.ofNullable(kinds.get(clean(letter)));
    }

    /** Returns the clean letters, in order. */
    String letters() {
        return kinds.keySet().stream().sorted().map(String::valueOf).collect(Collectors.joining());
    }

    /** Returns the spelling of a letter that a saved level uses. */
    static char clean(char letter) {
        return switch (letter) {
            case '.', '-' -> FLOOR;
            case '#' -> WALL;
            default -> Character.toLowerCase(letter);
        };
    }
}
