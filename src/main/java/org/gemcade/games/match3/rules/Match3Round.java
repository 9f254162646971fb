package org.gemcade.games.match3.rules;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Cursor;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Event;
import org.gemcade.engine.Input;
import org.gemcade.engine.Rng;
import org.gemcade.engine.Round;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Text;

/** A round of match-3: the score, and the way from each {@link State} to the next. */
public final class Match3Round implements Round {
    static final int POINTS_PER_PIECE = 10;
    static final int HINT_TICKS = 4 * Ticks.PER_SECOND;

    /** On a very large board every fall makes new lines, so a chain this long is ended by a reshuffle. */
    static final int MAX_CASCADES = 30;

    private final Rng rng;
    private final SwapInput swapInput;
    private final Objective objective;
    private Board board;
    private State state = new State.Idle();
    private int stateTicks;
    private int ticksSinceClear;
    private long score;
    private long piecesCleared;
    private int longestChain;

    Match3Round(Board board, Objective objective, Rng rng) {
        this.objective = objective;
        this.rng = rng;
        this.board = adopted(board);
        swapInput = new SwapInput(board.size());
    }

    /** Returns a round on a new board. */
    public static Match3Round dealt(int size, Objective objective, long seed) {
        Rng rng = new Rng(seed);
        return new Match3Round(Dealer.deal(size, rng), objective, rng);
    }

    /** Returns a round on a board with a goal, which is the same every time. */
    public static Match3Round of(GoalBoard plan) {
        Rng rng = new Rng(plan.seed());
        return new Match3Round(Dealer.withKeys(plan.keys(), () -> Dealer.deal(plan.size(), rng)), new Goal(plan), rng);
    }

    private Board adopted(Board laidOut) {
        if (objective.timeLeft().isEmpty()) {
            laidOut.allowCombining();
        }
        return laidOut;
    }

    @Override
    public void tick(List<Input> inputs, Consumer<Event> events) {
        if (state.isAtRest()) {
            ticksSinceClear++;
        } else if (++stateTicks == state.ticks()) {
            finishState(events);
        }
        if (objective.isOpen()) {
            objective.tick();
            inputs.forEach(input -> take(input, events));
            swapInput.cursor().tick();
        }
    }

    private void take(Input input, Consumer<Event> events) {
        State next = swapInput.take(input, state);
        if (!next.equals(state)) {
            enter(next);
            if (next instanceof State.Swapping swapping) {
                events.accept(Event.at(Event.Kind.MOVE, swapping.swap().to()));
            }
        }
    }

    private void finishState(Consumer<Event> events) {
        if (state instanceof State.Swapping swapping) {
            judge(swapping.swap(), events);
        } else if (state instanceof State.Shrinking shrinking) {
            shrinking.clear().rewards().forEach(board::put);
            Map<Cell, Integer> falls = board.collapse(shrinking.clear().gaps(), () -> Piece.random(rng));
            enter(new State.Falling(falls, shrinking.cascade()));
        } else if (state instanceof State.Falling falling) {
            land(falling.cascade(), events);
        } else {
            enter(new State.Idle());
        }
    }

    private void judge(Swap swap, Consumer<Event> events) {
        if (board.allows(swap)) {
            board.make(swap);
            objective.noteSwap();
            shrink(Clear.afterSwap(board, swap), 1, events);
        } else {
            enter(new State.Rejecting(swap));
            events.accept(Event.at(Event.Kind.MISS, swap.to()));
        }
    }

    private void land(int cascade, Consumer<Event> events) {
        Clear clear = Clear.afterFall(board);
        boolean settled = clear.cells().isEmpty();
        if (settled && (board.findMove().isPresent() || !objective.noteDeadlock())) {
            enter(new State.Idle());
        } else if (settled || cascade == MAX_CASCADES) {
            reshuffle(events);
        } else {
            shrink(clear, cascade + 1, events);
        }
    }

    private void shrink(Clear clear, int cascade, Consumer<Event> events) {
        int points = clear.cells().size() * POINTS_PER_PIECE * cascade * objective.noteClear(board, clear);
        score += points;
        piecesCleared += clear.cells().size();
        longestChain = Math.max(longestChain, cascade);
        ticksSinceClear = 0;
        enter(new State.Shrinking(clear, cascade));
        events.accept(Event.at(Event.Kind.CLEAR, clear.focus()).withAmount(points));
        clear.rewards().keySet().forEach(cell -> events.accept(Event.at(Event.Kind.BONUS, cell)));
    }

    private void reshuffle(Consumer<Event> events) {
        board = adopted(Dealer.reshuffleAroundKeys(board, rng));
        Map<Cell, Integer> falls = new LinkedHashMap<>();
        board.cells().forEach(cell -> falls.put(cell, board.size()));
        enter(new State.Falling(falls, 0));
        events.accept(Event.of(Event.Kind.JUMP));
    }

    private void enter(State next) {
        state = next;
        stateTicks = 0;
    }

    /** Returns the board, to be read only. */
    public Board board() {
        return board;
    }

    /** Returns what the board is doing. */
    public State state() {
        return state;
    }

    /** Returns how many ticks of a moving state have passed. */
    public int stateTicks() {
        return stateTicks;
    }

    /** Returns where the keys point. */
    public Cursor cursor() {
        return swapInput.cursor();
    }

    /** Returns a move, once the player has gone a few seconds without finding one. */
    public Optional<Swap> hint() {
        return state.isAtRest() && ticksSinceClear >= HINT_TICKS && objective.isOpen()
                ? board.findMove()
                : Optional.empty();
    }

    @Override
    public int score(int player) {
        return (int) Math.min(Integer.MAX_VALUE, score);
    }

    @Override
    public Optional<Duration> timeLeft() {
        return objective.timeLeft();
    }

    /** With no clock, nothing changes once the hint is on show. */
    @Override
    public boolean isWaiting() {
        return timeLeft().isEmpty() && state.isAtRest() && ticksSinceClear >= HINT_TICKS && !swapInput.isKeyHeld();
    }

    /** Returns what it is played for. */
    public Objective objective() {
        return objective;
    }

    @Override
    public Optional<Ending> ending() {
        if (objective.isOpen() || !state.isAtRest()) {
            return Optional.empty();
        }
        Ending ending = objective.ending().withDetail(Text.of("match3.result.score", score(0)));
        return Optional.of(
                objective instanceof Goal
                        ? ending
                        : ending.withDetail(Text.of("match3.result.pieces", piecesCleared))
                                .withDetail(Text.of("match3.result.chain", longestChain)));
    }
}
