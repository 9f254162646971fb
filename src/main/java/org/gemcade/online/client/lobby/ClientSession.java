package org.gemcade.online.client.lobby;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.gemcade.online.client.Closure;
import org.gemcade.online.client.ServerListener;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.jspecify.annotations.Nullable;

/** One player's stay on a server, across reconnections. Calls and listeners are on the front end's thread, and none blocks. */
public final class ClientSession {
    private final Translator translator;
    private final BiPredicate<String, String> confirm;
    private final List<Consumer<Notice>> listeners = new ArrayList<>();
    private final List<Consumer<Closure>> closureListeners = new ArrayList<>();
    private final Map<String, Consumer<String>> complaints = new HashMap<>();
    private Consumer<String> otherComplaints = message -> {};
    private @Nullable Server server;
    private @Nullable Connection connection;
    private Notice.@Nullable SignedIn player;
    private String token = "";
    private int revision;
    private boolean exposureAccepted;

    /** The password of a registration that the server's host may yet approve. */
    private String registered = "";

    /** {@code confirm} puts a question, with the word for going ahead, and tells whether the user agreed. */
    public ClientSession(Translator translator, BiPredicate<String, String> confirm) {
        this.translator = translator;
        this.confirm = confirm;
    }

    /** Connects to a server with a token that it gave, or with an empty one as nobody. */
    public void connect(Server chosen, String keptToken) {
        server = chosen;
        player = null;
        token = keptToken;
        registered = "";
        exposureAccepted = false;
        reconnect();
    }

    /** Connects to the same server again, and takes back the player's place if there was one. */
    public void reconnect() {
        close();
        complaints.clear();
        revision = 0;
        connection = new Connection();
        if (hasToken()) {
            send(new Request.Resume(token));
        }
    }

    /** Says goodbye. Listeners hear nothing more of this connection. */
    public void close() {
        if (connection != null) {
            connection.line.close();
            connection = null;
        }
    }

    /** Sends a request. A refusal goes to the {@linkplain #onRefusal general listener}. */
    public void send(Request request) {
        send(request, otherComplaints);
    }

    /** Sends a request, with its own listener for a refusal; false if the user would not send a password unencrypted. */
    public boolean send(Request request, Consumer<String> refused) {
        if (holdsPassword(request) && server().exposesPasswords() && !exposureAccepted) {
            exposureAccepted =
                    confirm.test(say("lobby.exposure.question", server().host()), say("lobby.exposure.accept"));
            if (!exposureAccepted) {
                return false;
            }
        }
        if (connection == null) {
            return false;
        }
        if (request instanceof Request.Register registration) {
            registered = registration.password();
        }
        complaints.put(request.getClass().getSimpleName(), refused);
        connection.line.send(request);
        return true;
    }

    private static boolean holdsPassword(Request request) {
        return request instanceof Request.Register
                || request instanceof Request.Confirm
                || request instanceof Request.LogIn
                || request instanceof Request.ChangePassword
                || request instanceof Request.ResetPassword;
    }

    /** Adds a listener for one kind of notice. Listeners are called in the order in which they were added. */
    public <N extends Notice> void on(Class<N> kind, Consumer<N> listener) {
        listeners.add(notice -> {
            if (kind.isInstance(notice)) {
                listener.accept(kind.cast(notice));
            }
        });
    }

    /** Returns what has put the reasons for refusals and closures into the player's language. */
    public Translator translator() {
        return translator;
    }

    String say(String key, Object... arguments) {
        return translator.say(key, arguments);
    }

    /** Returns an offer that sends requests. */
    Offer offer(String label, boolean isMain, Request... requests) {
        return new Offer(label, isMain, () -> List.of(requests).forEach(this::send));
    }

    /** Adds a listener for a connection that ends, or never opens, unless {@link #close} ended it. */
    public void onClosure(Consumer<Closure> listener) {
        closureListeners.add(listener);
    }

    /** Sets who hears the reason for a refusal that has no listener of its own. */
    public void onRefusal(Consumer<String> listener) {
        otherComplaints = listener;
    }

    /** Returns the server last connected to. */
    public Server server() {
        return Objects.requireNonNull(server, "no server has been chosen");
    }

    /** Tells whether the server knows invitations, bots and watchers, as those after release 0.1.0 do. */
    public boolean hasInvitations() {
        return revision > 0;
    }

    /** Tells whether a connection signs in by itself. */
    public boolean hasToken() {
        return !token.isEmpty();
    }

    /** Returns who is signed in, also while the connection is broken. */
    public Optional<Notice.SignedIn> player() {
        return Optional.ofNullable(player);
    }

    /** Tells whether a player's number is the one signed in here. */
    public boolean isOwn(long number) {
        return player != null && player.player() == number;
    }

    private void hear(Notice notice) {
        if (notice instanceof Notice.SignedIn signedIn) {
            player = signedIn;
            token = signedIn.token();
            registered = "";
        } else if (notice instanceof Notice.SignedOut) {
            player = null;
            token = "";
        } else if (notice instanceof Notice.Supports supported) {
            revision = supported.revision();
        } else if (notice instanceof Notice.Approved approved && !registered.isEmpty()) {
            send(new Request.Confirm(approved.email(), approved.code(), registered));
        } else if (notice instanceof Notice.SentOut out) {
            otherComplaints.accept(translator.translate(out.message()));
        } else if (notice instanceof Notice.Refused refused) {
            complaints.getOrDefault(refused.request(), otherComplaints).accept(translator.translate(refused.message()));
            if (refused.request().equals(Request.Resume.class.getSimpleName())) {
                giveUpResuming(refused);
            }
        }
        listeners.forEach(listener -> listener.accept(notice));
    }

    /** Only a token that the server does not know is given up: after any other refusal it is worth another try. */
    private void giveUpResuming(Notice.Refused refused) {
        if (refused.problem() == Problem.WRONG_TOKEN) {
            hear(new Notice.SignedOut());
        } else {
            close();
            lose(new Closure(Closure.Cause.DISMISSED, refused.message()));
        }
    }

    private void lose(Closure closure) {
        connection = null;
        Closure translated = new Closure(closure.cause(), translator.translate(closure.message()));
        closureListeners.forEach(listener -> listener.accept(translated));
    }

    /** One connection. Once another has taken its place, what it still says is dropped. */
    private final class Connection implements ServerListener {
        final Server.Line line = server().dial(this);

        @Override
        public void received(Notice notice) {
            if (equals(connection)) {
                hear(notice);
            }
        }

        @Override
        public void closed(Closure closure) {
            if (equals(connection)) {
                lose(closure);
            }
        }
    }
}
