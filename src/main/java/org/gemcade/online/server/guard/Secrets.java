package org.gemcade.online.server.guard;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;

/** Values that nobody can guess. */
public final class Secrets {
    private static final int TOKEN_BYTES = 32;
    private static final int KEY_BYTES = 12;
    private static final int CODES = 100_000_000;

    /** Every JSON reader holds whole numbers below this exactly. */
    private static final long IDS = 1L << 53;

    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    /** Returns a number for a player or a race. */
    public static long id() {
        return RANDOM.nextLong(1, IDS);
    }

    /** Returns the seed of a race's portals. */
    public static long seed() {
        return RANDOM.nextLong();
    }

    /** Returns a token of 256 bits. */
    public static String token() {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes(TOKEN_BYTES));
    }

    /** Returns 96 bits in 24 digits and letters, for an invitation or the host's key. */
    public static String key() {
        return HexFormat.of().formatHex(bytes(KEY_BYTES));
    }

    /** Returns a code of eight digits. */
    public static String code() {
        return String.format(Locale.ROOT, "%08d", RANDOM.nextInt(CODES));
    }

    /** Returns random bytes. */
    public static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    /** Returns the form in which a token or a code is stored. */
    public static String hash(String secret) {
        return HexFormat.of().formatHex(sha256(secret.getBytes(StandardCharsets.UTF_8)));
    }

    /** Returns the SHA-256 hash of some bytes. */
    public static byte[] sha256(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
