package org.gemcade.games.connect4.rules;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Cursor;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Event;
import org.gemcade.engine.Input;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Round;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.board.Slot;

/**
 * One game in the panel. A move counts at once; its fall only sets the pace. The computer waits for a disc to land, and a
 * quick person need not.
 */
public final class ConnectFourRound implements Round {
    /** How long the finished board stays in view before the result. */
    static final int LINGER_TICKS = 75;

    private static final int MIN_FALL_TICKS = 12;
    private static final int MAX_FALL_TICKS = 24;

    /** Added to the column in the computer's choice of a move that it could not prove. */
    private static final int UNPROVEN = 1000;

    /** In a review, the pointer's cells in this row are no part of the board: each is the position after so many moves. */
    public static final int REVIEW_ROW = -1000;

    /** The cells of that row that are no position, but step to the one before and after. */
    public static final int STEP_BACK = -1;

    public static final int STEP_ON = -2;

    private final Opening opening;
    private final Seats seats;
    private final long seed;
    private final Cursor cursor;
    private final Set<Button> heldArrows = EnumSet.noneOf(Button.class);
    private Board board;
    private int fallTicks;
    private int fallTicksLeft;
    private int lingered;
    private boolean analysing;
    private boolean reviewing;
    private boolean helped;
    private boolean unproven;

    /** Starts a round. */
    public ConnectFourRound(Opening opening, Seats seats, boolean analysing, long seed) {
        this.opening = opening;
        board = opening.board();
        reviewing = opening.isReview();
        this.seats = seats;
        this.analysing = analysing;
        this.seed = seed;
        helped = analysing || reviewing;
        cursor = new Cursor(board.columns(), 1);
    }

    /** Returns the input by which the computer plays a column. */
    public static Input choice(int column, boolean unproven) {
        return new Input.Choice(Seats.number(Slot.PLAYER2), column + (unproven ? UNPROVEN : 0));
    }

    /** Returns the column of the computer's input. */
    public static int columnOf(Input.Choice choice) {
        return choice.move() - (isUnproven(choice) ? UNPROVEN : 0);
    }

    /** Tells whether the computer's input says that it could not prove the move. */
    public static boolean isUnproven(Input.Choice choice) {
        return choice.move() >= UNPROVEN;
    }

    @Override
    public void tick(List<Input> inputs, Consumer<Event> events) {
        if (fallTicksLeft == 1) {
            land(events);
        } else if (fallTicksLeft > 0) {
            fallTicksLeft--;
        } else if (isOver()) {
            lingered++;
        }
        inputs.forEach(input -> take(input, events));
        cursor.tick();
    }

    private void take(Input input, Consumer<Event> events) {
        if (reviewing) {
            review(input, events);
        } else if (input instanceof Input.Press press) {
            cursor.take(press);
            press(press.button(), events);
        } else if (input instanceof Input.Release release) {
            cursor.take(release);
            heldArrows.remove(release.button());
        } else if (input instanceof Input.Pointer pointer) {
            int column = pointer.cell().x();
            if (pointer.gesture() == Input.Gesture.DOWN && column >= 0 && column < board.columns()) {
                cursor.take(new Input.Pointer(Input.Gesture.DOWN, new Cell(column, 0)));
                dropAtCursor(events);
            }
        } else if (input instanceof Input.Choice choice && isComputersTurn() && fallTicksLeft == 0) {
            unproven = isUnproven(choice);
            drop(columnOf(choice), events);
        }
    }

    /** Steps through the moves, or leaves the review to play on from the position on show. */
    private void review(Input input, Consumer<Event> events) {
        int shown = board.moves().size();
        if (input instanceof Input.Pointer pointer && pointer.cell().y() == REVIEW_ROW) {
            int cell = pointer.cell().x();
            if (cell >= 0) {
                show(cell);
            } else if (pointer.gesture() == Input.Gesture.DOWN) {
                show(shown + (cell == STEP_BACK ? -1 : 1));
            }
        } else if (input instanceof Input.Pointer pointer) {
            if (pointer.gesture() == Input.Gesture.DOWN
                    && pointer.cell().isWithin(board.columns(), board.rows())
                    && !board.isOver()) {
                reviewing = false;
                take(input, events);
            }
        } else if (input instanceof Input.Press press) {
            Button button = press.button();
            show(shown + (button == Button.RIGHT ? 1 : button == Button.LEFT || button == Button.UNDO ? -1 : 0));
            reviewing = board.isOver() || (button != Button.ACTION && button != Button.DOWN);
        }
    }

    private void show(int moves) {
        List<Cell> all = opening.board().moves();
        while (board.moves().size() > Math.max(0, moves)) {
            board = board.undo();
        }
        while (board.moves().size() < Math.min(moves, all.size())) {
            board = board.drop(all.get(board.moves().size()).x());
        }
    }

    private void press(Button button, Consumer<Event> events) {
        switch (button) {
            case LEFT, RIGHT -> heldArrows.add(button);
            case DOWN, ACTION -> dropAtCursor(events);
            case UNDO -> undo(events);
            case HINT -> {
                analysing = !analysing;
                helped = true;
                events.accept(Event.of(Event.Kind.HINT));
            }
            case UP -> {}
        }
    }

