package org.gemcade.online.server.lobby;

import static org.gemcade.online.protocol.Sentences.english;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.guard.Rate;
import org.gemcade.online.server.guard.RateLimit;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.store.Identity;
import org.gemcade.online.server.store.Scoreboard;

/** This server's own lobby, and which of its parts grants each request. */
public final class LocalVenue implements Venue {
    private static final Rate LOOK_UPS = new Rate(20, Duration.ofSeconds(10));
    private static final CompletableFuture<?> DONE = CompletableFuture.completedFuture(true);

    private final Map<Class<?>, BiFunction<LocalStay, Request, CompletableFuture<?>>> routes = new HashMap<>();
    private final Lobby lobby;
    private final Executor lobbyThread;

    public LocalVenue(Lobby lobby, Scoreboard scoreboard, Executor lobbyThread, ServerClock clock) {
        this.lobby = lobby;
        this.lobbyThread = lobbyThread;
        routeRooms();
        routeLookUps(scoreboard, new RateLimit<>("lobby.said.tooMany.lookUps", LOOK_UPS, clock));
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
        routes.put(Request.AcceptInvitation.class, (stay, request) -> {
            lobby.acceptInvitation(stay.player, stay.peer.origin(), (Request.AcceptInvitation) request);
            return DONE;
        });
    }

    private void routeLookUps(Scoreboard scoreboard, RateLimit<Long> limit) {
        answering(Request.ShowProfile.class, limit, stay -> scoreboard.profile(stay.player.id()));
        answering(Request.ShowLeaderboard.class, limit, stay -> {
            lobby.followLeaderboard(stay.player);
            return scoreboard.leaderboard(stay.player.id());
        });
        answering(Request.ShowInvitation.class, limit, stay -> {
            String code = stay.player.room().code();
            if (code.isEmpty()) {
                throw new Refusal(Problem.NOT_NOW, english("lobby.said.noInvitation"));
            }
            // Choosing a QR code's mask is too slow for the lobby's thread.
            return CompletableFuture.supplyAsync(() -> InvitationLink.of(stay.peer.site(), code));
        });
    }

    private <R extends Request> void playing(Class<R> type, BiConsumer<Player, R> action) {
        routes.put(type, (stay, request) -> {
            action.accept(stay.player, type.cast(request));
            return DONE;
        });
    }

    private void answering(
            Class<?> type, RateLimit<Long> limit, Function<LocalStay, CompletableFuture<? extends Notice>> work) {
        routes.put(type, (stay, request) -> {
            limit.take(stay.player.id());
            return work.apply(stay)
                    .whenCompleteAsync(
                            (answer, failure) -> {
                                if (failure == null) {
                                    stay.peer.send(Protocol.write(answer));
                                }
                            },
                            lobbyThread);
        });
    }

    public Lobby lobby() {
        return lobby;
    }

    @Override
    public LocalStay enter(Identity identity, Peer peer) {
        return new LocalStay(lobby.enter(identity, peer), peer);
    }

    /** Lets in, without a word to them, a player who has come over from another node's lobby. */
    public LocalStay enterQuietly(Identity identity, Peer peer) {
        return new LocalStay(lobby.enterQuietly(identity, peer), peer);
    }

    @Override
    public void tick(Runnable work) {
        lobby.tick(work);
    }

    @Override
    public boolean isRacing() {
        return lobby.races() > 0;
    }

    /** A stay in this lobby. */
    public final class LocalStay implements Stay {
        private final Player player;
        private final Peer peer;

        private LocalStay(Player player, Peer peer) {
            this.player = player;
            this.peer = peer;
        }

        public Player player() {
            return player;
        }

        @Override
        public CompletableFuture<?> grant(Request request) {
            try {
                return Objects.requireNonNull(routes.get(request.getClass())).apply(this, request);
            } catch (RuntimeException e) {
                return CompletableFuture.failedFuture(e);
            }
        }

        @Override
        public void move(Request.Move move) {
            player.move(move);
        }

        @Override
        public void end(boolean forGood) {
            if (forGood) {
                lobby.exit(player);
            } else {
                lobby.drop(player);
            }
        }
    }
}
