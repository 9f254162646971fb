package org.gemcade.online.server.lobby;

import static org.gemcade.online.protocol.Sentences.english;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.guard.Limits;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Rate;
import org.gemcade.online.server.guard.RateLimit;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.guard.TextRules;
import org.gemcade.online.server.store.Identity;
import org.gemcade.online.server.store.Scoreboard;

/** Everyone who is signed in, and their ways between queue and rooms. A refused request changes nothing. */
public final class Lobby {
    /** How long a seat waits for a player who has dropped out, not counting a race. */
    public static final Duration GRACE = Duration.ofSeconds(20);

    private static final Rate CHAT = new Rate(5, Duration.ofSeconds(5));

    private final Scoreboard scoreboard;
    private final Executor lobbyThread;
    private final ServerClock clock;
    private final Map<Long, Player> players = new HashMap<>();

    /** When each dropped player's seat began to wait. */
    private final Map<Player, Long> absentSince = new LinkedHashMap<>();

    private final ListedRooms listedRooms = new ListedRooms();
    private final MatchQueue queue = new MatchQueue();
    private final Invitations invitations;
    private final LeaderboardFeed leaderboard;
    private final Races races;
    private final RateLimit<Long> chatLimit;
    private final RoomNumbers numbers;
    private boolean closing;

    /** Creates an empty lobby. All calls belong on {@code lobbyThread}. */
    public Lobby(
            Scoreboard scoreboard,
            Executor lobbyThread,
            Limits limits,
            LongSupplier seeds,
            RoomNumbers numbers,
            ServerClock clock) {
        this.numbers = numbers;
        this.scoreboard = scoreboard;
        this.lobbyThread = lobbyThread;
        this.clock = clock;
        invitations = new Invitations(numbers, limits, clock);
        leaderboard = new LeaderboardFeed(scoreboard, lobbyThread);
        races = new Races(seeds, scoreboard, lobbyThread, this::announce);
        chatLimit = new RateLimit<>("lobby.said.tooMany.chat", CHAT, clock);
    }

    /** Lets time pass, deals with the requests that have come, and sends out what has changed. */
    void tick(Runnable requests) {
        long now = clock.nanos();
        races.advance(now);
        requests.run();
        races.publish();
        freeAbandonedSeats(now);
        queue.tick(now).ifPresent(this::startMatch);
        listedRooms.tick();
        leaderboard.tick();
    }

    /** Connects a player, who takes over the seat that an earlier connection held. */
    Player enter(Identity identity, Peer peer) {
        Player player = players.computeIfAbsent(identity.id(), id -> new Player(identity, clock.nanos()));
        absentSince.remove(player);
        if (player.isSeated()) {
            player.room().interrupt(player);
            player.connect(peer);
            player.room().welcomeBack(player);
        } else {
            // A watcher does not stay, as the new connection's client may be one that knows no watching.
            if (player.isInRoom()) {
                release(player);
            }
            player.connect(peer);
            stopWaiting(player);
            sendToLobby(player);
        }
        return player;
    }

    Player enterQuietly(Identity identity, Peer peer) {
        if (players.containsKey(identity.id())) {
            return enter(identity, peer);
        }
        Player player = new Player(identity, clock.nanos());
        players.put(player.id(), player);
        player.connect(peer);
        listedRooms.watchQuietly(player);
        return player;
    }

    /** Forgets a player who has signed in on another node. */
    public void evict(long number) {
        Player player = players.get(number);
        if (player != null) {
            player.supersede();
            exit(player);
        }
    }

    /** Ends a player's race without a result, for all who are in it. */
    public void cancelRace(Player player, String reason) {
        if (player.isRacing()) {
            races.cancel(player.room(), reason);
        }
    }

    /** Begins no more rooms or races. */
    public void close() {
        closing = true;
        queue.waiting().forEach(player -> {
            queue.leave(player);
            player.tell(new Notice.InLobby());
        });
    }

    /** Notes that a player's connection failed. A seat waits for a while; a place in the queue does not. */
    void drop(Player player) {
        if (player.isSeated()) {
            player.disconnect();
            absentSince.put(player, clock.nanos());
            player.room().interrupt(player);
            player.room().announce();
        } else {
            exit(player);
        }
    }

    /** Forgets a player, who gives up any seat. */
    void exit(Player player) {
        player.disconnect();
        if (player.isInRoom()) {
            release(player);
        }
        stopWaiting(player);
        absentSince.remove(player);
        players.remove(player.id());
    }

    /** Puts a player in the queue. The fourth starts a race. */
    void joinQueue(Player player) {
        requireNoRoom(player);
        queue.join(player, clock.nanos()).ifPresent(this::startMatch);
    }

    /** Notes that a player in the queue will race with bots on the free seats. */
    void raceBots(Player player) {
        queue.acceptBots(player, clock.nanos());
    }

    private void startMatch(List<Player> match) {
        Room room = new Room(numbers.nextRoom(), english("lobby.queue"), true);
        seat(room, match);
        room.fillWithBots();
        races.start(room, clock.nanos());
    }

    /** Takes a player out of the queue, unless the match came first. */
    void leaveQueue(Player player) {
        requireNoRoom(player);
        queue.leave(player);
        player.tell(new Notice.InLobby());
    }

    /** Opens a room with a player as its host. */
    void createRoom(Player player, String name) {
        requireNoRoom(player);
        seat(invitations.issue(listedRooms.open(numbers.nextRoom(), TextRules.roomName(name))), List.of(player));
    }

    /** Opens a room that is in no list, with a player as its host. */
    void createPrivateRoom(Player player) {
        requireNoRoom(player);
        seat(
                invitations.issue(new Room(numbers.nextRoom(), english("lobby.room.own", player.name()), false)),
                List.of(player));
    }

