package org.gemcade.games.match3.rules;

import java.util.List;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Rng;

/** Plays as someone who sees what a swap clears but not what will fall, and whose fancies follow a seed. */
final class GoalSeeker {
    private GoalSeeker() {}

    /** Plays a round to its end, or for so many swaps. */
    static Match3Round play(Match3Round round, long seed, int mostSwaps) {
        Rng rng = new Rng(seed);
        for (int swaps = 0; swaps < mostSwaps && round.ending().isEmpty(); swaps++) {
            round.tick(Boards.drag(choose(round, rng)), event -> {});
            while (!round.state().isAtRest()) {
                round.tick(List.of(), event -> {});
            }
        }
        return round;
    }

    private static Swap choose(Match3Round round, Rng rng) {
        Swap best = null;
        int bestWorth = -1;
        for (Cell cell : round.board().cells()) {
            for (Direction axis : Board.AXES) {
                Swap swap = new Swap(cell, cell.step(axis));
                if (round.board().has(swap.to()) && round.board().allows(swap)) {
                    int worth = worth(round, swap) + rng.nextInt(6);
                    if (worth > bestWorth) {
                        best = swap;
                        bestWorth = worth;
                    }
                }
            }
        }
        return best;
    }

    private static int worth(Match3Round round, Swap swap) {
        Board board = new Board(round.board().size(), round.board().pieces());
        board.allowCombining();
        board.make(swap);
        Clear clear = Clear.afterSwap(board, swap);
        int worth = 5 * clear.rewards().size();
        if (round.objective() instanceof Goal goal) {
            List<Cell> keys = board.cells().stream()
                    .filter(cell -> board.at(cell).isKey())
                    .toList();
            for (Cell cell : clear.cells()) {
                worth += goal.ice().contains(cell) ? 6 : 0;
                worth += goal.wanted().getOrDefault(board.at(cell).jewel(), 0) > 0 ? 3 : 0;
                worth += keys.stream().anyMatch(key -> key.x() == cell.x() && key.y() < cell.y()) ? 8 : 0;
            }
        }
        return worth;
    }
}
