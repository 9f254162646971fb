package org.gemcade.games.connect4.solver;

/**
 * Sets of cells of the 7x6 board as bits of a {@code long}: a byte for each column, the bottom row lowest. The two spare
 * bits of a byte keep lines from wrapping. Rows are called odd and even as counted from 1 at the bottom.
 */
final class Bits {
    static final int COLUMNS = 7;
    static final int ROWS = 6;
    static final int CELLS = COLUMNS * ROWS;
    static final long BOTTOM = 0x01010101010101L;
    static final long BOARD = BOTTOM * 0b111111;
    static final long ODD_ROWS = BOTTOM * 0b010101;
    static final long EVEN_ROWS = BOTTOM * 0b101010;

    /** The shift that leads to the next cell of a line. */
    static final int ACROSS = 8;

    static final int RISING = ACROSS + 1;
    static final int FALLING = ACROSS - 1;

    private Bits() {}

    static long column(int column) {
        return 0b111111L << (column * ACROSS);
    }

    static int columnOf(long cell) {
        return Long.numberOfTrailingZeros(cell) / ACROSS;
    }

    static long mirror(long cells) {
        return Long.reverseBytes(cells) >>> ACROSS;
    }

    /** Returns the lowest free cell of every column. */
    static long playable(long taken) {
        return (taken + BOTTOM) & BOARD;
    }

    /** Returns all cells that lie higher in the same column than one of these. */
    static long above(long cells) {
        long guarded = cells | BOTTOM << ROWS;
        return ~(guarded ^ (guarded - BOTTOM)) & BOARD;
    }

    /** Returns the free cells that would complete four for the owner of some discs. */
    static long threats(long discs, long taken) {
        long upright = (discs << 1) & (discs << 2) & (discs << 3);
        return (upright | gaps(discs, ACROSS) | gaps(discs, RISING) | gaps(discs, FALLING)) & (BOARD ^ taken);
    }

    private static long gaps(long discs, int step) {
        long before = (discs << step) & (discs << (2 * step));
        long after = (discs >>> step) & (discs >>> (2 * step));
        return (before & (discs << (3 * step) | discs >>> step)) | (after & (discs >>> (3 * step) | discs << step));
    }

    /** Returns the moves after which the other side, which has these threats, cannot win at once. */
    static long safeMoves(long taken, long threats) {
        long moves = playable(taken);
        long blocks = moves & threats;
        if (blocks != 0) {
            moves = (blocks & (blocks - 1)) == 0 ? blocks : 0;
        }
        return moves & ~(threats >>> 1);
    }
}
