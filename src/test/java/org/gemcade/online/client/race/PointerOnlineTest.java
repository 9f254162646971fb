package org.gemcade.online.client.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Input;
import org.gemcade.engine.Navigator;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.session.Touchscreen;
import org.gemcade.games.maze.rules.Portals;
import org.gemcade.games.maze.rules.Racer;
import org.gemcade.games.maze.view.MazeView;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PointerOnlineTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aClickOnAPortalTakesItOnceOverASlowNetworkEvenIfAStepIsRefused(int refusedStep) {
        DistantRace race = new DistantRace(Duration.ofMillis(60));
        race.refuse(refusedStep);
        Touchscreen screen = new Touchscreen(race.client.game(), 640, 480);
        View view = new MazeView(race.client);
        view.draw(screen, screen.stage());
        Box portal = screen.sprites.stream()
                .filter(sprite -> sprite.what().equals("art.svg#portal"))
                .findFirst()
                .orElseThrow()
                .box();
        Navigator navigator = view.navigator().orElseThrow();

        navigator.click(portal.centreX(), portal.centreY());
        for (int tick = 0; tick < 200; tick++) {
            race.tick(navigator
                    .step()
                    .map(Button::towards)
                    .map(arrow -> new Input[] {new Input.Press(0, arrow), new Input.Release(0, arrow)})
                    .orElse(new Input[0]));
        }

        Racer racer = race.server.racer(0);
        assertThat(racer.cell()).isEqualTo(new Portals(DistantRace.SEED).target(new Cell(0, 0)));
        assertThat(racer.moves()).isGreaterThanOrEqualTo(4);
        assertThat(navigator.isUnderWay()).isFalse();
    }
}
