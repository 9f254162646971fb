package org.gemcade.app.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RastersTest {
    private static final int SIDE = Rasters.MAX_SIDE_PIXELS;

    private final Rasters rasters = new Rasters();

    private static int[] pixels(Rasters from, int checksum, int side) {
        int[] pixels = new int[side * side];
        return from.copy(Rasters.key(checksum, side), pixels) ? pixels : new int[0];
    }

    private void putLargest(int checksum) {
        rasters.put(Rasters.key(checksum, SIDE), IntBuffer.allocate(SIDE * SIDE));
    }

    @Test
    void picturesComeBackUnderTheirArtAndSize() {
        rasters.put(Rasters.key(-7, 2), IntBuffer.wrap(new int[] {1, -2, 3, 4}));
        rasters.put(Rasters.key(-7, 1), IntBuffer.wrap(new int[] {5}));
        rasters.put(Rasters.key(8, 1), IntBuffer.wrap(new int[] {6}));

        byte[] file = rasters.encode("1");
        Rasters read = Rasters.decode(file, "1").orElseThrow();

        assertThat(read.encode("1")).isEqualTo(file);
        assertThat(pixels(read, -7, 2)).containsExactly(1, -2, 3, 4);
        assertThat(pixels(read, -7, 1)).containsExactly(5);
        assertThat(pixels(read, 8, 1)).containsExactly(6);
        assertThat(pixels(read, 8, 2)).isEmpty();
    }

    @Test
    void anyCutAnyChangedByteAndAnyOtherVersionIsDropped() {
        rasters.put(Rasters.key(1, 2), IntBuffer.wrap(new int[] {1, 2, 3, 4}));
        byte[] file = rasters.encode("1");

        assertThat(Rasters.decode(file, "2")).isEmpty();
        for (int at = 0; at < file.length; at++) {
            byte[] changed = file.clone();
            changed[at]++;
            assertThat(Rasters.decode(changed, "1")).isEmpty();
            assertThat(Rasters.decode(Arrays.copyOf(file, at), "1")).isEmpty();
        }
    }

    @Test
    void whatWasUsedLongestAgoMakesRoom() {
        // Fifteen of them fit, and sixteen do not.
        IntStream.range(0, 15).forEach(this::putLargest);
        assertThat(pixels(rasters, 0, SIDE)).isNotEmpty();

        putLargest(15);

        assertThat(IntStream.range(0, 16).filter(art -> pixels(rasters, art, SIDE).length == 0))
                .containsExactly(1);
        assertThat(rasters.encode("1")).hasSizeLessThanOrEqualTo(Rasters.MAX_BYTES);
    }
}
