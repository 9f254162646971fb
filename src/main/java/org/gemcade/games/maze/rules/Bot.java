package org.gemcade.games.maze.rules;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Rng;
import org.jspecify.annotations.Nullable;

/**
 * Finds its way through one race with nothing but its own position and its memory, so it can play over a network too.
 * Levels only rise: a portal worth taking is never met twice, and the best that memory can do is to try each once.
 */
public final class Bot {
    private final Rng rng;
    private final List<Cell> tried = new ArrayList<>();
    private final List<Cell> leadingUp = new ArrayList<>();
    private final BotSkill skill;
    private @Nullable Cell aim;

    /** Creates a bot whose guesses follow from a seed. */
    public Bot(long seed) {
        this(seed, BotSkill.MEDIUM);
    }

    Bot(long seed, BotSkill skill) {
        rng = new Rng(seed);
        this.skill = skill;
    }

    /** Shows the bot a jump that has landed, which only the best heeds. */
    void see(Cell portal, Cell landing) {
        if (skill == BotSkill.HARD) {
            (Board.levelOf(landing) > Board.levelOf(portal) ? leadingUp : tried).add(portal);
        }
    }

    /** Returns the next step from where the bot stands. After a step onto a portal, ask again from where it landed. */
    public Direction next(Cell here) {
        Cell area = Board.areaOf(here);
        Cell portal = aim != null && Board.areaOf(aim).equals(area) ? aim : guess(area);
        List<Direction> closer = new ArrayList<>();
        for (Direction direction : Direction.STRAIGHT) {
            if (here.step(direction).distanceTo(portal) < here.distanceTo(portal)) {
                closer.add(direction);
            }
        }
        Direction step = rng.pick(closer);
        aim = portal;
        if (here.step(step).equals(portal)) {
            tried.add(portal);
            aim = null;
        }
        return step;
    }

    private Cell guess(Cell area) {
        List<Cell> untried = new ArrayList<>(Board.portalsOf(area));
        if (untried.stream().anyMatch(leadingUp::contains)) {
            untried.retainAll(leadingUp);
        } else if (skill != BotSkill.EASY) {
            untried.removeAll(tried);
        }
        // All four are spent only if a step that the bot counted on was refused or lost.
        return rng.pick(untried.isEmpty() ? Board.portalsOf(area) : untried);
    }
}
