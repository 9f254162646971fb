package org.gemcade.app.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.gemcade.GamePanel;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.Game;
import org.gemcade.engine.GameWords;
import org.gemcade.engine.Option;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Setup;

/** Rows of controls that are made from a game's declared options. Each change puts the changed game on the panel. */
public final class OptionControls implements GameControls {
    /** Has the last word on a change. */
    @FunctionalInterface
    public interface Review {
        /** Returns the setup to play: the wanted one, one that was made to fit, or the current one to call the change off. */
        Reviewed of(Setup current, Setup wanted);
    }

    /** A setup to play, and what to tell the user about it, or an empty string. */
    public record Reviewed(Setup setup, String note) {}

    private final LauncherServices services;
    private final Form form;
    private final List<OptionField> fields = new ArrayList<>();
    private Review review = (current, wanted) -> new Reviewed(wanted, "");
    private Game game;

    /** Adds a row to a form for each option that has a control, under a heading phrase if there are any. */
    public OptionControls(LauncherServices services, Game game, Form form, String heading) {
        this(services, game, form, heading, option -> true);
    }

    /** Adds rows for some of the options only. */
    public OptionControls(LauncherServices services, Game game, Form form, String heading, Predicate<Option> wanted) {
        this.services = services;
        this.game = game;
        this.form = form;
        Supplier<GameWords> words = Words.following(game);
        for (Option option : game.currentSetup().options()) {
            if (option.hasControl() && wanted.test(option)) {
                fields.add(
                        option.presets().isEmpty()
                                ? OptionField.typed(option, words, services.widgets(), this::takeTyping)
                                : OptionField.list(option, words, services.widgets(), this::takeChange));
            }
        }
        if (!fields.isEmpty()) {
            form.heading(heading);
        }
        fields.forEach(field -> form.row(() -> words.get().label(field.option()), field.component()));
        fields.forEach(field -> field.setter().accept(game.currentSetup().get(field.option())));
        adopt(game);
    }

    /** Has the controls follow the game from level to level, as a win or the map leads on. */
    public OptionControls followingLevels() {
        services.panel().addPropertyChangeListener("game", event -> {
            Game shown = services.panel().getGame();
            if (shown.getClass() == game.getClass() && !services.panel().isWatching()) {
                adopt(shown);
            }
        });
        return this;
    }

    /** Has a change ask first while the round that it would end has points, as a long run may. */
    public OptionControls askingBeforePointsAreLost() {
        GamePanel panel = services.panel();
        reviewWith((current, wanted) -> {
            boolean goOn = !services.games().isInRound()
                    || panel.getScore() <= 0
                    || services.games().agrees("launcher.ask.points", "launcher.ask.newRound");
            return new Reviewed(goOn ? wanted : current, "");
        });
        return this;
    }

    /** Sets what each change has to pass. */
    public void reviewWith(Review review) {
        this.review = review;
    }

    @Override
    public Form component() {
        return form;
    }

    @Override
    public Game game() {
        return game;
    }

    /** A control that does not apply keeps its value for when it does again. */
    @Override
    public void adopt(Game adopted) {
        game = adopted;
        Setup setup = game.currentSetup();
        for (OptionField field : fields) {
            boolean applies = field.option().appliesTo(setup);
            field.component().setEnabled(applies);
            if (applies) {
                field.setter().accept(setup.get(field.option()));
            }
        }
    }

    /** Returns a setup with the values that the controls show. All are read: a list takes no focus, so a field may be in mid-typing. */
    public Setup applyTo(Setup setup) {
        Setup shown = setup;
        for (OptionField field : fields) {
            shown = shown.with(field.option(), field.value().get());
        }
        for (OptionField field : fields) {
            shown = field.option().appliesTo(shown)
                    ? shown
                    : shown.with(field.option(), field.option().defaultValue());
        }
        return shown;
    }

    /** The click that leaves a field has just started the round, and must not be for nothing. */
    private void takeTyping() {
        boolean started = services.games().isChosen(game)
                && services.panel().getPhase() == Phase.PLAYING
                && !services.panel().isWatching();
        takeChange();
        if (started) {
            services.panel().start();
        }
    }

    /** A mode with levels goes on where it was left, unless that would overrule an option that could be set before. */
    private Game whereLeftOff(Setup before, Game changed) {
        Game there = services.panel().getProgress().leftOff(changed);
        boolean overrules = before.options().stream()
                .filter(option -> option.appliesTo(before))
                .anyMatch(option -> !there.currentSetup()
                        .get(option)
                        .equals(changed.currentSetup().get(option)));
        return overrules ? changed : there;
    }

    private void takeChange() {
        Game before = game;
        try {
            Setup current = game.currentSetup();
            Setup wanted = applyTo(current);
            Reviewed reviewed = wanted.equals(current) ? new Reviewed(current, "") : review.of(current, wanted);
            Game changed = reviewed.setup().equals(current) ? before : before.withSetup(reviewed.setup());
            adopt(whereLeftOff(current, changed));
            // A field also loses the focus when another game is chosen, which must then stay.
            // A game that is waited for takes the options up when it comes.
            if (!game.equals(before)
                    && services.games().isChosen(game)
                    && !services.games().isWaiting()) {
                services.games().play(game);
                if (!reviewed.note().isEmpty()) {
                    services.notices().inform(reviewed.note());
                }
            }
        } catch (IllegalArgumentException refused) {
            adopt(before);
            services.notices().fail(Wording.reason(refused));
        }
    }
}
