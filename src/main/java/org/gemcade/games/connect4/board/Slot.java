package org.gemcade.games.connect4.board;

/** What a cell of the board holds. */
public enum Slot {
    /** A disc of player one. */
    PLAYER1,
    /** A disc of player two. */
    PLAYER2,
    /** No disc. */
    EMPTY;

    /** Returns the other player; {@link #EMPTY} has none and stays as it is. */
    public Slot opponent() {
        return switch (this) {
            case PLAYER1 -> PLAYER2;
            case PLAYER2 -> PLAYER1;
            case EMPTY -> EMPTY;
        };
    }
}
