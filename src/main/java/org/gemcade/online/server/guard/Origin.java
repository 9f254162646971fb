package org.gemcade.online.server.guard;

import java.net.InetAddress;
import java.util.HexFormat;

/** Where a connection comes from, as limits count it: an IPv4 address, or the /64 network that one IPv6 user holds. */
public record Origin(String network, boolean isThisMachine) {
    private static final int NETWORK_BYTES = 8;

    /** Returns the origin of an address, which may or may not be known to be the server's own machine. */
    public static Origin of(InetAddress address, boolean isThisMachine) {
        byte[] bytes = address.getAddress();
        return new Origin(HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, NETWORK_BYTES)), isThisMachine);
    }
}
