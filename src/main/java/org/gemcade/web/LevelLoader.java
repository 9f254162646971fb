package org.gemcade.web;

import java.util.Optional;
import org.gemcade.engine.Game;
import org.gemcade.engine.Search;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.BadValue;
import org.gemcade.engine.io.Explained;
import org.gemcade.engine.session.SearchQueue;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.generator.Generator;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Makes a share code's level or fetches a pack, between frames, and keeps the outcome for as long as it is wanted. */
final class LevelLoader {
    private final HTMLElement host;
    private final Runnable finished;
    private final SearchQueue queue = new SearchQueue();
    private final SearchSlices slices = new SearchSlices(() -> {});
    private String pack = "";
    private String code = "";
    private Runnable cancel = () -> {};
    private @Nullable Game game;
    private @Nullable Text fault;

    LevelLoader(HTMLElement host, Runnable finished) {
        this.host = host;
        this.finished = finished;
        queue.setResting(false);
    }

    /**
     * Returns the game on a source's levels, or empty while they are on their way. Work for any other source is dropped.
     *
     * @throws IllegalArgumentException with a message fit to show
     */
    Optional<Game> load(Markup.Source source, Game builtIn) {
        if (!source.pack().equals(pack) || !source.code().equals(code)) {
            begin(source);
        }
        if (fault != null) {
            throw new BadValue(fault);
        }
        if (!pack.isEmpty() || !code.isEmpty()) {
            return Optional.ofNullable(game);
        }
        return Optional.of(source.text().isEmpty() && !source.garbled() ? builtIn : new GemGame(source.level()));
    }

    private void begin(Markup.Source source) {
        cancel.run();
        pack = source.pack();
        code = source.code();
        game = null;
        fault = null;
        if (!pack.isEmpty()) {
            PackDownload download = new PackDownload(host, pack, this::work, this::fail);
            cancel = download::cancel;
            download.start();
        } else if (!code.isEmpty()) {
            work(generating(code));
        }
    }

    private static Search<Game> generating(String code) {
        try {
            Search<Level> generator = Generator.of(Recipe.fromCode(code), GemGame::new);
            return stopped -> generator.advance(stopped).map(GemGame::new);
        } catch (IllegalArgumentException refused) {
            return stopped -> {
                throw refused;
            };
        }
    }

    private void work(Search<Game> search) {
        Search<Runnable> outcome = stopped -> {
            try {
                return search.advance(stopped).map(made -> () -> succeed(made));
            } catch (IllegalArgumentException refused) {
                return Optional.of(() -> fail(Explained.of(refused)));
            }
        };
        cancel = queue.start(outcome, Runnable::run);
        slices.serve(queue);
    }

    private void succeed(Game made) {
        game = made;
        finished.run();
    }

    private void fail(Text cause) {
        fault = cause;
        finished.run();
    }
}
