package org.gemcade.online.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ListedRoomsTest {
    @Test
    void roomsAreLimitedUntilOneIsGone() {
        ListedRooms listedRooms = new ListedRooms();
        List<Room> rooms = IntStream.range(0, ListedRooms.MAX_ROOMS)
                .mapToObj(number -> listedRooms.open(number, "Room " + number))
                .toList();
        assertThatThrownBy(() -> listedRooms.open(999, "More")).hasMessage("The server has its limit of 200 rooms.");

        listedRooms.remove(rooms.get(0));

        assertThat(listedRooms.open(999, "More").name()).isEqualTo("More");
    }
}
