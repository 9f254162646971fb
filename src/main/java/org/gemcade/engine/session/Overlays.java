package org.gemcade.engine.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Overview;
import org.gemcade.engine.Phase;
import org.gemcade.engine.art.Badge;
import org.gemcade.engine.art.Icons;
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;

/** The start, pause and result screens with their fades, and the small badges shown during play. */
final class Overlays {
    private static final double RESULT_DIM = 0.35;

    /** A lower screen keeps its room for the legend, and pauses with neither icon nor tip. */
    private static final double ROOMY_SCREEN_EM = 30;

    /** The last effect of a round plays for this long before the result fades in over it. */
    private static final int RESULT_DELAY_TICKS = Session.RESULT_LOCK_TICKS - Session.FADE_TICKS;

    private final Session session;
    private final Surface surface;
    private final Stage stage;
    private final int radius;
    private Optional<StartLayout> startLayout = Optional.empty();

    Overlays(Session session, Surface surface, Stage stage, int radius) {
        this.session = session;
        this.surface = surface;
        this.stage = stage;
        this.radius = radius;
    }

    /** Finds the start card its place, if it is on show, and returns the part of a board's stage that it leaves. */
    Stage makeRoom(Overview overview, Stage board, boolean focused) {
        boolean ready = session.phase() == Phase.READY;
        boolean fading = session.phase() == Phase.PLAYING && session.previousPhase() == Phase.READY && fadeIn(0) < 1;
        if ((ready || fading) && !session.isPeeking()) {
            startLayout = StartLayout.of(startCard(focused, ready ? fadeIn(0) : 1 - fadeIn(0)), overview, board);
        }
        return startLayout.map(layout -> board.withArea(layout.board())).orElse(board);
    }

    void draw(boolean focused) {
        if (session.isDemonstrating()) {
            badge(Text.of("badge.attract"));
            return;
        }
        Phase shown = session.phase();
        double opacity = fadeIn(shown == Phase.OVER ? RESULT_DELAY_TICKS : 0);
        if (shown == Phase.PLAYING) {
            shown = session.previousPhase();
            opacity = 1 - opacity;
        }
        if (opacity > 0) {
            switch (shown) {
                case READY -> start(focused, opacity);
                case PAUSED -> pause(focused, opacity);
                case OVER -> result(focused, opacity);
                case PLAYING -> {}
            }
        }
        if (session.isReplay() && session.phase() != Phase.OVER) {
            badge(
                    session.phase() == Phase.PAUSED
                            ? Text.of("badge.replayPaused", Text.of("key.right"))
                            : Text.of("badge.replay"));
        } else if (session.phase() == Phase.PLAYING && !focused) {
            badge(Text.of("prompt.click"));
        }
    }

    private double fadeIn(int delayTicks) {
        int ticks = session.phaseTicks() - delayTicks;
        if (stage.isMotionReduced()) {
            return ticks >= 0 ? 1 : 0;
        }
        return Math.max(0, Math.min(1, (double) ticks / Session.FADE_TICKS));
    }

    private void start(boolean focused, double opacity) {
        if (session.isPeeking()) {
            if (session.phase() == Phase.READY) {
                badge(focused ? Text.of("prompt.start", Text.of("key.start")) : Text.of("prompt.click"));
            }
            return;
        }
        startLayout.ifPresentOrElse(
                layout -> layout.card().draw(),
                () -> startCard(focused, opacity).draw(session.runner().view().spotlight()));
    }

    private Card startCard(boolean focused, double opacity) {
        Briefing briefing = session.runner().view().briefing();
        Card card = new Card(surface, stage, opacity).heading(briefing.title(), Palette.INK);
        briefing.credit().ifPresent(credit -> card.line(credit, Palette.SOFT_INK));
        DailyStreak.of(session).ifPresent(streak -> card.line(streak.line(), Palette.GOLD));
        briefing.notice().ifPresent(notice -> card.line(notice, Palette.RED));
        card.line(briefing.goal(), Palette.INK);
        briefing.tip().ifPresent(tip -> card.line(tip, Palette.BLUE));
        briefing.challenge().map(this::withBest).ifPresent(line -> card.aside(line, Palette.GOLD));
        return card.line(briefing.keys(), Palette.SOFT_INK)
                .add(new LegendRow(briefing.legend()))
                .add(buttons(ScreenButton.PLAY, ScreenButton.PLAY))
                .prompt(prompt("prompt.startOrLook", Text.of("key.start"), Text.of("key.pause")), focused);
    }

    private Text withBest(Text challenge) {
        return session.progress()
                .get()
                .best(session.game())
                .flatMap(MapPainter::bestTime)
                .map(best -> Text.of("joined", challenge, best))
                .orElse(challenge);
    }

    /** Returns what the keys do on a card, the map's included. */
    private Text prompt(String phrase, Object... keys) {
        Text own = Text.of(phrase, keys);
        return session.map().isOnOffer() ? Text.of("prompt.orMap", own, Text.of("key.map")) : own;
    }

