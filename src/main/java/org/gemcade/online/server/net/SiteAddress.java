package org.gemcade.online.server.net;

import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.gemcade.engine.io.Plain;

/** Where the server is on the web: which pages may connect to it, and the address that friends can reach. */
public final class SiteAddress {
    private static final Pattern URL = Pattern.compile("(https?)://([a-z0-9._-]+|\\[[0-9a-f:.]+])(:\\d{1,5})?/?");

    private static final int MAX_URL_CHARS = 270;

    private final Proxies proxies;
    private final Optional<String> publicUrl;
    private final List<String> otherPages;
    private final Optional<String> networkHost;

    /** Describes a server that listens on a host. The URLs have been through {@link #normal}. */
    public SiteAddress(String host, Proxies proxies, Optional<String> publicUrl, List<String> otherPages) {
        this.proxies = proxies;
        this.publicUrl = publicUrl;
        this.otherPages = otherPages;
        networkHost = Set.of("0.0.0.0", "::", "[::]").contains(host)
                ? OwnAddresses.find().stream().findFirst()
                : Optional.empty();
    }

    /**
     * Returns a site's URL as a browser writes it in {@code Origin}.
     *
     * @throws IllegalArgumentException if it is more or less than a scheme, a host and perhaps a port
     */
    public static String normal(String url) {
        Matcher parts = URL.matcher(url.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new IllegalArgumentException(Plain.quote(url)
                    + " is not a site's address; write one like https://maze.example.org, with no path");
        }
        String port = Objects.requireNonNullElse(parts.group(3), "");
        boolean usual = port.equals(parts.group(1).equals("https") ? ":443" : ":80");
        return parts.group(1) + "://" + parts.group(2) + (usual ? "" : port);
    }

    Proxies proxies() {
        return proxies;
    }

    /** Tells whether a WebSocket may open. Every browser sends {@code Origin}, so a client without one is no page. */
    boolean admits(Request request) {
        String page = request.getHeaders().get(HttpHeader.ORIGIN);
        if (page == null) {
            return true;
        }
        String host = request.getHeaders().get(HttpHeader.HOST);
        return Stream.of(Stream.of("http://" + host, "https://" + host), publicUrl.stream(), otherPages.stream())
                .flatMap(Function.identity())
                .anyMatch(page::equalsIgnoreCase);
    }

    /** Returns the URL for a client to pass on: the one that it used, unless that leads to its own machine. */
    String urlFor(Request request) {
        if (publicUrl.isPresent()) {
            return publicUrl.get();
        }
        boolean forwarded = proxies.forwarded(request);
        boolean secure = request.isSecure()
                || (forwarded && "https".equalsIgnoreCase(request.getHeaders().get(HttpHeader.X_FORWARDED_PROTO)));
        String scheme = secure ? "https://" : "http://";
        String asked = scheme + request.getHeaders().get(HttpHeader.HOST);
        String used = asked.length() <= MAX_URL_CHARS
                        && URL.matcher(asked.toLowerCase(Locale.ROOT)).matches()
                ? asked
                : scheme + "localhost:" + Request.getLocalPort(request);
        boolean local = !forwarded && Proxies.peerOf(request).isLoopbackAddress();
        return networkHost
                .filter(host -> local)
                .map(host -> scheme + host + ":" + Request.getLocalPort(request))
                .orElse(used);
    }
}
