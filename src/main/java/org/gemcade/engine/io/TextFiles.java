package org.gemcade.engine.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.function.Function;
import org.gemcade.engine.draw.Text;

/** Reads and writes UTF-8 files. Every failure is an {@link IOException} whose message names the file and the cause. */
public final class TextFiles {
    private static final int MEGABYTE = 1024 * 1024;

    private TextFiles() {}

    /** Reads a file and parses it. The parser refuses text with an {@link IllegalArgumentException}. */
    public static <T> T read(Path file, int maxMegabytes, Function<String, T> parser) throws IOException {
        if (Files.isDirectory(file)) {
            throw failure(file.toString(), new FileFault(Text.of("error.folder")));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return parser.apply(text(in, maxMegabytes));
        } catch (IOException | IllegalArgumentException e) {
            throw failure(file.toString(), e);
        }
    }

    /** Reads a resource that lies beside a class and parses it. */
    public static <T> T read(Class<?> anchor, String name, int maxMegabytes, Function<String, T> parser)
            throws IOException {
        try (InputStream in = Resources.open(anchor, name)) {
            return parser.apply(text(in, maxMegabytes));
        } catch (IOException | IllegalArgumentException e) {
            throw failure(name, e);
        }
    }

    /** Reads a stream to its end. The message of a failure names only the cause. */
    public static String text(InputStream in, int maxMegabytes) throws IOException {
        byte[] bytes = in.readNBytes(maxMegabytes * MEGABYTE + 1);
        if (bytes.length > maxMegabytes * MEGABYTE) {
            throw new FileFault(NotUtf8.cause(bytes).orElse(Text.of("error.bigFile", maxMegabytes)));
        }
        // Into a buffer of our own: the decoder's guess can fall one short for a large file, and it then triples its
        // memory.
        CharBuffer text = CharBuffer.allocate(bytes.length);
        if (StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes), text, true)
                .isError()) {
            throw new FileFault(NotUtf8.cause(bytes).orElse(NotUtf8.OTHER_ENCODING));
        }
        return new String(text.array(), 0, text.position());
    }

    /** Writes a file, which keeps its owner. A failure or a crash never costs the old content without giving the new. */
    public static void write(Path file, String text) throws IOException {
        ByteBuffer encoded;
        try {
            encoded = StandardCharsets.UTF_8.newEncoder().encode(CharBuffer.wrap(text));
        } catch (CharacterCodingException e) {
            throw failure(file.toString(), e);
        }
        byte[] content = new byte[encoded.remaining()];
        encoded.get(content);
        write(file, content);
    }

    /** Writes bytes as safely as text. */
    public static void write(Path file, byte[] content) throws IOException {
        try {
            new FileReplacer().replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
        } catch (NoSuchFileException e) {
            throw new FileFault(Text.of("error.in", Plain.printable(file.toString()), Text.of("error.noFolder")), e);
        } catch (IOException e) {
            throw failure(file.toString(), e);
        }
    }

    /** Returns an exception whose message is a file's name and, in a person's words, what went wrong with it. */
    public static IOException failure(String name, Exception cause) {
        return failure(Text.literal(Plain.printable(name)), cause);
    }

    /** Returns the same for a place that is put into words. */
    public static IOException failure(Text place, Exception cause) {
        Text text = Text.of("error.in", place, reason(cause));
        // The system's or a host's own message may hold anything.
        String english = Errors.inEnglish(text);
        String printable = Plain.printable(english);
        return new FileFault(printable.equals(english) ? text : Text.literal(printable), cause);
    }

    private static Text reason(Exception cause) {
        if (cause instanceof Explained ours) {
            return ours.text();
        }
        if (cause instanceof NoSuchFileException) {
            return Text.of("error.noFile");
        }
        if (cause instanceof NotDirectoryException || cause instanceof FileAlreadyExistsException) {
            return Text.of("error.notFolder");
        }
        if (cause instanceof AccessDeniedException) {
            return Text.of("error.denied");
        }
        if (cause instanceof CharacterCodingException) {
            return NotUtf8.OTHER_ENCODING;
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return Text.literal(reason == null ? cause.getClass().getSimpleName() : reason);
    }
}
