package org.gemcade.online.server.net;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.account.Accounts;
import org.gemcade.online.server.account.HostDesk;
import org.gemcade.online.server.account.MailedCodes;
import org.gemcade.online.server.account.SignIn;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.lobby.LeaderboardFeed;
import org.gemcade.online.server.lobby.Venue;

/** Knows which part of the server grants each request. */
public final class RequestRouter {
    private final Map<Class<?>, BiConsumer<ClientHandler, Request>> routes = new HashMap<>();
    private final HostDesk desk;
    private final Venue venue;
    private final LeaderboardFeed leaderboard;
    private final Metrics metrics;
    private final Executor lobbyThread;

    /** Creates the router of a server. */
    public RequestRouter(
            Accounts accounts,
            HostDesk desk,
            Venue venue,
            LeaderboardFeed leaderboard,
            Metrics metrics,
            Executor lobbyThread) {
        this.desk = desk;
        this.venue = venue;
        this.leaderboard = leaderboard;
        this.metrics = metrics;
        this.lobbyThread = lobbyThread;
        routeAccounts(accounts);
    }

    private void routeAccounts(Accounts accounts) {
        MailedCodes codes = accounts.mailedCodes();
        signingIn(Request.Guest.class, accounts::guest);
        signingIn(Request.LogIn.class, accounts::logIn);
        signingIn(Request.Resume.class, accounts::resume);
        signingIn(
                Request.Confirm.class,
                (origin, request) -> codes.confirm(origin, request).thenApply(credentials -> {
                    lobbyThread.execute(leaderboard::noteChange);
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

    private <R extends Request> void signingIn(Class<R> type, BiFunction<Origin, R, CompletableFuture<SignIn>> work) {
        route(
                type,
                (handler, request) -> handler.await(request, work.apply(handler.origin(), request), handler::signIn));
    }

    private <R extends Request, N extends Notice> void answering(
            Class<R> type, BiFunction<ClientHandler, R, CompletableFuture<N>> work) {
        route(type, (handler, request) -> handler.await(request, work.apply(handler, request), handler::tell));
    }

    private <R extends Request> void route(Class<R> type, BiConsumer<ClientHandler, R> action) {
        routes.put(type, (handler, request) -> action.accept(handler, type.cast(request)));
    }

    void grant(ClientHandler handler, Request request) {
        routes.getOrDefault(request.getClass(), ClientHandler::passOn).accept(handler, request);
    }

    ClientHandler admit(Link link) {
        return new ClientHandler(link, this, venue, metrics, lobbyThread);
    }

    void forget(ClientHandler handler) {
        desk.leave(handler);
    }

    Executor lobbyThread() {
        return lobbyThread;
    }
}
