package org.gemcade.online.server.cluster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import redis.clients.jedis.Pipeline;
import tools.jackson.databind.json.JsonMapper;

/** Carries letters: at once within this node, and to each other node in one message a tick. */
final class Post {
    private static final JsonMapper JSON = JsonMapper.builder().build();

    private final Valkey valkey;
    private final Consumer<Letter> delivery;
    private Map<Integer, List<Letter>> outbox = new HashMap<>();
    private final AtomicBoolean hasHeard = new AtomicBoolean();

    Post(Valkey valkey, Executor lobbyThread, Consumer<Letter> delivery) {
        this.valkey = valkey;
        this.delivery = delivery;
        valkey.onMessage(text -> {
            hasHeard.set(true);
            for (Letter letter : read(text, Letter[].class)) {
                lobbyThread.execute(() -> delivery.accept(letter));
            }
        });
    }

    static String write(Object value) {
        return JSON.writeValueAsString(value);
    }

    static <T> T read(String text, Class<T> type) {
        return JSON.readValue(text, type);
    }

    void send(int node, Letter letter) {
        if (node == valkey.node()) {
            delivery.accept(letter);
        } else {
            outbox.computeIfAbsent(node, any -> new ArrayList<>()).add(letter);
        }
    }

    /** Sends this node an empty message, since a subscription that has died is otherwise just silent. */
    void probe() {
        outbox.putIfAbsent(valkey.node(), List.of());
    }

    /** Tells whether any message has come since this was last asked. */
    boolean takeSignOfLife() {
        return hasHeard.getAndSet(false);
    }

    void flush() {
        if (outbox.isEmpty()) {
            return;
        }
        Map<Integer, List<Letter>> leaving = outbox;
        outbox = new HashMap<>();
        var unused = valkey.call(jedis -> {
            try (Pipeline pipeline = jedis.pipelined()) {
                leaving.forEach((node, letters) ->
                        pipeline.publish(Valkey.channelOf(node), write(letters.toArray(Letter[]::new))));
            }
            return true;
        });
    }
}
