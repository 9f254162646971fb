package org.gemcade.games.match3.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.draw.Text;

/** A board's goal, and what is left of it and of the moves. */
public final class Goal implements Objective {
    /** One move in so many must be left for three stars, and for two. */
    private static final int THREE_STAR_SHARE = 4;

    private static final int TWO_STAR_SHARE = 10;

    private final GoalBoard plan;
    private final Map<Jewel, Integer> wanted;
    private final List<Cell> ice;
    private int keys;
    private int moves;

    public Goal(GoalBoard plan) {
        this.plan = plan;
        wanted = new TreeMap<>(plan.wanted());
        ice = new ArrayList<>(plan.ice());
        keys = plan.keys().size();
        moves = plan.moves();
    }

    public GoalBoard plan() {
        return plan;
    }

    /** Returns how many of each wanted kind are still to be cleared. */
    public Map<Jewel, Integer> wanted() {
        return wanted;
    }

    public List<Cell> ice() {
        return ice;
    }

    public int keys() {
        return keys;
    }

    public int moves() {
        return moves;
    }

    /** Says what three stars take. */
    public static Text challenge(GoalBoard plan) {
        return Text.of("match3.goals.challenge", plan.moves(), spare(plan, THREE_STAR_SHARE));
    }

    private static int spare(GoalBoard plan, int share) {
        return (plan.moves() + share - 1) / share;
    }

    private boolean isReached() {
        return keys == 0 && ice.isEmpty() && wanted.values().stream().allMatch(left -> left == 0);
    }

    @Override
    public boolean isOpen() {
        return moves > 0 && !isReached();
    }

    @Override
    public void noteSwap() {
        moves--;
    }

    @Override
    public int noteClear(Board board, Clear clear) {
        for (Cell cell : clear.cells()) {
            Piece piece = board.at(cell);
            ice.remove(cell);
            keys -= piece.isKey() ? 1 : 0;
            if (piece.is(piece.jewel()) && wanted.getOrDefault(piece.jewel(), 0) > 0) {
                wanted.merge(piece.jewel(), -1, Integer::sum);
            }
        }
        return 1;
    }

    @Override
    public Ending ending() {
        if (!isReached()) {
            return Ending.of(Outcome.LOST, Text.of("match3.goals.lost"));
        }
        return Ending.of(Outcome.WON, Text.of("match3.goals.won"), Text.of("match3.goals.spare", moves))
                .withStars(moves >= spare(plan, THREE_STAR_SHARE) ? 3 : moves >= spare(plan, TWO_STAR_SHARE) ? 2 : 1);
    }
}
