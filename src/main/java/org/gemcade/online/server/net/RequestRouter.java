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
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.account.Accounts;
import org.gemcade.online.server.account.HostDesk;
import org.gemcade.online.server.account.MailedCodes;
import org.gemcade.online.server.account.SignIn;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Rate;
import org.gemcade.online.server.guard.RateLimit;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.lobby.Lobby;
import org.gemcade.online.server.lobby.Player;
import org.gemcade.online.server.store.Scoreboard;

/** Knows which part of the server grants each request. */
public final class RequestRouter {
    private static final Rate LOOK_UPS = new Rate(20, Duration.ofSeconds(10));

    private final Map<Class<?>, BiConsumer<ClientHandler, Request>> routes = new HashMap<>();
    private final HostDesk desk;
    private final Lobby lobby;
    private final Executor lobbyThread;

    /** Creates the router of a server. */
    public RequestRouter(
            Accounts accounts,
            HostDesk desk,
            Scoreboard scoreboard,
            Lobby lobby,
            Executor lobbyThread,
            ServerClock clock) {
        this.desk = desk;
        this.lobby = lobby;
        this.lobbyThread = lobbyThread;
        routeAccounts(accounts);
        routeRooms();
        routeLookUps(scoreboard, new RateLimit<>("look-ups", LOOK_UPS, clock));
    }

    private void routeAccounts(Accounts accounts) {
        MailedCodes codes = accounts.mailedCodes();
        signingIn(Request.Guest.class, accounts::guest);
        signingIn(Request.LogIn.class, accounts::logIn);
        signingIn(Request.Resume.class, accounts::resume);
        signingIn(
                Request.Confirm.class,
                (origin, request) -> codes.confirm(origin, request).thenApply(credentials -> {
                    lobbyThread.execute(lobby::noteNewAccount);
                    return credentials;
                }));
        signingIn(Request.ResetPassword.class, codes::resetPassword);
        answering(Request.Register.class, (handler, request) -> codes.register(handler.origin(), request, handler));
        answering(
                Request.ForgotPassword.class,
                (handler, request) -> codes.forgotPassword(handler.origin(), request, handler));
        route(Request.ClaimServer.class, (handler, request) -> desk.claim(handler, handler.origin(), request.key()));
        route(Request.Approve.class, (handler, request) -> desk.approve(handler, request.applicants()));
        answering(
                Request.ChangePassword.class,
                (handler, request) -> accounts.changePassword(handler.origin(), handler.credentials(), request));
        route(
                Request.LogOut.class,
                (handler, request) -> handler.await(request, accounts.logOut(handler.credentials()), answer -> {
                    handler.signOut();
                    handler.tell(answer);
                }));
    }

    private void routeRooms() {
        playing(Request.JoinQueue.class, (player, request) -> lobby.joinQueue(player));
        playing(Request.LeaveQueue.class, (player, request) -> lobby.leaveQueue(player));
        playing(Request.CreateRoom.class, (player, request) -> lobby.createRoom(player, request.name()));
        playing(Request.JoinRoom.class, (player, request) -> lobby.joinRoom(player, request.room()));
        playing(Request.LeaveRoom.class, (player, request) -> lobby.leaveRoom(player));
        playing(Request.SetReady.class, (player, request) -> lobby.setReady(player, request.ready()));
        playing(Request.Rematch.class, (player, request) -> lobby.rematch(player));
        playing(Request.StartRace.class, (player, request) -> lobby.startRace(player));
        playing(Request.Say.class, (player, request) -> lobby.say(player, request.text()));
        playing(Request.RaceBots.class, (player, request) -> lobby.raceBots(player));
        playing(Request.CreatePrivateRoom.class, (player, request) -> lobby.createPrivateRoom(player));
        playing(Request.WatchRoom.class, (player, request) -> lobby.watchRoom(player, request.room()));
        playing(Request.TakeSeat.class, (player, request) -> player.room().takeSeat(player));
        playing(Request.AddBot.class, (player, request) -> player.room().addBot(player));
        playing(Request.RemovePlayer.class, (player, request) -> lobby.removePlayer(player, request.player()));
        route(
                Request.AcceptInvitation.class,
                (handler, request) -> lobby.acceptInvitation(handler.player(), handler.origin(), request));
    }

    private void routeLookUps(Scoreboard scoreboard, RateLimit<Long> limit) {
        answering(Request.ShowProfile.class, (handler, request) -> {
            limit.take(handler.player().id());
            return scoreboard.profile(handler.player().id());
        });
        answering(Request.ShowLeaderboard.class, (handler, request) -> {
            limit.take(handler.player().id());
            lobby.followLeaderboard(handler.player());
            return scoreboard.leaderboard(handler.player().id());
        });
        answering(Request.ShowInvitation.class, (handler, request) -> {
            String code = handler.player().room().code();
            if (code.isEmpty()) {
                throw new Refusal(Problem.NOT_NOW, "A quick match has no invitation.");
            }
            limit.take(handler.player().id());
            // Choosing a QR code's mask is too slow for the lobby's thread.
            return CompletableFuture.supplyAsync(() -> InvitationLink.of(handler.site(), code));
        });
    }

    private <R extends Request> void signingIn(Class<R> type, BiFunction<Origin, R, CompletableFuture<SignIn>> work) {
        route(
                type,
                (handler, request) -> handler.await(request, work.apply(handler.origin(), request), handler::signIn));
    }

    private <R extends Request, N extends Notice> void answering(
            Class<R> type, BiFunction<ClientHandler, R, CompletableFuture<N>> work) {
        route(type, (handler, request) -> handler.await(request, work.apply(handler, request), handler::tell));
    }

    private <R extends Request> void playing(Class<R> type, BiConsumer<Player, R> action) {
        route(type, (handler, request) -> action.accept(handler.player(), request));
    }

    private <R extends Request> void route(Class<R> type, BiConsumer<ClientHandler, R> action) {
        routes.put(type, (handler, request) -> action.accept(handler, type.cast(request)));
    }

    void grant(ClientHandler handler, Request request) {
        Objects.requireNonNull(routes.get(request.getClass())).accept(handler, request);
    }

    ClientHandler admit(Link link) {
        return new ClientHandler(link, this, lobby, lobbyThread);
    }

    void forget(ClientHandler handler) {
        desk.leave(handler);
    }

    Executor lobbyThread() {
        return lobbyThread;
    }
}
