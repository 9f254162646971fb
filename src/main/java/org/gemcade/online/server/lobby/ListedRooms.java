package org.gemcade.online.server.lobby;

import static org.gemcade.online.protocol.Sentences.english;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gemcade.engine.Ticks;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.guard.TextRules;

/** The listed rooms, and the players outside any room who watch the list. */
public final class ListedRooms {
    static final int MAX_ROOMS = 200;

    /** The list goes to everyone who watches, so changes are gathered for a quarter of a second. */
    private static final int REFRESH_TICKS = Ticks.PER_SECOND / 4;

    private final Map<Long, Room> rooms = new LinkedHashMap<>();
    private final Map<String, Room> byName = new HashMap<>();

    /** What each watcher was last sent. */
    private final Map<Player, Notice.RoomList> watchers = new HashMap<>();

    private Notice.RoomList list = new Notice.RoomList(List.of());
    private List<Notice.ListedRoom> elsewhere = List.of();
    private int ticks;

    /** Lists a new room. The caller seats its first player in the same step. */
    Room open(long number, String name) {
        if (rooms.size() + elsewhere.size() >= MAX_ROOMS) {
            throw new Refusal(Problem.UNAVAILABLE, english("lobby.said.roomLimit", MAX_ROOMS));
        }
        Room room = new Room(number, name, false);
        if (byName.putIfAbsent(TextRules.key(name), room) != null) {
            throw new Refusal(Problem.NAME_TAKEN, english("lobby.said.roomNameTaken"));
        }
        rooms.put(room.id(), room);
        return room;
    }

    Room find(long id) {
        Room room = rooms.get(id);
        if (room == null) {
            throw new Refusal(Problem.NO_SUCH_ROOM, english("lobby.said.roomGone"));
        }
        return room;
    }

    void remove(Room room) {
        if (rooms.remove(room.id(), room)) {
            byName.remove(TextRules.key(room.name()));
        }
    }

    void watch(Player player) {
        player.tell(current());
        watchers.put(player, list);
    }

    /** Has a player sent the list at the next refresh that finds it changed. */
    void watchQuietly(Player player) {
        watchers.put(player, list);
    }

    /** Returns those on this node. */
    public List<Notice.ListedRoom> own() {
        return rooms.values().stream().map(Room::asListed).toList();
    }

    /** Sets those on other nodes. */
    public void setElsewhere(List<Notice.ListedRoom> others) {
        elsewhere = others;
    }

    void unwatch(Player player) {
        watchers.remove(player);
    }

    /** Sends the list to those whose copy is out of date, if it is time. */
    void tick() {
        ticks = (ticks + 1) % REFRESH_TICKS;
        if (ticks == 0 && !watchers.isEmpty()) {
            Notice.RoomList latest = current();
            List<Player> behind = watchers.keySet().stream()
                    .filter(player -> !latest.equals(watchers.get(player)))
                    .toList();
            if (!behind.isEmpty()) {
                Player.tellAll(behind, latest);
            }
            watchers.replaceAll((player, sent) -> latest);
        }
    }

    /** Keeps one object for as long as nothing changes, which makes comparing it cheap. */
    private Notice.RoomList current() {
        Notice.RoomList latest = new Notice.RoomList(
                Stream.concat(own().stream(), elsewhere.stream()).toList());
        if (!latest.equals(list)) {
            list = latest;
        }
        return list;
    }
}
