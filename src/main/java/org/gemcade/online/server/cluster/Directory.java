package org.gemcade.online.server.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.server.guard.Rate;
import org.gemcade.online.server.guard.Secrets;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.guard.SharedCounts;
import org.gemcade.online.server.lobby.RoomNumbers;

/** What the nodes keep in Valkey: who is alive, who holds which player and room name, and the limits' counts. All of it expires. */
public final class Directory implements SharedCounts {
    static final String PLAYER = "player:";
    static final String ROOM_NAME = "name:";

    /** Flags after the node in a player's value. The scripts know the first. */
    static final String ABSENT = " absent";

    static final String RACING = " racing";

    /** What one node tells the others several times a second. */
    record Report(int node, long epoch, long scoreChanges, List<Notice.ListedRoom> rooms) {}

    /**
     * What it hears in return.
     *
     * @param gatherer the node to which all who wait for a match are to go
     * @param lost the keys that it believed were its own, and are another's
     */
    record Echo(List<Report> reports, int gatherer, List<String> lost) {}

    /** The node that holds a key now, and the one that did before, with whether its player was in a race. */
    record Claim(int holder, int formerHolder, boolean wasRacing) {}

    private final Valkey valkey;
    private final ServerClock clock;
    private final String beat = script("beat");
    private final String claim = script("claim");
    private final String count = script("count");

    public Directory(Valkey valkey, ServerClock clock) {
        this.valkey = valkey;
        this.clock = clock;
    }

    private static String script(String name) {
        try {
            return TextFiles.read(Directory.class, name + ".lua", 1, text -> text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reports, and renews some keys with their flags. */
    CompletableFuture<Echo> beat(Report report, boolean hasQueue, Map<String, String> flags) {
        return valkey.call(jedis -> {
            List<String> arguments =
                    new ArrayList<>(List.of(String.valueOf(report.node()), Post.write(report), hasQueue ? "1" : "0"));
            flags.forEach((key, value) -> arguments.addAll(List.of(key, report.node() + value)));
            List<?> answer = (List<?>) jedis.eval(beat, List.of(), arguments);
            return new Echo(
                    texts(answer.get(0)).stream()
                            .map(text -> Post.read(text, Report.class))
                            .toList(),
                    nodeIn(answer.get(1).toString()),
                    texts(answer.get(2)));
        });
    }

    /** Gives a key to a node, which without {@code insist} happens only if no living node holds it. */
    CompletableFuture<Claim> claim(String key, int node, boolean insist) {
        return valkey.call(jedis -> {
            List<String> answer = texts(jedis.eval(claim, 0, key, String.valueOf(node), insist ? "1" : "0"));
            return new Claim(
                    nodeIn(answer.get(0)), nodeIn(answer.get(1)), answer.get(1).contains(RACING));
        });
    }

    boolean isReachable() {
        return valkey.isConnected();
    }

    CompletableFuture<Boolean> isAlive(int node) {
        return valkey.call(jedis -> jedis.exists("gemcade:node:" + node));
    }

    /** Spares the others the wait for this node's report to expire. */
    void resign() {
        var unused = valkey.call(jedis -> jedis.del("gemcade:node:" + valkey.node()));
    }

    /** While Valkey is away, each node's own count has to do. */
    @Override
    public Duration add(String key, Rate rate, int uses) {
        long period = rate.period().toMillis();
        List<String> arguments = Stream.of(clock.millis(), uses * (period / rate.count()), period)
                .map(String::valueOf)
                .toList();
        List<String> keys = List.of("gemcade:count:" + Secrets.hash(key));
        return valkey.call(jedis -> Duration.ofMillis((Long) jedis.eval(count, keys, arguments)))
                .exceptionally(away -> Duration.ZERO)
                .join();
    }

    private static List<String> texts(Object list) {
        return ((List<?>) list).stream().map(String::valueOf).toList();
    }

    private static int nodeIn(String value) {
        return value.isEmpty() ? RoomNumbers.ONLY_NODE : Integer.parseInt(value.split(" ", 2)[0]);
    }
}
