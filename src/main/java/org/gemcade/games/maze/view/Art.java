package org.gemcade.games.maze.view;

import org.gemcade.engine.Cell;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.games.maze.rules.Board;

/** The maze's sprites. */
final class Art {
    static final Sprite WALL = named("wall");
    static final Sprite FLOOR = named("floor");
    static final Sprite GOAL = named("goal");
    static final Sprite FLAG = named("flag");
    static final Sprite PORTAL = named("portal");
    static final Sprite POINTER = named("pointer");
    static final Sprite PUPILS = named("pupils");
    static final Sprite MOVES = named("moves");
    static final Sprite LEVEL = named("level");
    static final Sprite WAY_RIGHT = named("way-right");
    static final Sprite WAY_DOWN = named("way-down");
    static final Sprite WAY_UP_RIGHT = named("way-up-right");
    static final Sprite WAY_DOWN_LEFT = named("way-down-left");
    static final Sprite WAY_BACK = named("way-back");

    private Art() {}

    static Sprite named(String name) {
        return Sprite.resource(Art.class, "art.svg#" + name);
    }

    /** Returns the sign that tells where a portal leads. */
    static Sprite way(Cell portal, Cell target) {
        int across = Board.areaOf(target).x() - Board.areaOf(portal).x();
        int down = Board.areaOf(target).y() - Board.areaOf(portal).y();
        if (across + down > 0) {
            return across > 0 ? WAY_RIGHT : WAY_DOWN;
        }
        return across == 0 ? WAY_BACK : across > 0 ? WAY_UP_RIGHT : WAY_DOWN_LEFT;
    }
}
