package org.gemcade.games.maze.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.gemcade.engine.Button;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Input;
import org.junit.jupiter.api.Test;

/** A seeded trial against someone who runs at random corners and never stops to think. */
class BotSkillTest {
    private static final int RACES = 300;

    private static BotRace mash(BotSkill rivals, long seed) {
        BotRace race = new BotRace(3, rivals, true, seed);
        Bot masher = new Bot(seed + RACES, BotSkill.EASY);
        while (race.ending().isEmpty()) {
            List<Input> inputs = new ArrayList<>();
            if (race.countdownTicks() == 0
                    && race.own().racer().isRacing()
                    && race.own().walker().isStanding()) {
                Button way = Button.towards(masher.next(race.own().walker().cell()));
                inputs.addAll(List.of(new Input.Press(0, way), new Input.Release(0, way)));
            }
            race.tick(inputs, event -> {});
        }
        return race;
    }

    private static double meanPlace(BotSkill rivals) {
        return LongStream.range(0, RACES)
                .mapToInt(seed -> mash(rivals, seed).ownPlacing().place())
                .average()
                .orElseThrow();
    }

    private static long jumps(BotSkill skill, long seed) {
        Portals portals = new Portals(seed);
        Bot bot = new Bot(~seed, skill);
        long jumps = 0;
        for (Racer racer = Racer.AT_START; !racer.hasFinished(); ) {
            Direction step = bot.next(racer.cell());
            jumps += Board.isPortal(racer.cell().step(step)) ? 1 : 0;
            racer = racer.after(step, portals);
        }
        return jumps;
    }

    @Test
    void aMasherBeatsTheForgetfulAndMostlyComesLastAgainstTheWatchful() {
        assertThat(meanPlace(BotSkill.EASY)).isLessThan(meanPlace(BotSkill.MEDIUM));
        assertThat(meanPlace(BotSkill.HARD)).isGreaterThan(3.4);
    }

    @Test
    void memoryAloneSavesASixthOfTheJumps() {
        double mashing = LongStream.range(0, RACES)
                .map(seed -> jumps(BotSkill.EASY, seed))
                .sum();
        double remembering = LongStream.range(0, RACES)
                .map(seed -> jumps(BotSkill.MEDIUM, seed))
                .sum();
        assertThat(remembering / mashing).isLessThan(5.0 / 6);
    }

    @Test
    void marksShowWhereThePlayersOwnJumpsLed() {
        Portals portals = new Portals(5);
        assertThat(mash(BotSkill.MEDIUM, 5).marked())
                .isNotEmpty()
                .allSatisfy((portal, target) -> assertThat(target).isEqualTo(portals.target(portal)));
    }
}
