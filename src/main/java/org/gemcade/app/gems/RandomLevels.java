package org.gemcade.app.gems;

import static org.gemcade.app.text.Wording.say;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import javax.swing.JButton;
import org.gemcade.app.controls.Form;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.text.Wording;
import org.gemcade.app.ui.Choice;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.games.Games;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Difficulty;
import org.gemcade.games.gems.level.Recipe;

/** The controls for generated levels: a new one, the day's, and a run of Descent. */
final class RandomLevels {
    /** Six digits keep a code short. */
    private static final int SEEDS = 1_000_000;

    private static final int GENERATOR = 2;

    private enum Size {
        SMALL(14, 10),
        MEDIUM(20, 15),
        LARGE(30, 20),
        HUGE(48, 32);

        private final int width;
        private final int height;

        Size(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    private final LauncherServices services;
    private final Consumer<GemGame> play;
    private final Choice<Difficulty> difficulty;
    private final Choice<Size> size;
    private final Command fresh;
    private final Command daily;
    private final Command descent;

    RandomLevels(LauncherServices services, Consumer<GemGame> play) {
        this.services = services;
        this.play = play;
        difficulty = services.widgets().choice(List.of(Difficulty.values()), RandomLevels::nameOf, any -> {});
        difficulty.setValue(Difficulty.NORMAL);
        services.widgets().name(difficulty, "launcher.difficulty");
        size = services.widgets().choice(List.of(Size.values()), each -> each.width + "×" + each.height, any -> {});
        size.setValue(Size.MEDIUM);
        services.widgets().name(size, "launcher.size");
        fresh = services.widgets()
                .command("launcher.random.new", this::fresh)
                .glyph(Glyph.DICE)
                .shortcut("menu N");
        daily = services.widgets()
                .command("launcher.daily", () -> make(Recipe.daily(today())))
                .glyph(Glyph.CALENDAR)
                .shortcut("menu D");
        descent = services.widgets()
                .command("launcher.descent", this::descend)
                .glyph(Glyph.STAIRS)
                .shortcut("menu shift D");
    }

    void addTo(Form form) {
        form.heading("launcher.random").packed(difficulty, size, fresh.button(""));
    }

    JButton dailyButton() {
        return services.widgets().button(daily, "launcher.daily.short");
    }

    JButton descentButton() {
        JButton button = descent.button();
        services.widgets().worded(() -> button.setToolTipText(say("launcher.descent.tip")));
        return button;
    }

    List<Command> commands() {
        return List.of(fresh, daily, descent);
    }

    private void fresh() {
        int seed = ThreadLocalRandom.current().nextInt(SEEDS);
        make(Recipe.of(seed)
                .withVersion(GENERATOR)
                .withSize(size.value().width, size.value().height)
                .withDifficulty(difficulty.value()));
    }

    private void descend() {
        if (services.games().mayChangeLevel()) {
            play.accept((GemGame) Games.parse("gems mode=descent"));
        }
    }

    /** Today's recipe gives the daily level, also where it was pasted. */
    void make(Recipe recipe) {
        if (!services.games().mayChangeLevel()) {
            return;
        }
        LocalDate today = today();
        boolean isDaily = recipe.equals(Recipe.daily(today));
        services.jobs()
                .start(
                        say("launcher.busy.making"),
                        (cancelled, progress) -> isDaily
                                ? Levels.daily(today, cancelled)
                                : Levels.generate(recipe, cancelled).map(GemGame::new),
                        game -> {
                            play.accept(game);
                            if (isDaily) {
                                services.notices()
                                        .inform(say("launcher.daily.news", Wording.date(Wording.locale(), today)));
                            }
                        });
    }

    private static LocalDate today() {
        return LocalDate.now(ZoneId.systemDefault());
    }

    private static String nameOf(Difficulty difficulty) {
        return say(
                switch (difficulty) {
                    case EASY -> "launcher.difficulty.easy";
                    case NORMAL -> "launcher.difficulty.normal";
                    case HARD -> "launcher.difficulty.hard";
                });
    }
}
