package org.gemcade.web;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.ZipInputStream;
import org.gemcade.engine.Game;
import org.gemcade.engine.Search;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Explained;
import org.gemcade.engine.io.FileFault;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.pack.PackFiles;
import org.gemcade.games.gems.pack.PackIndex;
import org.gemcade.games.gems.pack.PackZip;
import org.teavm.jso.dom.html.HTMLElement;

/** Fetches a pack: a zip, or a folder's index and then the levels that it lists. */
final class PackDownload {
    /** As many requests at a time as a browser sends to one server. */
    private static final int LANES = 6;

    private static final int NOT_FOUND = 404;

    private final Fetcher fetcher;
    private final String url;
    private final String name;

    /** What messages call the pack. */
    private final Text place;

    private final Consumer<Search<Game>> fetched;
    private final Consumer<Text> failed;
    private final Map<String, byte[]> files = new TreeMap<>();
    private final Deque<String> waiting = new ArrayDeque<>();
    private int missing;
    private int room = PackZip.MAX_BYTES;

    /** Either {@code fetched} gets the work of reading the pack, or {@code failed} a message; neither once it is cancelled. */
    PackDownload(HTMLElement host, String url, Consumer<Search<Game>> fetched, Consumer<Text> failed) {
        fetcher = new Fetcher(host);
        this.url = url.endsWith("/") ? url + PackIndex.FILE : url;
        this.fetched = fetched;
        this.failed = failed;
        String path = this.url.split("[?#]", -1)[0];
        boolean inline = url.startsWith("data:");
        name = inline ? "" : path.substring(path.lastIndexOf('/') + 1);
        place = inline ? Text.of("error.pack") : Text.literal(Plain.printable(name));
    }

    void start() {
        fetcher.fetch(
                url,
                "",
                PackZip.MAX_BYTES,
                this::takeFirst,
                status -> fail(Text.literal(Plain.printable(url)), refusal(status)));
    }

    void cancel() {
        fetcher.cancel();
    }

    private void takeFirst(byte[] bytes) {
        try {
            if (PackFiles.isIndex(name)) {
                takeIndex(bytes);
            } else {
                PackZip.check(bytes);
                files.putAll(PackZip.files(new ZipInputStream(new ByteArrayInputStream(bytes))));
                finish();
            }
        } catch (IOException | IllegalArgumentException refused) {
            fail(place, Explained.of(refused));
        }
    }

    private void takeIndex(byte[] bytes) throws IOException {
        PackIndex.parse(TextFiles.text(new ByteArrayInputStream(bytes), LevelSetting.MAX_MEGABYTES))
                .entries()
                .forEach(entry -> waiting.add(entry.file()));
        if (waiting.isEmpty()) {
            throw new FileFault(Text.of("error.webFolder"));
        }
        files.put(name, bytes);
        missing = waiting.size();
        for (int lane = 0; lane < LANES; lane++) {
            fetchNext();
        }
    }

    private void fetchNext() {
        if (!waiting.isEmpty()) {
            fetchLevel(waiting.remove());
        }
    }

    private void fetchLevel(String file) {
        fetcher.fetch(url, file, room, bytes -> takeLevel(file, bytes), status -> {
            if (status == NOT_FOUND && !file.matches("(?i).*\\.(txt|csv|tsv)")) {
                fetchLevel(file + ".txt");
            } else {
                fail(Text.of("error.in", place, Plain.printable(file)), refusal(status));
            }
        });
    }

    private void takeLevel(String file, byte[] bytes) {
        files.put(file, bytes);
        room -= bytes.length;
        if (room < 0) {
            fail(place, Text.of("error.bigPack", PackZip.MAX_MEGABYTES));
        } else if (--missing > 0) {
            fetchNext();
        } else {
            finish();
        }
    }

    private void finish() {
        try {
            fetched.accept(new PackReading(PackFiles.within(place, files, Dom::composed)));
        } catch (IOException refused) {
            fail(place, Explained.of(refused));
        }
    }

    private static Text refusal(int status) {
        return switch (status) {
            case Fetcher.NO_ANSWER -> Text.of("error.noAnswer");
            case NOT_FOUND -> Text.of("error.404");
            default -> Text.of("error.status", status);
        };
    }

    private void fail(Text where, Text cause) {
        cancel();
        failed.accept(Text.of("error.in", where, cause));
    }
}
