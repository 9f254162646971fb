package org.gemcade.games.gems;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gemcade.engine.Agent;
import org.gemcade.engine.Button;
import org.gemcade.engine.Input;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Rng;
import org.gemcade.games.gems.level.Level;

class GemReplayTest {
    private static final GemGame EVERY_KIND = new GemGame(Level.parse("""
            time: 20
            monsters: 2
            pogoxoiiiog
            2kodooiiiso
            ohoxotoooro
            oeoooo>ozot
            gmocoonoaog
            """));

    @Property(tries = 60, seed = "3")
    void aRecordedRoundReplaysToTheSameState(@ForAll long seed, @ForAll boolean duel) {
        Play play = randomRound(seed, duel);
        Replay replay = Replay.parse(play.result().replay().orElseThrow().toText());
        assertThat(replay.claims(replay.run(new GemGame()).orElseThrow())).isTrue();

        Play again = new Play((GemGame) replay.configure(new GemGame()));
        Agent script = replay.script();
        for (int tick = 0; tick < replay.ticks(); tick++) {
            script.inputs().forEach(again::send);
            again.ticks(1);
        }
        assertThat(places(again)).isEqualTo(places(play));
    }

    @Property(tries = 400, seed = "5")
    void aDamagedReplayGivesAResultOrAClearError(@ForAll long seed) {
        Rng random = new Rng(seed);
        StringBuilder text = new StringBuilder(randomRound(seed % 4, seed % 2 == 0)
                .result()
                .replay()
                .orElseThrow()
                .toText());
        for (int damage = random.nextInt(3); damage >= 0; damage--) {
            int at = random.nextInt(Math.min(text.length(), random.nextInt(2) == 0 ? 500 : Integer.MAX_VALUE));
            text.replace(
                    at,
                    at + random.nextInt(4),
                    random.pick(List.of("", "\n", "-", "9", "99999", " ", ":", "\u001b", "x", "2")));
        }
        try {
            Replay.parse(text.toString())
                    .run(new GemGame())
                    .ifPresent(result -> assertThat(result.scores()).isNotEmpty());
        } catch (IllegalArgumentException e) {
            assertThat(e)
                    .isNotInstanceOf(NumberFormatException.class)
                    .message()
                    .isNotBlank()
                    .doesNotContain("\n", "\u001b");
        }
    }

    static Play randomRound(long seed, boolean duel) {
        Rng random = new Rng(seed);
        Play play = new Play(new GemGame(EVERY_KIND.level().withSeed(seed)).withPlayers(duel ? 2 : 1));
        while (play.round().ending().isEmpty()) {
            int player = random.nextInt(3);
            Button button = random.pick(List.of(Button.values()));
            play.send(random.nextInt(2) == 0 ? new Input.Press(player, button) : new Input.Release(player, button))
                    .ticks(1 + random.nextInt(5));
        }
        return play;
    }

    private static List<String> places(Play play) {
        return Stream.concat(play.world().players().stream(), play.world().monsters().stream())
                .map(creature -> creature.x() + "," + creature.y())
                .toList();
    }
}
