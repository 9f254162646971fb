package org.gemcade.online.server.net;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.account.Accounts;
import org.gemcade.online.server.account.MailedCodes;
import org.gemcade.online.server.account.Pass;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Rate;
import org.gemcade.online.server.guard.RateLimit;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.lobby.Lobby;
import org.gemcade.online.server.lobby.Player;
import org.gemcade.online.server.store.Scoreboard;

/** Knows which part of the server grants each request. */
public final class Reception {
    private static final Rate LOOK_UPS = new Rate(20, Duration.ofSeconds(10));

    private final Map<Class<?>, BiConsumer<Visitor, Request>> routes = new HashMap<>();
    private final Lobby lobby;
    private final Executor lobbyThread;

    /** Creates the reception of a server. */
    public Reception(Accounts accounts, Scoreboard scoreboard, Lobby lobby, Executor lobbyThread, ServerClock clock) {
        this.lobby = lobby;
        this.lobbyThread = lobbyThread;
        routeAccounts(accounts);
        routeRooms();
        routeScores(scoreboard, new RateLimit<>("look-ups", LOOK_UPS, clock));
    }

    private void routeAccounts(Accounts accounts) {
        MailedCodes codes = accounts.mailedCodes();
        signingIn(Request.Guest.class, accounts::guest);
        signingIn(Request.LogIn.class, accounts::logIn);
        signingIn(Request.Resume.class, accounts::resume);
        signingIn(Request.Confirm.class, codes::confirm);
        signingIn(Request.ResetPassword.class, codes::resetPassword);
        answering(Request.Register.class, (visitor, request) -> codes.register(visitor.origin(), request));
        answering(Request.ForgotPassword.class, (visitor, request) -> codes.forgotPassword(visitor.origin(), request));
        answering(
                Request.ChangePassword.class,
                (visitor, request) -> accounts.changePassword(visitor.origin(), visitor.pass(), request));
        route(
                Request.LogOut.class,
                (visitor, request) -> visitor.await(request, accounts.logOut(visitor.pass()), answer -> {
                    visitor.signOut();
                    visitor.tell(answer);
                }));
    }

    private void routeRooms() {
        playing(Request.JoinQueue.class, (player, request) -> lobby.joinQueue(player));
        playing(Request.LeaveQueue.class, (player, request) -> lobby.leaveQueue(player));
        playing(Request.CreateRoom.class, (player, request) -> lobby.createRoom(player, request.name()));
        playing(Request.JoinRoom.class, (player, request) -> lobby.joinRoom(player, request.room()));
        playing(Request.LeaveRoom.class, (player, request) -> lobby.leaveRoom(player));
        playing(Request.SetReady.class, (player, request) -> player.room().setReady(player, request.ready()));
        playing(Request.StartRace.class, (player, request) -> lobby.startRace(player));
        playing(Request.Say.class, (player, request) -> lobby.say(player, request.text()));
    }

    private void routeScores(Scoreboard scoreboard, RateLimit<Long> limit) {
        answering(Request.ShowProfile.class, (visitor, request) -> {
            limit.take(visitor.player().id());
            return scoreboard.profile(visitor.player().id());
        });
        answering(Request.ShowLeaderboard.class, (visitor, request) -> {
            limit.take(visitor.player().id());
            return scoreboard.leaderboard(visitor.player().id());
        });
    }

    private <R extends Request> void signingIn(Class<R> type, BiFunction<Origin, R, CompletableFuture<Pass>> work) {
        route(
                type,
                (visitor, request) -> visitor.await(request, work.apply(visitor.origin(), request), visitor::signIn));
    }

    private <R extends Request, N extends Notice> void answering(
            Class<R> type, BiFunction<Visitor, R, CompletableFuture<N>> work) {
        route(type, (visitor, request) -> visitor.await(request, work.apply(visitor, request), visitor::tell));
    }

    private <R extends Request> void playing(Class<R> type, BiConsumer<Player, R> action) {
        route(type, (visitor, request) -> action.accept(visitor.player(), request));
    }

    private <R extends Request> void route(Class<R> type, BiConsumer<Visitor, R> action) {
        routes.put(type, (visitor, request) -> action.accept(visitor, type.cast(request)));
    }

    void grant(Visitor visitor, Request request) {
        Objects.requireNonNull(routes.get(request.getClass())).accept(visitor, request);
    }

    Visitor admit(Link link) {
        return new Visitor(link, this, lobby, lobbyThread);
    }

    Executor lobbyThread() {
        return lobbyThread;
    }
}
