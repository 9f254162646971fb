package org.gemcade.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;

/**
 * All that a round follows from: what a replay and a saved round share.
 *
 * @param ticks how many ticks were played
 */
record Script(String gameId, int rulesVersion, Map<String, String> options, long seed, List<Entry> entries, int ticks) {
    /** An input and the tick, counted from 0, that it went into. */
    record Entry(int tick, Input input) {}

    Script {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
        entries = List.copyOf(entries);
    }

    /** Returns a game with the recorded rules and options. {@code what} names the file's kind, for the refusal. */
    Game configure(Game game, Text what) {
        if (!game.id().equals(gameId)) {
            throw new FormatException(Text.of("error.otherGame", what, Plain.printable(gameId), game.id()));
        }
        Game ruled = rulesVersion < game.rulesVersion() ? game.withRulesVersion(rulesVersion) : game;
        Game configured = ruled.withOptions(options);
        if (configured.rulesVersion() != rulesVersion) {
            throw new FormatException(Text.of("error.rules", what, rulesVersion, configured.rulesVersion()));
        }
        return configured;
    }

    /** Returns an agent that gives the recorded inputs, one tick's at each call. */
    Agent play() {
        return new Agent() {
            private int tick;
            private int next;

            @Override
            public List<Input> inputs() {
                List<Input> inputs = new ArrayList<>();
                while (next < entries.size() && entries.get(next).tick() == tick) {
                    inputs.add(entries.get(next++).input());
                }
                tick++;
                return inputs;
            }
        };
    }
}
