package org.gemcade.web;

import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Event;
import org.gemcade.engine.Game;
import org.gemcade.engine.Progress;
import org.gemcade.engine.SavedRound;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.session.Control;
import org.gemcade.engine.session.FrontEnd;
import org.gemcade.engine.session.SearchQueue;
import org.gemcade.engine.session.Session;
import org.gemcade.engine.session.SessionDriver;
import org.gemcade.games.Games;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.web.online.LobbyApi;
import org.gemcade.web.online.PageLobby;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** One {@code <gemcade-game>}: a session, as the page's markup and calls want it. */
final class GameElement implements ElementApi {
    private static final int VIBRATION_MILLIS = 25;

    private final HTMLElement host;
    private final List<Game> games = Games.builtIn();
    private final Session session = new Session(games.get(0), Dom::randomSeed, Dom::today);
    private final Screen screen;
    private final SessionDriver driver = new SessionDriver(session, new BrowserFrontEnd());
    private final VisibilityWatcher visibility;
    private final Announcer announcer;
    private final FocusWatcher focus;
    private final MarkupFollower markup;
    private final FrameClock clock;
    private final SearchSlices searches = new SearchSlices(driver::refresh);
    private final Speaker speaker = new Speaker();

    private Runnable stopWatchingLanguage = () -> {};

    /** Whether the page has asked a game that is still loading to start. */
    private boolean startDue;

    GameElement(HTMLElement host) {
        this.host = host;
        clock = new FrameClock(host, this::frame);
        screen = new Screen(host, session, clock::requestFrame, this::catchUp);
        Keyboard keyboard = new Keyboard(session, driver);
        markup = new MarkupFollower(host, session, games, this::loaded);
        announcer = new Announcer(host, session, markup::table);
        visibility = new VisibilityWatcher(host, screen.frame(), () -> driver.letGo(true), driver::refresh);
        focus = new FocusWatcher(host, session, driver);
        new Pointer(host, screen, session, driver::refresh).listen();
        // On the host, which holds the focus. With no game on show, keys stay the page's.
        host.addEventListener("keydown", event -> {
            speaker.wake();
            if (markup.hasGame()) {
                keyboard.down(event);
            }
        });
        host.addEventListener("keyup", keyboard::up);
        host.addEventListener("pointerup", event -> speaker.wake());
        Dom.observeMarkup(host, this::catchUp);
    }

    @Override
    public void connectedCallback() {
        screen.arrive();
        stopWatchingLanguage = Languages.observe(host, this::catchUp)::call;
        visibility.arrive();
        focus.arrive();
        followMarkup();
        driver.refresh();
    }

    @Override
    public void disconnectedCallback() {
        speaker.setOn(false);
        stopWatchingLanguage.run();
        focus.leave();
        visibility.leave();
        screen.release();
    }

    @Override
    public void start() {
        command(session::start);
        startDue = markup.isLoading();
    }

    @Override
    public void pause() {
        startDue = false;
        command(() -> session.setPaused(true));
    }

    @Override
    public void restart() {
        command(session::restart);
        startDue = markup.isLoading();
    }

    @Override
    public boolean next() {
        boolean possible = hasNext();
        if (possible) {
            command(session::next);
        }
        return possible;
    }

    @Override
    public boolean hasNext() {
        catchUp();
        return !session.isReplay() && session.following().isPresent();
    }

    @Override
    public void press(String name) {
        Control control = Control.named(name);
        // Someone who has tabbed to the page's buttons means to play on with them.
        boolean resuming = focus.noteCall() && control.button().isPresent();
        command(() -> {
            if (resuming) {
                session.setPaused(false);
            }
            driver.tap(control);
        });
    }

    @Override
    public boolean loading() {
        catchUp();
        return markup.isLoading();
    }

    @Override
    public @Nullable String savedRound() {
        catchUp();
        return markup.save().map(SavedRound::toText).orElse(null);
    }

    @Override
    public void takeSavedRound(String text) {
        catchUp();
        markup.resume(SavedRound.parse(text));
        focus.noteCall();
        driver.refresh();
    }

