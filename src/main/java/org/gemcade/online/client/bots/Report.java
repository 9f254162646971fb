package org.gemcade.online.client.bots;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gemcade.online.protocol.Notice;

/** What the simulated players saw. It is filled in on the swarm's thread. */
public final class Report {
    /** One player's account of a race: its result, and how many steps were shown for each seat. */
    record Testimony(Notice.RaceResult result, List<Integer> steps) {}

    private final Map<Long, List<Testimony>> unsettled = new HashMap<>();
    private final Map<String, Integer> errors = new LinkedHashMap<>();
    private final Latencies latencies = new Latencies();
    private int racesFinished;

    /** Takes one account of a race. With the last of its witnesses, the race is finished or in dispute. */
    void testify(Testimony testimony, int witnesses) {
        long race = testimony.result().race();
        List<Testimony> heard = unsettled.computeIfAbsent(race, id -> new ArrayList<>());
        heard.add(testimony);
        if (heard.size() == witnesses) {
            unsettled.remove(race);
            if (heard.stream().allMatch(testimony::equals)) {
                racesFinished++;
            } else {
                error("The players of a race disagree about it.");
            }
        }
    }

    /** Counts the races that some of their players never saw end. */
    void close() {
        unsettled.keySet().forEach(race -> error("Not all players of a race got its result."));
        unsettled.clear();
    }

    void error(String sentence) {
        errors.merge(sentence, 1, Integer::sum);
    }

    /** Returns how many races ended with all their players agreeing. */
    public int racesFinished() {
        return racesFinished;
    }

    /** Returns each thing that went wrong, and how often. Empty means that every race ended in agreement. */
    public Map<String, Integer> errors() {
        return Collections.unmodifiableMap(errors);
    }

    /** Returns the delays from sending a move to another racer's receiving it. */
    public Latencies latencies() {
        return latencies;
    }
}
