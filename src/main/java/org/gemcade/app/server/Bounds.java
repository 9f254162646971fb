package org.gemcade.app.server;

/** Checks the numbers that options take. */
final class Bounds {
    private Bounds() {}

    static int check(String option, long value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(option + " takes " + least + " to " + most + ", not " + value);
        }
        return (int) value;
    }
}
