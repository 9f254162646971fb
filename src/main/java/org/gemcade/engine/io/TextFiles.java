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

/** Reads and writes UTF-8 files. Every failure is an {@link IOException} whose message names the file and the cause. */
public final class TextFiles {
    private static final int MEGABYTE = 1024 * 1024;

    private TextFiles() {}

    /** Reads a file and parses it. The parser refuses text with an {@link IllegalArgumentException}. */
    public static <T> T read(Path file, int maxMegabytes, Function<String, T> parser) throws IOException {
        if (Files.isDirectory(file)) {
            throw failure(file.toString(), new IOException("this is a folder, not a file"));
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
            throw new IOException(
                    NotUtf8.cause(bytes).orElse("the file is larger than the limit of " + maxMegabytes + " MB"));
        }
        // Into a buffer of our own: the decoder's guess can fall one short for a large file, and it then triples its
        // memory.
        CharBuffer text = CharBuffer.allocate(bytes.length);
        if (StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes), text, true)
                .isError()) {
            throw new IOException(NotUtf8.cause(bytes).orElse(NotUtf8.OTHER_ENCODING));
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
            throw new IOException(Plain.printable(file.toString()) + ": its folder does not exist", e);
        } catch (IOException e) {
            throw failure(file.toString(), e);
        }
    }

    /** Returns an exception whose message is a file's name and, in a person's words, what went wrong with it. */
    public static IOException failure(String name, Exception cause) {
        return new IOException(Plain.printable(name + ": " + reason(cause)), cause);
    }

    private static String reason(Exception cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (cause instanceof NotDirectoryException || cause instanceof FileAlreadyExistsException) {
            return "this is not a folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof CharacterCodingException) {
            return NotUtf8.OTHER_ENCODING;
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }
}
