package org.gemcade.online.server.lobby;

import java.util.HexFormat;
import org.gemcade.online.server.guard.Secrets;

/** Gives out rooms' numbers and codes. Both begin with the number of their node, so that any node can tell where a room is. */
public final class RoomNumbers {
    /** The node of a server that stands alone. */
    public static final int ONLY_NODE = 0;

    private static final int NODE_DIGITS = 6;

    /** With the node's 24 bits, a room's number stays below 2^53. */
    private static final int SERIAL_BITS = 29;

    private final int node;
    private long serial = Secrets.id();

    public RoomNumbers(int node) {
        this.node = node;
    }

    /** Returns a number for a node, at random. */
    public static int newNode() {
        return 1 + (int) (Secrets.id() % ((1 << (4 * NODE_DIGITS)) - 1));
    }

    public static int nodeOf(long room) {
        return (int) (room >>> SERIAL_BITS);
    }

    public static int nodeOf(String code) {
        return code.matches("[0-9a-f]{" + NODE_DIGITS + ",}") ? Integer.parseInt(code, 0, NODE_DIGITS, 16) : ONLY_NODE;
    }

    long nextRoom() {
        return ((long) node << SERIAL_BITS) + 1 + serial++ % ((1L << SERIAL_BITS) - 1);
    }

    String nextCode() {
        return (node == ONLY_NODE ? "" : HexFormat.of().toHexDigits(node, NODE_DIGITS)) + Secrets.key();
    }
}
