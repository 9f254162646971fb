package org.gemcade.games.gems.pack;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.FileFault;
import org.gemcade.engine.io.Plain;

/** Takes the files out of a zip, in memory and within limits. */
public final class PackZip {
    /** The most that a zip weighs, and the most that its files weigh together. */
    public static final int MAX_MEGABYTES = 32;

    /** The same in bytes. */
    public static final int MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

    /** The most files and folders in a zip: a level and a proof each, and macOS's shadow of both. */
    static final int MAX_ENTRIES = 5000;

    private PackZip() {}

    /** Returns a zip's files by their paths. It leaves the stream open. */
    static Map<String, byte[]> files(InputStream in) throws IOException {
        byte[] zip = in.readNBytes(MAX_BYTES + 1);
        check(zip);
        try {
            return files(new ZipInputStream(new ByteArrayInputStream(zip), StandardCharsets.UTF_8));
        } catch (IllegalArgumentException notUtf8) {
            // Neither system marks its names: macOS writes UTF-8, and Windows the code page that the zip format names.
            try {
                return files(new ZipInputStream(new ByteArrayInputStream(zip), Charset.forName("IBM437")));
            } catch (IllegalArgumentException markedAsUtf8) {
                throw damaged(markedAsUtf8);
            }
        }
    }

    /** Refuses what is too large, no zip, or only the start of one, which would read as a shorter pack. */
    public static void check(byte[] zip) throws IOException {
        if (zip.length > MAX_BYTES) {
            throw new FileFault(Text.of("error.bigZip", MAX_MEGABYTES));
        }
        if (zip.length < 2 || zip[0] != 'P' || zip[1] != 'K') {
            throw new FileFault(Text.of(zip.length == 0 ? "error.emptyFile" : "error.notZip"));
        }
        int end = zip.length - 4;
        while (end >= 0 && !(zip[end] == 'P' && zip[end + 1] == 'K' && zip[end + 2] == 5 && zip[end + 3] == 6)) {
            end--;
        }
        if (end < 0) {
            throw new FileFault(Text.of("error.shortZip"));
        }
    }

    /** Returns the files of a zip that has been {@linkplain #check checked}, by their paths, without the hidden ones. */
    public static Map<String, byte[]> files(ZipInputStream zip) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        int room = MAX_BYTES;
        int count = 0;
        try (zip) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] content = zip.readNBytes(room + 1);
                room -= content.length;
                if (room < 0 || ++count > MAX_ENTRIES) {
                    throw new FileFault(
                            room < 0
                                    ? Text.of("error.zipBytes", MAX_MEGABYTES)
                                    : Text.of("error.zipFiles", MAX_ENTRIES));
                }
                // PowerShell writes backslashes.
                String path = entry.getName().replace('\\', '/').replaceFirst("^\\.?/", "");
                if (!path.matches("(?s)(.*/)?(\\..*|__MACOSX/.*|)") && files.put(path, content) != null) {
                    throw new FileFault(Text.of("error.zipTwice", Plain.quote(path)));
                }
            }
        } catch (ZipException | EOFException e) {
            // Java 25 wraps what 17 throws for a name in another encoding.
            if (e.getCause() instanceof IllegalArgumentException badName) {
                throw badName;
            }
            throw damaged(e);
        }
        return files;
    }

    private static FileFault damaged(Exception cause) {
        return new FileFault(Text.of("error.badZip", Plain.printable(String.valueOf(cause.getMessage()))), cause);
    }
}
