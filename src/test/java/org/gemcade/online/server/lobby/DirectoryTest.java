package org.gemcade.online.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DirectoryTest {
    @Test
    void roomsAreLimitedUntilOneIsGone() {
        Directory directory = new Directory();
        List<Room> rooms = IntStream.range(0, Directory.MAX_ROOMS)
                .mapToObj(number -> directory.open("Room " + number))
                .toList();
        assertThatThrownBy(() -> directory.open("More")).hasMessage("The server has its limit of 200 rooms.");

        directory.removeIfEmpty(rooms.get(0));

        assertThat(directory.open("More").name()).isEqualTo("More");
    }
}
