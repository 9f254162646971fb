package org.gemcade.online.server.net;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.gemcade.engine.Ticks;
import org.gemcade.online.server.guard.WorkerPool;
import org.gemcade.online.server.lobby.Venue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one thread that touches the lobby. It wakes sixty times a second, not once for each message. */
public final class LobbyThread implements Executor, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LobbyThread.class);
    private static final int PATIENCE_SECONDS = 5;
    private static final long TICK_NANOS = TimeUnit.SECONDS.toNanos(1) / Ticks.PER_SECOND;

    private final WorkerPool thread = new WorkerPool("lobby", 1, 1);
    private List<Runnable> inbox = new ArrayList<>();
    private volatile boolean closed;

    /** Starts ticking. */
    public void start(Venue venue) {
        thread.execute(() -> {
            long next = System.nanoTime();
            while (!closed) {
                // Taken before the lobby reads its clock, so that no move is judged by a time before it came.
                List<Runnable> arrived = takeInbox();
                guarded(() -> venue.tick(() -> arrived.forEach(LobbyThread::guarded)));
                next = Math.max(next + TICK_NANOS, System.nanoTime());
                LockSupport.parkNanos(next - System.nanoTime());
            }
        });
    }

    /** Leaves some work for the next tick. */
    @Override
    public synchronized void execute(Runnable work) {
        inbox.add(work);
    }

    /** Waits for an answer from the next tick, and gives {@code otherwise} if none comes within seconds. */
    public <T> T ask(Supplier<T> question, T otherwise) {
        return CompletableFuture.supplyAsync(question, this)
                .completeOnTimeout(otherwise, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private synchronized List<Runnable> takeInbox() {
        List<Runnable> taken = inbox;
        inbox = new ArrayList<>();
        return taken;
    }

    /** A fault in one piece of work must not stop everybody's races. */
    private static void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            LOG.error("The lobby failed", e);
        }
    }

    @Override
    public void close() {
        closed = true;
        thread.close();
    }
}
