package org.gemcade.online.server.net;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** This machine's IPv4 addresses on its networks. */
public final class OwnAddresses {
    /** Bridges to containers and virtual machines, which nobody else on the network can reach. */
    private static final Pattern VIRTUAL = Pattern.compile("(docker|br-|veth|virbr|vmnet|vboxnet).*");

    private OwnAddresses() {}

    /** Returns them, first the one that a friend is likeliest to reach: a home's or a school's, and a tunnel's last. */
    public static List<String> find() {
        try {
            List<String> direct = new ArrayList<>();
            List<String> tunnelled = new ArrayList<>();
            for (NetworkInterface each : NetworkInterface.networkInterfaces().toList()) {
                if (each.isUp()
                        && !each.isLoopback()
                        && !VIRTUAL.matcher(each.getName()).matches()) {
                    each.inetAddresses()
                            .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                            .map(InetAddress::getHostAddress)
                            .forEach((each.isPointToPoint() ? tunnelled : direct)::add);
                }
            }
            direct.sort(Comparator.comparing(address -> !address.startsWith("192.168.")));
            return Stream.concat(direct.stream(), tunnelled.stream()).toList();
        } catch (SocketException noNetwork) {
            return List.of();
        }
    }
}
