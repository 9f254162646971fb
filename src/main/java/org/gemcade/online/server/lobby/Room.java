package org.gemcade.online.server.lobby;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.guard.Refusal;
import org.jspecify.annotations.Nullable;

/** Up to four players, their chat and their race. Whoever has been there longest is the host. */
public final class Room {
    private static final int CHAT_HISTORY = 50;
    private static final int FEWEST_RACERS = 2;

    private final long id;
    private final String name;
    private final boolean matched;
    private final List<Player> members = new ArrayList<>();
    private final Set<Player> ready = new HashSet<>();
    private final Queue<Notice.Chat> chat = new ArrayDeque<>();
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
            throw new Refusal(Problem.ROOM_FULL, "The room is full.");
        }
        requireNoRace();
        members.addAll(players);
        players.forEach(player -> player.setRoom(this));
        announce();
        Player.tellAll(players, new Notice.ChatHistory(List.copyOf(chat)));
    }

    void unseat(Player player) {
        members.remove(player);
        ready.remove(player);
        player.setRoom(null);
        if (race != null) {
            race.leave(player);
        }
        announce();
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
    public void setReady(Player player, boolean isReady) {
        requireNoRace();
        if (isReady ? ready.add(player) : ready.remove(player)) {
            announce();
        }
    }

    void say(Notice.Chat line) {
        chat.add(line);
        if (chat.size() > CHAT_HISTORY) {
            chat.remove();
        }
        Player.tellAll(members, line);
    }

    void requireStartableBy(Player player) {
        requireNoRace();
        if (!host().equals(player)) {
            throw new Refusal(Problem.NOT_NOW, "Only the host can start the race.");
        }
        if (members.size() < FEWEST_RACERS) {
            throw new Refusal(Problem.NOT_READY, "A race needs at least two players.");
        }
        if (!ready.containsAll(members)) {
            throw new Refusal(Problem.NOT_READY, "Not everyone is ready.");
        }
    }

    LiveRace startRace(long nowNanos) {
        LiveRace started = new LiveRace(members, nowNanos);
        race = started;
        lastResult = null;
        ready.clear();
        announce();
        started.showAll();
        return started;
    }

    void move(Player player, Request.Move move) {
        if (race != null && !race.isOver()) {
            race.move(player, move);
        }
    }

    /** Ends the race with its result, or with the news that there is none. */
    void endRace(Notice outcome) {
        race = null;
        lastResult = outcome instanceof Notice.RaceResult result ? result : null;
        Player.tellAll(members, outcome);
        announce();
    }

    void announce() {
        if (!isEmpty()) {
            List<Notice.Member> seats = members.stream()
                    .map(member -> member.asMember(ready.contains(member)))
                    .toList();
            Player.tellAll(members, new Notice.InRoom(id, name, matched, host().id(), isRacing(), seats));
        }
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

    boolean isEmpty() {
        return members.isEmpty();
    }

    boolean isRacing() {
        return race != null;
    }

    private Player host() {
        return members.get(0);
    }

    private void requireNoRace() {
        if (isRacing()) {
            throw new Refusal(Problem.RACE_RUNNING, "The room is in a race.");
        }
    }
}
