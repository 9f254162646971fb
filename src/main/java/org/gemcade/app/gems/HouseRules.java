package org.gemcade.app.gems;

import java.time.Duration;
import java.util.List;
import org.gemcade.app.controls.Form;
import org.gemcade.app.controls.Host;
import org.gemcade.app.ui.Choice;
import org.gemcade.engine.Ticks;
import org.gemcade.games.gems.GemGame;

/** The controls for lives, time limit and players. They start at each level's own, and beat it once changed. */
final class HouseRules {
    private static final int OWN = -1;
    private static final int NO_LIMIT = 0;
    private static final List<Integer> LIVES = List.of(OWN, 1, 2, 3, 4, 5, 7, 9);
    private static final List<Integer> SECONDS = List.of(OWN, NO_LIMIT, 15, 30, 60, 90, 120, 180, 300, 600);

    private final Choice<Integer> lives;
    private final Choice<Integer> seconds;
    private final Choice<Integer> players;

    HouseRules(Host host, Runnable changed) {
        lives = host.choice(LIVES, count -> count == OWN ? "Level's own" : count.toString(), any -> changed.run());
        seconds = host.choice(SECONDS, HouseRules::limitName, any -> changed.run());
        players = host.choice(List.of(1, 2), count -> count == 1 ? "One" : "Two (arrows, WASD)", any -> changed.run());
    }

    void addTo(Form form) {
        form.heading("Rules").row("Lives", lives).row("Time", seconds).row("Players", players);
    }

    /** Returns a game with these rules in place of its level's. */
    GemGame applyTo(GemGame game) {
        GemGame ruled = game.withPlayers(players.value());
        if (lives.value() != OWN) {
            ruled = ruled.withLives(lives.value());
        }
        return switch (seconds.value()) {
            case OWN -> ruled;
            case NO_LIMIT -> ruled.withoutTimeLimit();
            default -> ruled.withTimeLimit(Duration.ofSeconds(seconds.value()));
        };
    }

    private static String limitName(int seconds) {
        return switch (seconds) {
            case OWN -> "Level's own";
            case NO_LIMIT -> "No limit";
            default -> Ticks.clock(Duration.ofSeconds(seconds));
        };
    }
}
