package org.gemcade.web;

import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Game;
import org.gemcade.engine.SavedRound;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Errors;
import org.gemcade.engine.io.Explained;
import org.gemcade.engine.session.Session;
import org.gemcade.games.Games;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Keeps a session on the game that an element's markup describes, or knows why it cannot. */
final class MarkupFollower {
    private final HTMLElement host;
    private final Session session;
    private final List<Game> games;
    private final LevelLoader loader;
    private @Nullable Markup markup;
    private @Nullable Game described;
    private @Nullable Text error;
    private @Nullable Game tabled;
    private @Nullable String table;
    private boolean loading;
    private boolean levelChosen;

    /** A round that waits for its game: a framework sets an element's properties in any order before it adds it. */
    private @Nullable SavedRound held;

    MarkupFollower(HTMLElement host, Session session, List<Game> games, Runnable loaded) {
        this.host = host;
        this.session = session;
        this.games = games;
        loader = new LevelLoader(host, () -> {
            markup = null;
            loaded.run();
        });
    }

    /** Tells whether there is a game to play. */
    boolean hasGame() {
        return described != null;
    }

    boolean isLoading() {
        return loading;
    }

    /** Returns the key of the phrase for what is being loaded. */
    String awaited() {
        return markup == null || markup.source().pack().isEmpty() ? "web.making" : "web.fetching";
    }

    /** Returns why there is no game, in English, as scripts are told. */
    @Nullable
    String error() {
        return error == null ? null : Errors.inEnglish(error);
    }

    /** Returns the same to show to the player. */
    @Nullable
    Text errorText() {
        return error;
    }

    /** Returns the key of the score table for the game on show. A digest takes too long to make in every frame. */
    @Nullable
    String table() {
        if (!session.game().equals(tabled)) {
            tabled = session.game();
            table = Reports.table(tabled);
        }
        return hasGame() ? table : null;
    }

    /** Notes that the level has been set, which counts even if the attribute stays as it was, since play may have moved on. */
    void chooseLevel() {
        levelChosen = true;
    }

    /** Loads the game if it differs from the last, and tells whether it did. */
    boolean follow() {
        Markup before = markup;
        Markup current = Markup.of(host, games);
        markup = current;
        int level = hasGame() ? Reports.level(session.game()) : 0;
        // A page may answer the "level" event by setting that same level.
        boolean same = before != null
                && ((current.equals(before) && !(levelChosen && level > 0))
                        || (level > 0 && current.isLevelOf(before, level)));
        levelChosen = false;
        if (!same) {
            load(current);
        }
        if (Dom.isConnected(host) && !loading) {
            held = null;
        }
        return !same;
    }

    private void load(Markup current) {
        session.setAttractMode(false);
        described = null;
        error = null;
        try {
            described = loader.load(current.source(), Games.find(current.id(), games))
                    .map(game -> game.withSetup(game.currentSetup().with(current.options())))
                    .orElse(null);
            session.setGame(described == null ? session.game() : described);
        } catch (IllegalArgumentException refused) {
            described = null;
            session.setGame(session.game());
            error = Explained.of(refused);
        }
        loading = described == null && error == null;
        if (held != null && described != null) {
            try {
                session.resume(described, held);
            } catch (IllegalArgumentException notThisGames) {
                // Its setter has returned, so there is nobody to tell. The game starts afresh.
            }
        }
    }

    Optional<SavedRound> save() {
        return hasGame() ? session.save() : Optional.ofNullable(held);
    }

    /** Takes up a round now, or once its game is there. If it is refused now, nothing changes. */
    void resume(SavedRound round) {
        boolean settled = Dom.isConnected(host) && !loading;
        if (described != null && (settled || described.id().equals(round.gameId()))) {
            session.resume(described, round);
        } else if (settled) {
            throw new IllegalStateException("there is no game to resume the round in: " + error());
        }
        held = settled ? null : round;
    }
}
