package org.gemcade.games.connect4.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.gemcade.engine.Cell;

/** A Connect Four board and the moves that filled it. Rows count from 0 at the top, columns from 0 at the left. Immutable. */
public final class Board {
    /** How many discs in a line win. */
    public static final int LINE = 4;

    /** The fewest cells of a board. */
    public static final int MIN_CELLS = 25;

    /** The most rows, and the most columns. */
    public static final int MAX_SIDE = 100;

    private static final int[][] STEPS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    private final int rows;
    private final int columns;
    private final Slot turn;
    private final Slot[] slots;
    private final List<Cell> moves;
    private final List<List<Cell>> winningLines;

    /**
     * Creates an empty board on which player one moves first.
     *
     * @throws IllegalArgumentException with the message "Invalid board size", below 25 cells or past 100 a side
     */
    public Board(int rows, int columns) {
        this(rows, columns, Slot.PLAYER1);
    }

    /** Creates an empty board on which a given player moves first. */
    public Board(int rows, int columns, Slot first) {
        this(rows, columns, first, emptySlots(rows, columns), List.of());
        if (Objects.requireNonNull(first, "first") == Slot.EMPTY) {
            throw new IllegalArgumentException("PLAYER1 or PLAYER2 must move first");
        }
    }

    private Board(int rows, int columns, Slot turn, Slot[] slots, List<Cell> moves) {
        this.rows = rows;
        this.columns = columns;
        this.turn = turn;
        this.slots = slots;
        this.moves = moves;
        winningLines = moves.isEmpty() ? List.of() : linesThrough(moves.get(moves.size() - 1));
    }

    private static Slot[] emptySlots(int rows, int columns) {
        if (!isValidSize(rows, columns)) {
            throw new IllegalArgumentException("Invalid board size");
        }
        Slot[] slots = new Slot[rows * columns];
        Arrays.fill(slots, Slot.EMPTY);
        return slots;
    }

    /** Tells whether a board can have this size. */
    public static boolean isValidSize(int rows, int columns) {
        return Math.min(rows, columns) > 0 && Math.max(rows, columns) <= MAX_SIDE && rows * columns >= MIN_CELLS;
    }

    /** Returns the number of rows. */
    public int rows() {
        return rows;
    }

    /** Returns the number of columns. */
    public int columns() {
        return columns;
    }

    /** Returns what a cell holds. */
    public Slot slot(int row, int column) {
        if (!new Cell(column, row).isWithin(columns, rows)) {
            throw new IndexOutOfBoundsException("The board has no cell at row " + row + ", column " + column);
        }
        return slots[row * columns + column];
    }

    /** Returns the player whose turn it is, or would be if the game were not over. */
    public Slot turn() {
        return turn;
    }

    /** Returns the cells that were filled, in the order of play. */
    public List<Cell> moves() {
        return moves;
    }

    /** Returns where a disc would land; empty if the column is full or off the board, or the game is over. */
    public Optional<Cell> landing(int column) {
        if (column >= 0 && column < columns && !isOver()) {
            for (int row = rows - 1; row >= 0; row--) {
                if (slot(row, column) == Slot.EMPTY) {
                    return Optional.of(new Cell(column, row));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the board after the player whose turn it is has dropped a disc.
     *
     * @throws IllegalArgumentException if the disc has no {@linkplain #landing landing}
     */
    public Board drop(int column) {
        Cell cell = landing(column)
                .orElseThrow(() -> new IllegalArgumentException(
                        isOver() ? "The game is over" : "Column " + column + " is full or off the board"));
        List<Cell> more = new ArrayList<>(moves);
        more.add(cell);
        return changed(cell, turn, more);
    }

    /** Returns the board before the last move; an empty board stays as it is. */
    public Board undo() {
        int last = moves.size() - 1;
        return last < 0 ? this : changed(moves.get(last), Slot.EMPTY, moves.subList(0, last));
    }

    private Board changed(Cell cell, Slot content, List<Cell> newMoves) {
        Slot[] newSlots = slots.clone();
        newSlots[cell.y() * columns + cell.x()] = content;
        return new Board(rows, columns, turn.opponent(), newSlots, List.copyOf(newMoves));
    }

    /** Returns the player who has four in a line, if one has. */
    public Optional<Slot> winner() {
        return winningLines.isEmpty() ? Optional.empty() : Optional.of(turn.opponent());
    }

    /** Returns every line of four or more that the last move made, each from end to end. */
    public List<List<Cell>> winningLines() {
        return winningLines;
    }

    /** Tells whether the board is full and nobody has won. */
    public boolean isDraw() {
        return moves.size() == slots.length && winningLines.isEmpty();
    }

    /** Tells whether the game has been won or drawn. */
    public boolean isOver() {
        return isDraw() || !winningLines.isEmpty();
    }

    private List<List<Cell>> linesThrough(Cell cell) {
        List<List<Cell>> lines = new ArrayList<>();
        for (int[] step : STEPS) {
            List<Cell> line = runFrom(cell, -step[0], -step[1]);
            line = runFrom(line.get(line.size() - 1), step[0], step[1]);
            if (line.size() >= LINE) {
                lines.add(line);
            }
        }
        return List.copyOf(lines);
    }

    private List<Cell> runFrom(Cell start, int dx, int dy) {
        List<Cell> run = new ArrayList<>();
        Cell cell = start;
        while (cell.isWithin(columns, rows) && slot(cell.y(), cell.x()) == slot(start.y(), start.x())) {
            run.add(cell);
            cell = new Cell(cell.x() + dx, cell.y() + dy);
        }
        return List.copyOf(run);
    }

    /** Returns a line for each row, the top one first: {@code _} is empty, {@code X} player one and {@code O} player two. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < slots.length; index++) {
            text.append(
                    switch (slots[index]) {
                        case PLAYER1 -> 'X';
                        case PLAYER2 -> 'O';
                        case EMPTY -> '_';
                    });
            if ((index + 1) % columns == 0) {
                text.append('\n');
            }
        }
        return text.toString();
    }
}
