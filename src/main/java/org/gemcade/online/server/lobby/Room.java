package org.gemcade.online.server.lobby;

import static org.gemcade.online.protocol.Sentences.english;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.guard.Refusal;
import org.jspecify.annotations.Nullable;

/** Up to four players, those who watch them, their chat and their race. The person who has been there longest is the host. */
public final class Room {
    private static final int CHAT_HISTORY = 50;
    private static final int FEWEST_RACERS = 2;
    private static final int MAX_WATCHERS = 128;
    private static final List<String> BOT_NAMES = List.of("Tabby (bot)", "Hopper (bot)", "Bolt (bot)");

    private final long id;
    private final String name;
    private final boolean matched;
    private final List<Player> members = new ArrayList<>();
    private final List<Player> watchers = new ArrayList<>();
    private final Bans bans = new Bans();

    /** Those who are ready, and whether each has asked for a rematch. */
    private final Map<Player, Boolean> ready = new HashMap<>();

    private final Queue<Notice.Chat> chat = new ArrayDeque<>();
    private String code = "";
    private @Nullable LiveRace race;
    private Notice.@Nullable RaceResult lastResult;

    Room(long id, String name, boolean matched) {
        this.id = id;
        this.name = name;
        this.matched = matched;
    }

    /** Seats all of some players, or none. */
    void seat(List<Player> players) {
        if (members.size() + players.size() > Protocol.SEATS) {
            throw new Refusal(Problem.ROOM_FULL, english("lobby.said.roomFull"));
        }
        requireNoRace();
        watchers.removeAll(players);
        members.addAll(players);
        players.forEach(player -> player.setRoom(this));
        announce();
        Player.tellAll(players, new Notice.ChatHistory(List.copyOf(chat)));
    }

    /** Tells whether a person could sit down now, if need be in a bot's place. */
    boolean hasSeatForPerson() {
        return !isRacing() && people().count() < Protocol.SEATS;
    }

    /** Seats a watcher or someone invited. In a full room a bot makes way. */
    void seatPerson(Player player) {
        if (hasSeatForPerson() && members.size() == Protocol.SEATS) {
            members.stream().filter(Player::isBot).findFirst().ifPresent(members::remove);
        }
        seat(List.of(player));
    }

    /** Seats a watcher. */
    public void takeSeat(Player player) {
        if (seats(player)) {
            throw new Refusal(Problem.NOT_NOW, english("lobby.said.seated"));
        }
        seatPerson(player);
    }

    void admitWatcher(Player player) {
        if (watchers.size() >= MAX_WATCHERS) {
            throw new Refusal(Problem.ROOM_FULL, english("lobby.said.watchersFull"));
        }
        watchers.add(player);
        player.setRoom(this);
        Player.tellAll(audience(), details());
        player.tell(state());
        player.tell(new Notice.ChatHistory(List.copyOf(chat)));
        if (race != null) {
            race.admit(player);
        }
    }

    /** Seats a bot at the host's wish. */
    public void addBot(Player player) {
        requireHost(player, "lobby.said.hostAddsBots");
        seatBot();
    }

    void fillWithBots() {
        while (members.size() < Protocol.SEATS) {
            seatBot();
        }
    }

    private void seatBot() {
        String free = BOT_NAMES.stream()
                .filter(botName -> members.stream()
                        .noneMatch(member -> member.isBot() && member.name().equals(botName)))
                .findFirst()
                .orElseThrow(() -> new Refusal(Problem.ROOM_FULL, english("lobby.said.roomFull")));
        seat(List.of(Player.bot(free)));
    }

    /** Lets a member or a watcher go. */
    void release(Player player) {
        player.setRoom(null);
        if (watchers.remove(player)) {
            if (race != null) {
                race.dismiss(player);
            }
            Player.tellAll(audience(), details());
        } else {
            members.remove(player);
            ready.remove(player);
            if (race != null) {
                race.leave(player);
            }
            announce();
        }
    }

    /** Finds whom the host wants to remove. Nobody is taken out of a race, or a host could dispose of a rival. */
    Player removable(Player host, long number) {
        requireHost(host, "lobby.said.hostRemoves");
        Player found = audience().stream()
                .filter(player -> player.id() == number && !player.equals(host))
                .findFirst()
                .orElseThrow(() -> new Refusal(Problem.NOT_NOW, english("lobby.said.noSuchPlayer")));
        if (seats(found)) {
            requireNoRace();
        }
        return found;
    }