    @Override
    public boolean isOn(String attribute) {
        return Attributes.isOn(host, attribute);
    }

    @Override
    public void chooseLevel() {
        markup.chooseLevel();
    }

    @Override
    public String phase() {
        catchUp();
        return Reports.word(session.phase());
    }

    @Override
    public int score() {
        catchUp();
        return session.round().score(0);
    }

    @Override
    public int level() {
        catchUp();
        return markup.hasGame() ? Reports.level(session.game()) : 0;
    }

    @Override
    public String progress() {
        return session.progress().get().toText();
    }

    @Override
    public void takeProgress(String text) {
        session.progress().set(Progress.parse(text));
        followMarkup();
        driver.refresh();
    }

    @Override
    public int leftOff() {
        catchUp();
        return markup.hasGame() ? Reports.level(session.progress().get().leftOff(session.game())) : 0;
    }

    @Override
    public @Nullable String error() {
        catchUp();
        return markup.error();
    }

    @Override
    public @Nullable String table() {
        catchUp();
        return markup.table();
    }

    @Override
    public LobbyApi lobby(LobbyApi.Page page) {
        return new PageLobby(page, this::showRace, Embedded::url);
    }

    private void showRace(Optional<Game> race) {
        command(() -> {
            session.setGame(race.orElseGet(MazeGame::new));
            race.ifPresent(any -> session.start());
        });
    }

    private void command(Runnable action) {
        followMarkup();
        focus.noteCall();
        speaker.wake();
        if (markup.hasGame()) {
            action.run();
        }
        driver.refresh();
    }

    /** The observers are late by a frame, and miss some ways to hide an element. */
    private void frame(int ticks) {
        if (ticks > 0 && !visibility.isAwake()) {
            driver.letGo(true);
        } else {
            driver.frame(ticks);
        }
    }

    private void loaded() {
        boolean starts = startDue;
        followMarkup();
        if (starts && markup.hasGame()) {
            session.start();
        }
        driver.refresh();
        if (!markup.isLoading()) {
            Dom.fire(host, "loaded", Reports.text("error", markup.error()));
        }
    }

    /** A script may set an attribute and call at once, before the observer has heard of it. */
    private void catchUp() {
        if (followMarkup()) {
            driver.refresh();
        }
    }

    /** Takes up the attributes and the text, and tells whether that changes what is on show. */
    private boolean followMarkup() {
        boolean replaced = markup.follow();
        if (replaced) {
            startDue &= markup.isLoading();
            Text error = markup.errorText();
            if (error != null) {
                screen.showError(error);
            } else if (markup.isLoading()) {
                screen.showWait(markup.awaited());
            } else {
                screen.showGame();
            }
        }
        speaker.setOn(visibility.isOnPage() && isOn("sound"));
        boolean attracting = session.isAttractMode();
        session.setAttractMode(markup.hasGame() && isOn("attract"));
        boolean reworded = screen.followLanguage();
        return screen.followTheme() || reworded || replaced || attracting != session.isAttractMode();
    }

    private final class BrowserFrontEnd implements FrontEnd {
        @Override
        public boolean isInSight() {
            return visibility.isAwake();
        }

        @Override
        public boolean isAttached() {
            return visibility.isOnPage();
        }

        @Override
        public void setTicking(boolean ticking) {
            clock.setRunning(ticking);
        }

        @Override
        public void drawNow() {
            screen.draw();
        }

        @Override
        public void drawSoon() {
            if (visibility.isDrawable()) {
                clock.requestFrame();
            }
        }

        @Override
        public void runSearches(SearchQueue queue) {
            searches.serve(queue);
        }

        @Override
        public void play(List<Event> events) {
            speaker.play(events);
            if (events.stream().anyMatch(event -> event.kind() == Event.Kind.CLEAR)) {
                Dom.vibrate(VIBRATION_MILLIS);
            }
        }

        @Override
        public void announce() {
            screen.holdTouches(Pointer.wantsFingers(session));
            if (visibility.isOnPage()) {
                screen.narrate();
            }
            focus.notePhase();
            announcer.announce();
        }
    }
}
