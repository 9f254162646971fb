package org.gemcade.app.editor.convert;

import java.util.Locale;

/** Another game's way of writing a board, and the letter of a level that each of its signs becomes. */
public enum Dialect {
    /** Walls, a start and a goal. */
    MAZE("# .SsGgEe", "xooppgggg", "S"),

    /** Dots, power pills and ghosts, which some programs number. */
    PACMAN("%# .oOPG1234", "xxog!!pccccc", "P"),

    /** Crates and targets, with the letters that stand in for signs in mail. */
    SOKOBAN("# -_@p+P$b*B.", "xoooppjj$$qq*", "@+");

    static final char WALL = 'x';
    static final char FLOOR = 'o';

    private final String signs;
    private final String letters;
    private final String starts;

    Dialect(String signs, String letters, String starts) {

        this.signs = signs;
        this.letters = letters;
        this.starts = starts;
    }

    /** Returns its name on the command line. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the usual signs for the player. */
    String starts() {
        return starts;
    }

    boolean knows(int sign) {
        return signs.indexOf(sign) >= 0;
    }

    /** Returns a sign's letter; for one that it does not know, floor. */
    char letter(int sign) {
        return knows(sign) ? letters.charAt(signs.indexOf(sign)) : FLOOR;
    }

    boolean hasWall(String line) {
        return line.chars().anyMatch(sign -> letter(sign) == WALL);
    }
}
