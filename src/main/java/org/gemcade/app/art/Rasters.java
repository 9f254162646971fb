package org.gemcade.app.art;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * The most recently used square pictures, each under its art's checksum and its side, within a fixed budget.
 *
 * <p>As bytes they are a checksum and then, oldest first, each key and its pixels, all little-endian. The checksum also
 * covers the format's and the program's version, so what another release wrote is dropped just as damage is.
 */
final class Rasters {
    static final int MAX_BYTES = 4 * 1024 * 1024;

    /** A larger picture would push out many small ones. */
    static final int MAX_SIDE_PIXELS = 256;

    private static final int FORMAT = 1;

    private final Map<Long, IntBuffer> byKey = new LinkedHashMap<>(256, 0.75f, true);
    private int bytes = Long.BYTES;

    static long key(int checksum, int side) {
        return (long) checksum << Integer.SIZE | side;
    }

    /** Returns what some bytes hold, or nothing unless they are whole and from this version. */
    static Optional<Rasters> decode(byte[] file, String version) {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        if (file.length < Long.BYTES || in.getLong() != checksum(file, version)) {
            return Optional.empty();
        }
        Rasters rasters = new Rasters();
        while (in.hasRemaining()) {
            long key = in.getLong();
            rasters.put(key, in.asIntBuffer().limit(pixelsOf(key)));
            in.position(in.position() + pixelsOf(key) * Integer.BYTES);
        }
        return Optional.of(rasters);
    }

    byte[] encode(String version) {
        ByteBuffer out =
                ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN).position(Long.BYTES);
        byKey.forEach((key, pixels) -> {
            out.putLong(key).asIntBuffer().put(pixels.duplicate());
            out.position(out.position() + pixelsOf(key) * Integer.BYTES);
        });
        return out.putLong(0, checksum(out.array(), version)).array();
    }

    /** Copies a key's pixels, and tells whether it has any. */
    boolean copy(long key, int[] into) {
        IntBuffer pixels = byKey.get(key);
        if (pixels != null) {
            pixels.get(0, into);
        }
        return pixels != null;
    }

    void put(long key, IntBuffer pixels) {
        if (byKey.put(key, pixels) == null) {
            bytes += bytesOf(key);
        }
        Iterator<Long> oldestFirst = byKey.keySet().iterator();
        while (bytes > MAX_BYTES) {
            bytes -= bytesOf(oldestFirst.next());
            oldestFirst.remove();
        }
    }

    private static int pixelsOf(long key) {
        return (int) key * (int) key;
    }

    private static int bytesOf(long key) {
        return Long.BYTES + pixelsOf(key) * Integer.BYTES;
    }

    private static long checksum(byte[] file, String version) {
        CRC32 sum = new CRC32();
        sum.update(FORMAT);
        sum.update(version.getBytes(StandardCharsets.UTF_8));
        sum.update(file, Long.BYTES, file.length - Long.BYTES);
        return sum.getValue();
    }
}
