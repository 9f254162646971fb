package org.gemcade.engine;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The figures of a finished round: what a replay claims, and what playing it must give again. */
record Tally(Outcome outcome, List<Integer> scores, int livesLost, int ticks, boolean hadHelp) {
    @Override
    public String toString() {
        return outcome.name().toLowerCase(Locale.ROOT)
                + ", score: " + scores.stream().map(String::valueOf).collect(Collectors.joining(" to "))
                + ", lives lost: " + livesLost
                + ", time: " + Ticks.clock(Ticks.toDuration(ticks))
                + (hadHelp ? ", with help" : "");
    }
}
