package org.gemcade.online.server.lobby;

import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Rng;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.Bot;
import org.gemcade.games.maze.rules.BotSkill;
import org.gemcade.games.maze.rules.Race;
import org.gemcade.games.maze.rules.Walker;
import org.gemcade.online.protocol.Request;

/** Moves a bot through its lane at a person's pace, with a moment's thought after each landing. */
final class BotDriver {
    private final Race race;
    private final int seat;
    private final Lane lane;
    private final Rng rng;
    private final Bot bot;
    private int idleTicks;

    BotDriver(Race race, int seat, Lane lane, long seed) {
        this.race = race;
        this.seat = seat;
        this.lane = lane;
        rng = new Rng(seed);
        bot = new Bot(rng.nextLong());
        idleTicks = thought();
    }

    /** Lets a tick of the race's clock pass. */
    void tick() {
        if (--idleTicks <= 0 && race.mayStep(seat)) {
            Cell here = race.racer(seat).cell();
            Direction direction = bot.next(here);
            lane.add(new Request.Move(lane.answeredSeq() + 1, direction));
            idleTicks = Walker.STEP_TICKS + (Board.isPortal(here.step(direction)) ? Lane.PORTAL_TICKS + thought() : 0);
        }
    }

    private int thought() {
        return BotSkill.MEDIUM.thoughtTicks(rng);
    }
}
