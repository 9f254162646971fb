package org.gemcade.app.controls;

import static org.gemcade.app.text.Wording.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.gemcade.GamePanel;
import org.gemcade.app.ui.BackgroundJobs;
import org.gemcade.app.ui.NoticeBar;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Replay;
import org.gemcade.engine.SavedRound;
import org.gemcade.games.Games;
import org.gemcade.games.gems.GemGame;

/** Puts a game or a replay on the launcher's panel, in place of the round, the notice and any work under way. */
public final class GameSwitch {
    private final GamePanel panel;
    private final NoticeBar notices;
    private final BackgroundJobs jobs;
    private final BiPredicate<String, String> confirm;
    private final List<Consumer<Replay>> replayListeners = new ArrayList<>();
    private final List<Runnable> waitListeners = new ArrayList<>();

    private boolean keepingNotice;

    GameSwitch(GamePanel panel, NoticeBar notices, BackgroundJobs jobs, BiPredicate<String, String> confirm) {
        this.confirm = confirm;
        this.panel = panel;
        this.notices = notices;
        this.jobs = jobs;
        panel.addGameListener(result -> result.replay().ifPresent(this::announce));
        // An answer for the game before would replace the one that the user has moved on to.
        panel.addPropertyChangeListener("game", event -> jobs.cancel());
        panel.addPropertyChangeListener("game", event -> leave((Game) event.getOldValue()));
    }

    /** A win or the map leads on without this switch. A day's level that has just been made is still the same game. */
    private void leave(Game before) {
        if (!keepingNotice && !Games.setupOf(before).equals(panel.getSetup())) {
            notices.clear();
        }
    }

    /** Tells whether a round is being played or is paused. */
    public boolean isInRound() {
        return !panel.isWatching() && (panel.isPaused() || panel.getPhase() == Phase.PLAYING);
    }

    /** Puts a question, with the word for going ahead, and tells whether the user agreed. Both are phrases' keys. */
    public boolean agrees(String question, String proceed) {
        return confirm.test(say(question), say(proceed));
    }

    /** Tells whether the round may go: there is none in progress, or the user agrees to lose it with the phrase {@code proceed}. */
    public boolean mayDropRound(String proceed) {
        panel.setPaused(true);
        return !isInRound() || agrees("launcher.ask.round", proceed);
    }

    /** Tells whether another level or other rules may come. One level is soon played again, so only a run of Descent asks. */
    public boolean mayChangeLevel() {
        return mayLeaveLevel("launcher.ask.newRound");
    }

    /** Asks as {@link #mayChangeLevel()} does, with the phrase {@code proceed} for going ahead. */
    public boolean mayLeaveLevel(String proceed) {
        boolean isRun = panel.getGame() instanceof GemGame gems && !LevelNames.hasLevel(gems);
        return !isRun || mayDropRound(proceed);
    }

    /** Tells whether the panel shows a game of the same id. */
    public boolean isChosen(Game game) {
        return panel.getGame().id().equals(game.id());
    }

    /** Shows a game's start screen. */
    public void play(Game game) {
        clear();
        panel.setGame(game);
    }

    /** Shows the game that should have been there from the start. The notice stays, since the player has not moved on. */
    public void correct(Game game) {
        keepingNotice = true;
        try {
            panel.setGame(game);
        } finally {
            keepingNotice = false;
        }
    }

    /** Plays a replay, after which {@code game} is on offer. */
    public void watch(Game game, Replay replay) {
        clear();
        panel.watch(game, replay);
        announce(replay);
    }

    /** Takes up a saved round, paused. */
    public void resume(Game game, SavedRound round) {
        clear();
        panel.resume(game, round);
    }

    /** Adds a listener for each replay that is watched or comes of a finished round. */
    public void onReplay(Consumer<Replay> listener) {
        replayListeners.add(listener);
    }

    /** Tells whether the panel is hidden until the real game is ready. Nothing is to act on its stand-in meanwhile. */
    public boolean isWaiting() {
        return !panel.isVisible();
    }

    /** Hides the panel, or shows it again, as putting anything on it also does. */
    public void setWaiting(boolean waiting) {
        if (waiting != isWaiting()) {
            panel.setVisible(!waiting);
            waitListeners.forEach(Runnable::run);
        }
    }

    /** Adds a listener that runs when a wait begins or ends. */
    public void onWait(Runnable listener) {
        waitListeners.add(listener);
    }

    /** Drops the notice and any work under way. */
    public void clear() {
        jobs.cancel();
        setWaiting(false);
        notices.clear();
    }

    private void announce(Replay replay) {
        replayListeners.forEach(listener -> listener.accept(replay));
    }
}
