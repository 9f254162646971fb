package org.gemcade.online.server.net;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.InetAddressSet;
import org.gemcade.engine.io.Plain;
import org.gemcade.online.server.guard.Origin;

/** The proxies whose word counts on where a request comes from. */
public final class Proxies {
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern IPV4 = Pattern.compile(OCTET + "(\\." + OCTET + "){3}");
    private static final Pattern IPV6 = Pattern.compile("[0-9a-fA-F]*:[0-9a-fA-F:.]+");

    private final InetAddressSet trusted = new InetAddressSet();

    /**
     * Trusts some IP addresses, or networks such as {@code 10.0.0.0/8}.
     *
     * @throws IllegalArgumentException if one is neither
     */
    public Proxies(List<String> addresses) {
        for (String address : addresses) {
            String advice = Plain.quote(address) + " is not a proxy's address; write one like 127.0.0.1 or 10.0.0.0/8";
            if (literal(address.replaceFirst("/\\d{1,3}$", "")).isEmpty()) {
                throw new IllegalArgumentException(advice);
            }
            try {
                trusted.add(address);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(advice, e);
            }
        }
    }

    /**
     * Returns where a request comes from. Each proxy adds its caller to {@code X-Forwarded-For}, so the list is read from
     * its end, and only as far as trusted proxies wrote it.
     */
    Origin originOf(Request request) {
        List<String> hops = request.getHeaders().getValuesList(HttpHeader.X_FORWARDED_FOR).stream()
                .flatMap(line -> Stream.of(line.split(",", -1)))
                .toList();
        InetAddress address = peerOf(request);
        boolean isThisMachine = address.isLoopbackAddress() && hops.isEmpty() && !trusted.test(address);
        for (int hop = hops.size() - 1; hop >= 0 && trusted.test(address); hop--) {
            Optional<InetAddress> caller = literal(hops.get(hop).strip());
            if (caller.isEmpty()) {
                break;
            }
            address = caller.get();
        }
        return Origin.of(address, isThisMachine);
    }

    /** Tells whether a trusted proxy passed a request on. */
    boolean forwarded(Request request) {
        return trusted.test(peerOf(request)) && request.getHeaders().contains(HttpHeader.X_FORWARDED_FOR);
    }

    static InetAddress peerOf(Request request) {
        return ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
    }

    /** Reads an IP address, and never looks a name up. */
    private static Optional<InetAddress> literal(String text) {
        try {
            if (IPV4.matcher(text).matches()) {
                return Optional.of(InetAddress.getByName(text));
            }
            return IPV6.matcher(text).matches()
                    ? Optional.of(InetAddress.getByName("[" + text + "]"))
                    : Optional.empty();
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }
}
