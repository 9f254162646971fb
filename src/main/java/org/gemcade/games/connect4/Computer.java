package org.gemcade.games.connect4;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gemcade.engine.Agent;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Input;
import org.gemcade.engine.Rng;
import org.gemcade.engine.Search;
import org.gemcade.engine.Searches;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.rules.ConnectFourRound;
import org.gemcade.games.connect4.solver.Brain;
import org.jspecify.annotations.Nullable;

/** Player two as an agent. It thinks while the last disc falls, and drops the thought if the board changes. */
final class Computer implements Agent {
    private final ConnectFourRound round;
    private final Brain brain;
    private final Searches searches;
    private @Nullable Board considered;

    /** Digests of the boards and moves that have passed, so that a replay cannot have one thought over again and again. */
    private final Set<Long> confirmed = new HashSet<>();

    private Runnable cancel = () -> {};
    private Brain.@Nullable Decision decision;

    Computer(ConnectFourRound round, Brain brain, Searches searches) {
        this.round = round;
        this.brain = brain;
        this.searches = searches;
    }

    @Override
    public List<Input> inputs() {
        if (round.isReviewing()) {
            return List.of();
        }
        if (!round.board().equals(considered)) {
            considered = round.board();
            cancel.run();
            decision = null;
            if (round.isComputersTurn()) {
                cancel = searches.start(brain.think(considered), answer -> decision = answer);
            }
        }
        if (decision == null || round.fall().isPresent()) {
            return List.of();
        }
        Input choice = ConnectFourRound.choice(decision.column(), decision.unproven());
        decision = null;
        return List.of(choice);
    }

    /** Out of turn the rules ignore it. */
    @Override
    public Search<Boolean> couldChoose(Input.Choice choice) {
        Brain.Decision move =
                new Brain.Decision(ConnectFourRound.columnOf(choice), ConnectFourRound.isUnproven(choice));
        long digest = new Rng(choice.move()).nextLong();
        for (Cell disc : round.board().moves()) {
            digest = new Rng(digest + disc.x()).nextLong();
        }
        if (!round.isComputersTurn() || confirmed.contains(digest)) {
            return Agent.super.couldChoose(choice);
        }
        Search<Boolean> search = brain.couldPlay(round.board(), move);
        Long key = digest;
        return stopped -> {
            Optional<Boolean> answer = search.advance(stopped);
            answer.filter(genuine -> genuine).ifPresent(genuine -> confirmed.add(key));
            return answer;
        };
    }
}
