package org.gemcade.games.maze.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gemcade.engine.Cell;
import org.junit.jupiter.api.Test;

class PortalsTest {
    @Property(tries = 200, seed = "7")
    void everyAreaHasItsFourJumpsAndThoseOffTheBoardLeadBack(@ForAll long seed) {
        Portals portals = new Portals(seed);
        for (int x = 0; x < 5; x++) {
            for (int y = 0; y < 5; y++) {
                Cell area = new Cell(x, y);
                List<Cell> expected = Stream.of(
                                new Cell(x + 1, y), new Cell(x, y + 1), new Cell(x + 1, y - 1), new Cell(x - 1, y + 1))
                        .map(target -> Board.centreOf(target.isWithin(5, 5) ? target : area))
                        .toList();
                assertThat(Board.portalsOf(area).stream().map(portals::target))
                        .containsExactlyInAnyOrderElementsOf(expected);
            }
        }
    }

    @Property(tries = 500, seed = "7")
    void everyShuffleCanBeWonInThirtyTwoSteps(@ForAll long seed) {
        assertThat(Routes.toGoal(seed)).hasSize(32);
    }

    @Property(tries = 500, seed = "7")
    void aBotFinishesEveryShuffleWithoutTakingAPortalTwice(@ForAll long seed, @ForAll long guesses) {
        Portals portals = new Portals(seed);
        Bot bot = new Bot(guesses);
        List<Cell> taken = new ArrayList<>();
        Cell here = Board.START;
        for (int steps = 0; steps < 400 && !here.equals(Board.GOAL); steps++) {
            here = here.step(bot.next(here));
            if (Board.isPortal(here)) {
                taken.add(here);
                here = portals.target(here);
            }
        }
        assertThat(here).isEqualTo(Board.GOAL);
        assertThat(taken).doesNotHaveDuplicates();
    }

    @Test
    void aCornerLeadsEachWayInSomeRace() {
        assertThat(LongStream.range(0, 50)
                        .mapToObj(seed -> new Portals(seed).target(new Cell(10, 10)))
                        .distinct())
                .hasSize(4);
    }
}
