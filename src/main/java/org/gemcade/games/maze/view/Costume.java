package org.gemcade.games.maze.view;

import java.util.List;
import org.gemcade.engine.Direction;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.games.maze.rules.MazeRound;

/** How a racer looks. Each has its own outline, and its own side of a cell that it shares. */
public enum Costume {
    MINER("miner", Palette.BLUE, Direction.DOWN_LEFT),
    CAT("cat", Palette.GOLD, Direction.DOWN_RIGHT),
    RABBIT("rabbit", 0xFFFF8FC8, Direction.UP_RIGHT),
    ROBOT("robot", 0xFF5FE3C8, Direction.UP_LEFT);

    private final String name;
    private final int colour;
    private final Direction side;

    Costume(String name, int colour, Direction side) {
        this.name = name;
        this.colour = colour;
        this.side = side;
    }

    /** Returns a seat's costume. The player is always the blue miner, as in the other games. */
    public static Costume of(int seat, int ownSeat, int racers) {
        return values()[Math.floorMod(seat - ownSeat, racers)];
    }

    static Costume of(MazeRound round, int seat) {
        return of(seat, round.ownSeat(), round.entrants().size());
    }

    /** Returns the sprites that show it, to be drawn over one another. */
    public List<Sprite> portrait() {
        return List.of(body(), Art.PUPILS);
    }

    Sprite body() {
        return Art.named(name);
    }

    int colour() {
        return colour;
    }

    Direction side() {
        return side;
    }
}
