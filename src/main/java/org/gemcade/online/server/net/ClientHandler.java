package org.gemcade.online.server.net;

import static org.gemcade.online.protocol.Sentences.english;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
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
import org.gemcade.online.server.lobby.Peer;
import org.gemcade.online.server.lobby.Venue;
import org.gemcade.online.server.store.Identity;
import org.jspecify.annotations.Nullable;

/** One connection on the lobby's thread: who is signed in on it, and its requests, which are granted in order. */
final class ClientHandler implements Peer, HostDesk.Caller {
    private static final int MAX_BACKLOG = 32;

    private record Presence(SignIn credentials, Venue.Stay stay) {}

    private final Link link;
    private final RequestRouter router;
    private final Venue venue;
    private final Metrics metrics;
    private final MoveTimer moves;
    private final Executor lobbyThread;
    private final Queue<Request> backlog = new ArrayDeque<>();
    private @Nullable Presence presence;
    private boolean waiting;
    private boolean gone;

    ClientHandler(Link link, RequestRouter router, Venue venue, Metrics metrics, Executor lobbyThread) {
        this.link = link;
        this.router = router;
        this.venue = venue;
        this.metrics = metrics;
        moves = new MoveTimer(metrics);
        this.lobbyThread = lobbyThread;
    }

    void receive(Request request, long arrivedNanos) {
        if (gone) {
            return;
        }
        if (request instanceof Request.Move move) {
            // A move never waits behind the database.
            if (presence != null) {
                moves.note(move, arrivedNanos);
                presence.stay().move(move);
            }
        } else if (backlog.size() < MAX_BACKLOG) {
            backlog.add(request);
            proceed();
        } else {
            refuse(request, new Refusal(Problem.TOO_FAST, english("lobby.said.backlog")));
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
        Notice.Refused answer = Refusal.of(type, failure).answerTo(type);
        metrics.refusal(answer.problem());
        tell(answer);
    }

    /** Lets a player in, in place of any other who was signed in here. */
    void signIn(SignIn credentials) {
        Identity who = credentials.player();
        if (presence != null && presence.credentials().player().id() != who.id()) {
            signOut();
        }
        tell(new Notice.SignedIn(who.id(), who.name(), who.guest(), who.score(), credentials.token()));
        presence = new Presence(credentials, venue.enter(who, this));
    }

    void signOut() {
        if (presence != null) {
            presence.stay().end(true);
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
            presence.stay().end(false);
            presence = null;
        }
    }

    @Override
    public void replace() {
        gone = true;
        presence = null;
        link.dismiss(Protocol.CLOSE_REPLACED, english("lobby.said.replaced"));
    }

    @Override
    public void send(String json) {
        moves.hear(json);
        link.send(json);
    }

    @Override
    public void tell(Notice notice) {
        send(Protocol.write(notice));
    }

    @Override
    public String site() {
        return link.site();
    }

    @Override
    public Origin origin() {
        return link.origin();
    }

    /** Leaves a request to the venue. Most are granted at once, and then hold nothing back. */
    void passOn(Request request) {
        CompletableFuture<?> granting = signedIn().stay().grant(request);
        if (granting.isDone()) {
            granting.join();
        } else {
            await(request, granting, granted -> {});
        }
    }

    SignIn credentials() {
        return signedIn().credentials();
    }

    private Presence signedIn() {
        if (presence == null) {
            throw new Refusal(Problem.NOT_NOW, english("lobby.said.signIn"));
        }
        return presence;
    }
}
