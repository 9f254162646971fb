package org.gemcade.online.server.net;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.account.HostDesk;
import org.gemcade.online.server.account.SignIn;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.lobby.Lobby;
import org.gemcade.online.server.lobby.Peer;
import org.gemcade.online.server.lobby.Player;
import org.gemcade.online.server.store.Identity;
import org.gemcade.online.server.store.StoreException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One connection on the lobby's thread: who is signed in on it, and its requests, which are granted in order. */
final class ClientHandler implements Peer, HostDesk.Caller {
    private static final Logger LOG = LoggerFactory.getLogger(ClientHandler.class);
    private static final int MAX_BACKLOG = 32;

    private record Presence(SignIn credentials, Player player) {}

    private final Link link;
    private final RequestRouter router;
    private final Lobby lobby;
    private final Executor lobbyThread;
    private final Queue<Request> backlog = new ArrayDeque<>();
    private @Nullable Presence presence;
    private boolean waiting;
    private boolean gone;

    ClientHandler(Link link, RequestRouter router, Lobby lobby, Executor lobbyThread) {
        this.link = link;
        this.router = router;
        this.lobby = lobby;
        this.lobbyThread = lobbyThread;
    }

    void receive(Request request) {
        if (gone) {
            return;
        }
        if (request instanceof Request.Move move) {
            // A move never waits behind the database.
            if (presence != null) {
                presence.player().move(move);
            }
        } else if (backlog.size() < MAX_BACKLOG) {
            backlog.add(request);
            proceed();
        } else {
            refuse(request, new Refusal(Problem.TOO_FAST, "Too many requests are waiting for their answers."));
        }
    }

    private void proceed() {
        while (!waiting && !gone && !backlog.isEmpty()) {
            Request request = backlog.remove();
            try {
                router.grant(this, request);
            } catch (RuntimeException e) {
                refuse(request, e);
            }
        }
    }

    /** Holds later requests back until some slow work is done, and then goes on with its result. */
    <T> void await(Request request, CompletableFuture<T> work, Consumer<T> then) {
        waiting = true;
        var unused = work.whenComplete((result, failure) -> lobbyThread.execute(() -> {
            waiting = false;
            if (failure != null) {
                refuse(request, failure);
            } else if (!gone) {
                then.accept(result);
            }
            proceed();
        }));
    }

    private void refuse(Request request, Throwable failure) {
        String type = request.getClass().getSimpleName();
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof Refusal refusal) {
            tell(refusal.answerTo(type));
            return;
        }
        if (cause instanceof StoreException) {
            LOG.error("{} was not granted. {}", type, cause.getMessage());
        } else {
            LOG.error("{} was not granted", type, cause);
        }
        tell(new Notice.Refused(type, Problem.UNAVAILABLE, "The server could not do that. Try again later."));
    }

    /** Lets a player in, in place of any other who was signed in here. */
    void signIn(SignIn credentials) {
        Identity who = credentials.player();
        if (presence != null && presence.player().id() != who.id()) {
            signOut();
        }
        tell(new Notice.SignedIn(who.id(), who.name(), who.guest(), who.score(), credentials.token()));
        presence = new Presence(credentials, lobby.enter(who, this));
    }

    void signOut() {
        if (presence != null) {
            lobby.exit(presence.player());
            presence = null;
        }
    }

    /** Notes the end of the connection. Only a client that said goodbye gives up its seat at once. */
    void closed(boolean saidGoodbye) {
        gone = true;
        router.forget(this);
        if (saidGoodbye) {
            signOut();
        } else if (presence != null) {
            lobby.drop(presence.player());
            presence = null;
        }
    }

    @Override
    public void replace() {
        gone = true;
        presence = null;
        link.dismiss(Protocol.CLOSE_REPLACED, "You signed in somewhere else.");
    }

    @Override
    public void send(String json) {
        link.send(json);
    }

    @Override
    public void tell(Notice notice) {
        send(Protocol.write(notice));
    }

    String site() {
        return link.site();
    }

    @Override
    public Origin origin() {
        return link.origin();
    }

    Player player() {
        return signedIn().player();
    }

    SignIn credentials() {
        return signedIn().credentials();
    }

    private Presence signedIn() {
        if (presence == null) {
            throw new Refusal(Problem.NOT_NOW, "Sign in first.");
        }
        return presence;
    }
}