    /** Cuts a member off from the connection so far, which is lost or about to be replaced. */
    void interrupt(Player player) {
        ready.remove(player);
        if (race != null) {
            race.interrupt(player);
        }
    }

    /** Tells a member who has come back all that there is to know. */
    void welcomeBack(Player player) {
        announce();
        player.tell(new Notice.ChatHistory(List.copyOf(chat)));
        if (race != null) {
            race.show(player);
        } else if (lastResult != null
                && lastResult.placings().stream().anyMatch(placing -> placing.player() == player.id())) {
            player.tell(lastResult);
        }
    }

    /** Notes whether a member is ready. */
    void setReady(Player player, boolean isReady) {
        requireNoRace();
        if (!seats(player)) {
            throw new Refusal(Problem.NOT_NOW, english("lobby.said.watching"));
        }
        if (isReady ? ready.putIfAbsent(player, false) == null : ready.remove(player) != null) {
            announce();
        }
    }

    void askForRematch(Player player) {
        setReady(player, true);
        ready.put(player, true);
    }

    /** Tells whether the host has asked for a rematch, and nothing stands in its way. */
    boolean isRematchAgreed() {
        return ready.getOrDefault(host(), false)
                && members.size() >= FEWEST_RACERS
                && people().allMatch(ready::containsKey);
    }

    void say(Notice.Chat line) {
        chat.add(line);
        if (chat.size() > CHAT_HISTORY) {
            chat.remove();
        }
        Player.tellAll(audience(), line);
    }

    void requireStartableBy(Player player) {
        requireNoRace();
        requireHost(player, "lobby.said.hostStarts");
        if (members.size() < FEWEST_RACERS) {
            throw new Refusal(Problem.NOT_READY, english("lobby.said.tooFew"));
        }
        if (!people().allMatch(ready::containsKey)) {
            throw new Refusal(Problem.NOT_READY, english("lobby.said.notReady"));
        }
    }

    LiveRace startRace(long seed, long nowNanos) {
        LiveRace started = new LiveRace(
                members, audience().stream().filter(player -> !player.isBot()).toList(), seed, nowNanos);
        race = started;
        lastResult = null;
        ready.clear();
        announce();
        started.showAll();
        return started;
    }

    void move(Player player, Request.Move move) {
        if (race != null && !race.isOver() && seats(player)) {
            race.move(player, move);
        }
    }

    /** Ends the race with its result, or with the news that there is none. */
    void endRace(Notice outcome) {
        race = null;
        lastResult = outcome instanceof Notice.RaceResult result ? result : null;
        Player.tellAll(audience(), outcome);
        announce();
    }

    void announce() {
        if (!isEmpty()) {
            List<Player> audience = audience();
            Player.tellAll(audience, details());
            Player.tellAll(audience, state());
        }
    }

    private Notice.InRoom state() {
        List<Notice.Member> seats = members.stream()
                .map(member -> member.asMember(member.isBot() || ready.containsKey(member)))
                .toList();
        return new Notice.InRoom(id, name, matched, host().id(), isRacing(), seats);
    }

    private Notice.RoomDetails details() {
        return new Notice.RoomDetails(
                code, members.stream().filter(Player::isBot).map(Player::id).toList(), watchers.size());
    }

    Notice.ListedRoom asListed() {
        return new Notice.ListedRoom(id, name, host().name(), members.size(), isRacing());
    }

    long id() {
        return id;
    }

    String name() {
        return name;
    }

    /** Returns the code of the room's invitation, which is empty for a match. */
    public String code() {
        return code;
    }

    void setCode(String code) {
        this.code = code;
    }

    Bans bans() {
        return bans;
    }

    List<Player> watchers() {
        return List.copyOf(watchers);
    }

    boolean seats(Player player) {
        return members.contains(player);
    }

    /** Tells whether no person has a seat. */
    boolean isEmpty() {
        return members.stream().allMatch(Player::isBot);
    }

    boolean isRacing() {
        return race != null;
    }

    private Stream<Player> people() {
        return members.stream().filter(member -> !member.isBot());
    }

    private List<Player> audience() {
        return Stream.concat(members.stream(), watchers.stream()).toList();
    }

    private Player host() {
        return people().findFirst().orElseThrow();
    }

    private void requireHost(Player player, String refusalKey) {
        if (!host().equals(player)) {
            throw new Refusal(Problem.NOT_NOW, english(refusalKey));
        }
    }

    private void requireNoRace() {
        if (isRacing()) {
            throw new Refusal(Problem.RACE_RUNNING, english("lobby.said.roomRacing"));
        }
    }
}
