package org.gemcade.online.client;

import static org.gemcade.online.protocol.Sentences.english;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gemcade.engine.io.Plain;
import org.gemcade.online.protocol.Protocol;

/** Where a maze server listens. An IPv6 host keeps its brackets. */
public record ServerAddress(boolean encrypted, String host, int port) {
    private static final int MAX_PORT = 65_535;
    private static final Set<String> PLAIN_SCHEMES = Set.of("ws", "http");
    private static final Set<String> ENCRYPTED_SCHEMES = Set.of("wss", "https");
    private static final Set<String> PATHS = Set.of("", "/", Protocol.PATH);
    private static final Pattern PORT = Pattern.compile("[^:]:(\\d+)(/|$)");
    private static final Pattern THIS_MACHINE =
            Pattern.compile("localhost|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\[(::|(0:){7})1]");

    /**
     * Reads an address as people type it: {@code host}, {@code host:port}, or a ws, wss, http or https URL.
     *
     * @throws IllegalArgumentException if the text is none of these, with a message for the person who typed it
     */
    public static ServerAddress parse(String text) {
        String typed = text.strip();
        String advice = english("lobby.said.badAddress", Plain.quote(typed));
        Matcher digits = PORT.matcher(typed);
        if (digits.find() && Plain.number(digits.group(1), 1, MAX_PORT).isEmpty()) {
            throw new IllegalArgumentException(english("lobby.said.badPort", Plain.quote(digits.group(1)), MAX_PORT));
        }
        URI uri;
        try {
            uri = new URI(typed.contains("://") ? typed : "ws://" + typed);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(advice, e);
        }
        String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
        boolean encrypted = ENCRYPTED_SCHEMES.contains(scheme);
        int port = uri.getPort() < 0 ? Protocol.DEFAULT_PORT : uri.getPort();
        if (!(encrypted || PLAIN_SCHEMES.contains(scheme))
                || uri.getHost() == null
                || uri.getUserInfo() != null
                || !PATHS.contains(uri.getPath())) {
            throw new IllegalArgumentException(advice);
        }
        return new ServerAddress(encrypted, uri.getHost().toLowerCase(Locale.ROOT), port);
    }

    /** Tells whether a password sent here would leave this machine unencrypted. It looks no name up. */
    public boolean exposesPasswords() {
        return !encrypted && !THIS_MACHINE.matcher(host).matches();
    }

    /** Returns the WebSocket's URL. */
    public URI uri() {
        return URI.create(this + Protocol.PATH);
    }

    /** Returns the address in a form that {@link #parse} reads, such as {@code ws://127.0.0.1:7425}. */
    @Override
    public String toString() {
        return (encrypted ? "wss://" : "ws://") + host + ":" + port;
    }
}