    /** Seats a player in a listed room. */
    void joinRoom(Player player, long room) {
        requireNoRoom(player);
        seat(listedFor(player, room), List.of(player));
    }

    /** Lets a player watch a listed room. */
    void watchRoom(Player player, long room) {
        requireNoRoom(player);
        listedFor(player, room).admitWatcher(player);
        stopWaiting(player);
    }

    /** Takes a player into the room that an invitation opens: onto a seat, or else among the watchers. */
    void acceptInvitation(Player player, Origin origin, Request.AcceptInvitation request) {
        requireNoRoom(player);
        Room room = invitations.find(origin, request.code());
        room.bans().checkInvited(player);
        if (!request.watch() && room.hasSeatForPerson()) {
            room.seatPerson(player);
        } else {
            room.admitWatcher(player);
        }
        stopWaiting(player);
    }

    /** Sends someone out of a host's room. The invitation changes, or a guest could come back under a new name. */
    void removePlayer(Player host, long number) {
        Room room = host.room();
        Player removed = room.removable(host, number);
        if (removed.isBot()) {
            room.release(removed);
            return;
        }
        room.bans().add(removed, clock.nanos());
        if (!room.code().isEmpty()) {
            invitations.issue(room);
        }
        if (absentSince.containsKey(removed)) {
            exit(removed);
        } else {
            sendOut(removed, english("lobby.said.removed"));
        }
    }

    /** Keeps a player's leaderboard current, until the player enters a room. */
    void followLeaderboard(Player player) {
        if (!player.isInRoom()) {
            leaderboard.subscribe(player);
        }
    }

    public LeaderboardFeed leaderboard() {
        return leaderboard;
    }

    public ListedRooms listedRooms() {
        return listedRooms;
    }

    public List<Player> players() {
        return List.copyOf(players.values());
    }

    public List<Player> queued() {
        return queue.waiting();
    }

    /** Returns how many races have no result yet. */
    public int races() {
        return races.count();
    }

    /** Takes a player back to the lobby. */
    void leaveRoom(Player player) {
        release(player);
        sendToLobby(player);
    }

    /** Starts the race in a host's room. */
    void startRace(Player player) {
        requireOpen();
        player.room().requireStartableBy(player);
        races.start(player.room(), clock.nanos());
    }

    /** Notes whether a member is ready. */
    void setReady(Player player, boolean ready) {
        player.room().setReady(player, ready);
        startIfAgreed(player.room());
    }

    /** Notes that a member wants another race, which starts by itself if that member is the host. */
    void rematch(Player player) {
        player.room().askForRematch(player);
        startIfAgreed(player.room());
    }

    private void startIfAgreed(Room room) {
        if (!closing && room.isRematchAgreed()) {
            races.start(room, clock.nanos());
        }
    }

    /** Adds a line to the chat of a player's room. */
    void say(Player player, String text) {
        Room room = player.room();
        String line = TextRules.chat(text);
        chatLimit.take(player.id());
        room.say(new Notice.Chat(player.id(), player.name(), line, clock.millis()));
    }

    private void seat(Room room, List<Player> newcomers) {
        room.seat(newcomers);
        newcomers.forEach(this::stopWaiting);
    }

    private Room listedFor(Player player, long number) {
        Room room = listedRooms.find(number);
        room.bans().checkUninvited(player, clock.nanos());
        return room;
    }

    private void release(Player player) {
        Room room = player.room();
        boolean hadSeat = player.isSeated();
        room.release(player);
        if (hadSeat && room.isEmpty()) {
            listedRooms.remove(room);
            invitations.withdraw(room);
            room.watchers().forEach(watcher -> sendOut(watcher, english("lobby.said.roomClosed")));
        } else if (hadSeat) {
            startIfAgreed(room);
        }
    }

    private void sendOut(Player player, String reason) {
        leaveRoom(player);
        player.tell(new Notice.SentOut(reason));
    }

    private void sendToLobby(Player player) {
        player.tell(new Notice.InLobby());
        listedRooms.watch(player);
    }

    private void stopWaiting(Player player) {
        queue.leave(player);
        listedRooms.unwatch(player);
        leaderboard.unsubscribe(player);
    }

    private void freeAbandonedSeats(long now) {
        absentSince.replaceAll((player, since) -> player.room().isRacing() ? now : since);
        absentSince.entrySet().stream()
                .filter(absence -> now - absence.getValue() >= GRACE.toNanos())
                .map(Map.Entry::getKey)
                .toList()
                .forEach(this::exit);
    }

    private void announce(Room room, Notice.RaceResult result) {
        List<Player> leavers = new ArrayList<>();
        for (Notice.Placing placing : result.placings()) {
            Player player = players.get(placing.player());
            if (player != null) {
                player.setScore(placing.score());
                if (!player.isSeated() || !player.room().equals(room)) {
                    leavers.add(player);
                }
            }
        }
        room.endRace(result);
        leaderboard.noteChange();
        leavers.forEach(this::showNewScore);
    }

    /** Whoever left a race gets no result, and so is sent all that shows the score. */
    private void showNewScore(Player player) {
        if (player.isSeated()) {
            player.room().announce();
        }
        var unusedProfile = scoreboard.profile(player.id()).thenAcceptAsync(player::tell, lobbyThread);
        var unusedBoard = scoreboard.leaderboard(player.id()).thenAcceptAsync(player::tell, lobbyThread);
    }

    private void requireOpen() {
        if (closing) {
            throw new Refusal(Problem.UNAVAILABLE, english("lobby.said.stoppingRetry"));
        }
    }

    private void requireNoRoom(Player player) {
        requireOpen();
        if (player.isInRoom()) {
            throw new Refusal(Problem.NOT_NOW, english("lobby.said.inRoom"));
        }
    }
}
