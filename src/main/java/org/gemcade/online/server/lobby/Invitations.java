package org.gemcade.online.server.lobby;

import static org.gemcade.online.protocol.Sentences.english;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.server.guard.Limits;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.RateLimit;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.guard.ServerClock;

/** The rooms by the codes of their invitations. */
final class Invitations {
    private final Map<String, Room> rooms = new HashMap<>();
    private final RoomNumbers numbers;
    private final RateLimit<Origin> guesses;

    Invitations(RoomNumbers numbers, Limits limits, ServerClock clock) {
        this.numbers = numbers;
        guesses = new RateLimit<>("lobby.said.tooMany.invitations", limits.guesses(), clock);
    }

    /** Gives a room a new code, which ends any earlier one. */
    Room issue(Room room) {
        withdraw(room);
        room.setCode(numbers.nextCode());
        rooms.put(room.code(), room);
        return room;
    }

    void withdraw(Room room) {
        rooms.remove(room.code());
    }

    Room find(Origin origin, String code) {
        return guesses.guess(
                origin,
                () -> Optional.ofNullable(rooms.get(code))
                        .orElseThrow(() -> new Refusal(Problem.NO_SUCH_ROOM, english("lobby.said.oldInvitation"))));
    }
}
