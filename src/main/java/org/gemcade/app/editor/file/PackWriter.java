package org.gemcade.app.editor.file;

import static org.gemcade.app.text.Wording.say;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.gemcade.engine.io.TemporaryFiles;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.games.gems.pack.PackIndex;
import org.gemcade.games.gems.pack.PackZip;

/** Writes a pack, as a folder or as one zip. Every failure is an {@link IOException} with a message fit to show. */
public final class PackWriter {
    private PackWriter() {}

    /** Tells whether a pack that is written to a path becomes a zip. */
    public static boolean isZip(Path path) {
        return !Files.isDirectory(path)
                && path.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /**
     * Writes some files into a folder, which is made if need be, and then the index. It leaves other files alone.
     *
     * @param texts the files that are new or changed, by name
     */
    public static void writeFolder(Path folder, PackIndex index, Map<String, String> texts) throws IOException {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw TextFiles.failure(folder.toString(), e);
        }
        for (Map.Entry<String, String> file : texts.entrySet()) {
            TextFiles.write(folder.resolve(file.getKey()), file.getValue());
        }
        TextFiles.write(folder.resolve(PackIndex.FILE), text(index));
        TemporaryFiles.clearAbandoned(folder);
    }

    /**
     * Writes a zip, all or nothing.
     *
     * @param texts every file that the index lists, by name
     */
    public static void writeZip(Path file, PackIndex index, Map<String, String> texts) throws IOException {
        Map<String, String> all = new TreeMap<>(texts);
        all.put(PackIndex.FILE, text(index));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        long weight = 0;
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> each : all.entrySet()) {
                byte[] content = each.getValue().getBytes(StandardCharsets.UTF_8);
                weight += content.length;
                zip.putNextEntry(new ZipEntry(each.getKey()));
                zip.write(content);
            }
        }
        if (weight > PackZip.MAX_BYTES) {
            throw TextFiles.failure(
                    file.toString(), new IOException(say("editor.save.zipFull", PackZip.MAX_MEGABYTES)));
        }
        TextFiles.write(file, bytes.toByteArray());
    }

    /** Returns the text of an index. */
    public static String text(PackIndex index) {
        StringBuilder text = new StringBuilder("format: " + PackIndex.FORMAT + "\n");
        text.append(lineIfAny("title", index.title())).append(lineIfAny("author", index.author()));
        index.notes().forEach(note -> text.append(line("note", note)));
        String world = "";
        for (PackIndex.Entry entry : index.entries()) {
            if (!entry.world().equals(world)) {
                world = entry.world();
                text.append('\n').append(line("world", world));
            }
            text.append(line("level", entry.file())).append(lineIfAny("proof", entry.proof()));
        }
        return text.toString();
    }

    private static String lineIfAny(String key, String value) {
        return value.isEmpty() ? "" : line(key, value);
    }

    private static String line(String key, String value) {
        return (key + ": " + value).strip() + "\n";
    }
}