    private void pause(boolean focused, double opacity) {
        if (session.isReplay()) {
            return;
        }
        Briefing briefing = session.runner().view().briefing();
        surface.rect(stage.area(), radius, Palette.fade(Palette.SCREEN, opacity));
        boolean roomy = stage.area().height() >= stage.em(ROOMY_SCREEN_EM);
        Card card = new Card(surface, stage, opacity)
                .add(new IconRow(roomy ? List.of(Icons.PAUSE) : List.of()))
                .heading(Text.of("phase.paused"), Palette.INK);
        briefing.tip().filter(tip -> roomy).ifPresent(tip -> card.line(tip, Palette.BLUE));
        card.line(briefing.keys(), Palette.SOFT_INK).add(new LegendRow(briefing.legend()));
        if (session.router().buttons().isConfirmingRetry()) {
            // The two change places, so that a double click on Retry only resumes.
            card.add(buttons(ScreenButton.RESUME, ScreenButton.RESUME, ScreenButton.RETRY))
                    .question(Text.of("prompt.giveUp", ScreenButton.RETRY.label()));
        } else {
            card.add(buttons(ScreenButton.RESUME, ScreenButton.RETRY, ScreenButton.RESUME))
                    .prompt(prompt("prompt.resume", Text.of("key.pause")), focused);
        }
        card.draw(Optional.empty());
    }

    private void result(boolean focused, double opacity) {
        Ending ending =
                session.round().ending().orElseGet(() -> Ending.of(Outcome.FINISHED, Text.of("result.replayRanOut")));
        if (session.finale().isShowing()) {
            offerMap(session.finale().draw(surface, stage, radius, opacity), focused)
                    .draw(Optional.empty());
            return;
        }
        surface.rect(stage.area(), radius, Palette.fade(Palette.SCREEN, RESULT_DIM * opacity));
        Card card = new Card(surface, stage, opacity)
                .add(new IconRow(stars(ending)))
                .heading(ending.headline(), colour(ending.outcome()));
        ending.details().forEach(detail -> card.line(detail, Palette.INK));
        DailyStreak.of(session).ifPresent(streak -> card.line(streak.line(), Palette.GOLD));
        if (session.round().hadHelp()) {
            card.line(Text.of(ending.stars() > 0 ? "result.helped.stars" : "result.helped"), Palette.SOFT_INK);
        }
        session.finale().remainder().ifPresent(line -> card.line(line, Palette.GOLD));
        if (session.isReplay()) {
            offer(card, buttons(ScreenButton.PLAY, ScreenButton.PLAY), "prompt.afterReplay", focused);
        } else if (session.leadsToMap()) {
            offerMap(card, focused);
        } else if (session.following().isPresent()) {
            offer(card, buttons(ScreenButton.NEXT, ScreenButton.RETRY, ScreenButton.NEXT), "prompt.next", focused);
        } else if (session.review().isPresent()) {
            card.add(buttons(ScreenButton.RETRY, ScreenButton.REVIEW, ScreenButton.RETRY))
                    .prompt(prompt("prompt.reviewOrAgain", Text.of("key.hint"), Text.of("key.start")), focused);
        } else if (session.canRewind()) {
            card.add(buttons(ScreenButton.RETRY, ScreenButton.REWIND, ScreenButton.RETRY))
                    .prompt(prompt("prompt.rewindOrAgain", Text.of("key.undo"), Text.of("key.start")), focused);
        } else {
            offer(card, buttons(ScreenButton.RETRY, ScreenButton.RETRY), "prompt.again", focused);
        }
        card.draw(session.runner().view().spotlight());
    }

    private Card offerMap(Card card, boolean focused) {
        return card.add(buttons(ScreenButton.MAP, ScreenButton.RETRY))
                .prompt(Text.of("prompt.map", Text.of("key.start")), focused);
    }

    /** Adds the ways on from a result, of which a live game has none. */
    private void offer(Card card, ButtonRow buttons, String prompt, boolean focused) {
        if (!session.game().isLive()) {
            card.add(buttons).prompt(prompt(prompt, Text.of("key.start")), focused);
        }
    }

    /** A campaign's cards also have the map's button. The buttons of a card that is fading out over a running game are only a picture. */
    private ButtonRow buttons(ScreenButton primary, ScreenButton... all) {
        return new ButtonRow(
                Stream.concat(
                                Stream.of(ScreenButton.MAP)
                                        .filter(map -> session.map().isOnOffer()),
                                Stream.of(all))
                        .toList(),
                primary,
                session.phase() == Phase.PLAYING
                        ? (button, target) -> ScreenButtons.Look.PLAIN
                        : session.router().buttons()::place);
    }

    private static List<Sprite> stars(Ending ending) {
        List<Sprite> stars = new ArrayList<>();
        for (int star = 0; ending.stars() > 0 && star < Ending.MAX_STARS; star++) {
            stars.add(star < ending.stars() ? Icons.STAR : Icons.NO_STAR);
        }
        return stars;
    }

    private static int colour(Outcome outcome) {
        return switch (outcome) {
            case WON -> Palette.GREEN;
            case LOST -> Palette.RED;
            case DRAW, FINISHED -> Palette.GOLD;
        };
    }

    private void badge(Text text) {
        Badge.draw(surface, stage, text, stage.area().bottom() - stage.em(1.4));
    }
}
