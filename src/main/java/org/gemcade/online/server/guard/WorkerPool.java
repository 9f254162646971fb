package org.gemcade.online.server.guard;

import static org.gemcade.online.protocol.Sentences.english;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.gemcade.online.protocol.Problem;

/** A few threads for slow work, with a bounded queue. Work that finds no place fails with a {@link Refusal}. */
public final class WorkerPool implements Executor, AutoCloseable {
    private static final Duration CLOSING_TIME = Duration.ofSeconds(5);

    private final ThreadPoolExecutor threads;

    /** Creates a pool whose threads bear a name. */
    public WorkerPool(String name, int size, int maxWaiting) {
        threads = new ThreadPoolExecutor(
                size,
                size,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(maxWaiting),
                work -> new Thread(work, "gemcade-" + name),
                (work, pool) -> {
                    throw new Refusal(Problem.UNAVAILABLE, english("lobby.said.busy"));
                });
    }

    @Override
    public void execute(Runnable work) {
        threads.execute(work);
    }

    /** Does some work on the pool. A refusal, too, arrives through the result. */
    public <T> CompletableFuture<T> supply(Supplier<T> work) {
        return CompletableFuture.completedFuture(work).thenApplyAsync(Supplier::get, this);
    }

    /** Gives the work that is under way or waiting a few seconds to end. */
    @Override
    public void close() {
        threads.shutdown();
        try {
            threads.awaitTermination(CLOSING_TIME.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        threads.shutdownNow();
    }
}
