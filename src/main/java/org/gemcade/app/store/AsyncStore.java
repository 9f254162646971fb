package org.gemcade.app.store;

import static org.gemcade.app.text.Wording.say;

import java.awt.SecondaryLoop;
import java.awt.Toolkit;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;

/**
 * The event thread's way to the {@link Store}. Work runs in order on one thread, which keeps the program alive until the
 * last write is done, and answers come back on the event thread.
 */
public final class AsyncStore {
    private static final int IDLE_MILLIS = 200;
    private static final int PATIENCE_MILLIS = 5000;

    private final Executor thread = new ThreadPoolExecutor(
            0, 1, IDLE_MILLIS, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), AsyncStore::newThread);
    private final Path folder;
    private final Store store;
    private final CompletableFuture<Map<String, String>> settings;
    private final CompletableFuture<Consumer<String>> notices = new CompletableFuture<>();

    /** Starts to read the settings, so that they are there by the time a window can be built. Call it from any thread. */
    public AsyncStore(Path folder) {
        this.folder = folder;
        store = new Store(new PropertyFiles(folder, this::tell));
        settings = CompletableFuture.supplyAsync(store::settings, thread);
        thread.execute(store::clearLeftovers);
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "gemcade-store");
        thread.setDaemon(false);
        return thread;
    }

    /** Returns the settings as they were at the start. */
    public Map<String, String> settings() {
        return settings.join();
    }

    /** Tells whether a file is one of the store's own. */
    public boolean holds(Path file) {
        return file.startsWith(folder.resolve(Scores.FOLDER));
    }

    /** Sets who hears of trouble with the data folder, also of any there has been already. */
    public void onNotice(Consumer<String> listener) {
        notices.complete(listener);
    }

    /** Does some work on the store. */
    public void run(Consumer<Store> work) {
        thread.execute(() -> work.accept(store));
    }

    /** Does some work on the store, whose answer any thread may wait for. If a disk hangs, it is {@code ifLate} after a second. */
    public <T> CompletableFuture<T> fetch(Function<Store, T> work, T ifLate) {
        return CompletableFuture.supplyAsync(() -> work.apply(store), thread)
                .completeOnTimeout(ifLate, 1, TimeUnit.SECONDS);
    }

    /** Does some work on the store, and hands its answer to {@code then}. */
    public <T> void ask(Function<Store, T> work, Consumer<T> then) {
        thread.execute(() -> {
            T answer = work.apply(store);
            SwingUtilities.invokeLater(() -> then.accept(answer));
        });
    }

    /** Runs something on the event thread once all that has been asked so far is answered, or after a second if a disk hangs. */
    public void afterAnswers(Runnable then) {
        CompletableFuture<Void> unused = fetch(any -> true, false).thenRun(() -> SwingUtilities.invokeLater(then));
    }

    /** Does some work on the store and waits for its answer, while events go on. A disk that hangs gives none. */
    public <T> Optional<T> await(Function<Store, T> work) {
        SecondaryLoop events = Toolkit.getDefaultToolkit().getSystemEventQueue().createSecondaryLoop();
        AtomicReference<T> answer = new AtomicReference<>();
        Timer patience = new Timer(PATIENCE_MILLIS, event -> events.exit());
        patience.start();
        ask(work, given -> {
            answer.set(given);
            events.exit();
        });
        events.enter();
        patience.stop();
        return Optional.ofNullable(answer.get());
    }

    /** It is put into words late, since the settings that name the language may be its cause. */
    private void tell(Text notice) {
        CompletableFuture<Void> unused = notices.thenAccept(
                listener -> SwingUtilities.invokeLater(() -> listener.accept(Plain.printable(say(notice)))));
    }
}