    private void dropAtCursor(Consumer<Event> events) {
        if (isPersonsTurn()) {
            drop(cursor(), events);
        }
    }

    private void drop(int column, Consumer<Event> events) {
        Optional<Cell> landing = board.landing(column);
        if (landing.isEmpty()) {
            events.accept(Event.at(Event.Kind.MISS, new Cell(column, 0)));
            return;
        }
        if (fallTicksLeft > 0) {
            land(events);
        }
        board = board.drop(column);
        fallTicks = Math.min(MAX_FALL_TICKS, MIN_FALL_TICKS + 2 * landing.get().y());
        fallTicksLeft = fallTicks;
    }

    private void land(Consumer<Event> events) {
        fallTicksLeft = 0;
        Cell cell = board.moves().get(board.moves().size() - 1);
        events.accept(Event.at(board.winner().isPresent() ? Event.Kind.CLEAR : Event.Kind.MOVE, cell));
    }

    /** Goes back to before the last move of a person. */
    private void undo(Consumer<Event> events) {
        if (!canUndo()) {
            return;
        }
        for (int steps = undoSteps(); steps > 0; steps--) {
            events.accept(
                    Event.at(Event.Kind.JUMP, board.moves().get(board.moves().size() - 1)));
            board = board.undo();
        }
        fallTicksLeft = 0;
        lingered = 0;
        unproven = false;
        helped = true;
    }

    private int undoSteps() {
        return seats.isComputer(board.turn().opponent()) ? 2 : 1;
    }

    /** Tells whether a person has a move to take back. */
    public boolean canUndo() {
        return board.moves().size()
                        - (opening.isReview() ? 0 : opening.board().moves().size())
                >= undoSteps();
    }

    /** Returns what the round started from. */
    public Opening opening() {
        return opening;
    }

    /** Tells whether it is still stepping through its opening's moves. */
    public boolean isReviewing() {
        return reviewing;
    }

    /** Returns the discs that the person has left in a puzzle. */
    public int discsLeft() {
        return opening.winWithin()
                - (board.moves().size() - opening.board().moves().size() + 1) / 2;
    }

    private boolean isOver() {
        return !reviewing && (board.isOver() || (opening.winWithin() > 0 && discsLeft() == 0));
    }

    private boolean isOpen() {
        return !reviewing && !isOver() && !opening.isAwaited();
    }

    /** Returns the board, with the falling disc in its place already. */
    public Board board() {
        return board;
    }

    /** Returns who plays. */
    public Seats seats() {
        return seats;
    }

    /** Returns the seed, which only the computer uses. */
    public long seed() {
        return seed;
    }

    /** Returns the column that the keys point at. */
    public int cursor() {
        return cursor.cell().x();
    }

    /** Tells whether the keys were used since the last click. */
    public boolean isKeyed() {
        return cursor.isKeyed();
    }

    /** Returns how much of its fall, from 0 to 1, the last disc has behind it; empty once it has landed. */
    public OptionalDouble fall() {
        return fallTicksLeft == 0 ? OptionalDouble.empty() : OptionalDouble.of(1 - (double) fallTicksLeft / fallTicks);
    }

    /** Tells whether the computer is to move. */
    public boolean isComputersTurn() {
        return isOpen() && seats.isComputer(board.turn());
    }

    /** Tells whether a person is to move. */
    public boolean isPersonsTurn() {
        return isOpen() && !seats.isComputer(board.turn());
    }

    /** Tells whether the analysis is switched on. */
    public boolean isAnalysing() {
        return analysing;
    }

    /** Tells whether the computer's last move came from a search that had to stop early. */
    public boolean isUnproven() {
        return unproven;
    }

    @Override
    public boolean canPress(Button button) {
        return button != Button.UNDO || canUndo() || reviewing;
    }

    @Override
    public boolean isSwitchedOn(Button button) {
        return button == Button.HINT && analysing;
    }

    @Override
    public int score(int player) {
        return !opening.board().moves().isEmpty() ? 0 : seats.score(board, player == 0 ? Slot.PLAYER1 : Slot.PLAYER2);
    }

    @Override
    public Optional<Ending> ending() {
        return lingered < LINGER_TICKS
                ? Optional.empty()
                : Optional.of(opening.winWithin() > 0 ? puzzleEnding() : seats.ending(board, !opening.isReview()));
    }

    private Ending puzzleEnding() {
        boolean solved = board.winner().equals(Optional.of(Slot.PLAYER1));
        String words = solved ? "connect4.puzzle.solved" : "connect4.puzzle.failed";
        return Ending.of(
                solved ? Outcome.WON : Outcome.LOST, Text.of(words), Text.of(words + ".detail", opening.winWithin()));
    }

    @Override
    public boolean hadHelp() {
        return helped;
    }

    @Override
    public boolean isWaiting() {
        return fallTicksLeft == 0 && !isOver() && heldArrows.isEmpty();
    }
}
