package org.gemcade.engine.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.gemcade.engine.Button;
import org.gemcade.engine.Event;
import org.gemcade.engine.Game;
import org.gemcade.engine.Input;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Result;
import org.gemcade.engine.Rewind;
import org.gemcade.engine.Round;
import org.gemcade.engine.SavedRound;
import org.gemcade.engine.Search;
import org.gemcade.engine.Ticks;

/**
 * The phases that every game goes through. A front end calls it on one thread, ticks it while it {@link #needsTicks()},
 * and after each call collects what happened. It never calls the front end, so listeners cannot catch it half way.
 */
public final class Session {
    /** How long the result screen ignores input, so that a late key does not dismiss it. */
    static final int RESULT_LOCK_TICKS = Ticks.PER_SECOND / 2;

    static final int FADE_TICKS = 8;

    /** Clicks that follow one another faster than this are still meant for the round that has just ended. */
    private static final int FLURRY_TICKS = Ticks.PER_SECOND / 3;

    private final LongSupplier seeds;
    private final LongSupplier calendar;
    private final InputRouter router = new InputRouter(this);
    private final AttractMode attract = new AttractMode(this);
    private final ProgressKeeper progress = new ProgressKeeper();
    private final LevelMap map = new LevelMap(this);
    private final Finale finale = new Finale(this);
    private final Timeline timeline = new Timeline(this);
    private final List<Event> events = new ArrayList<>();
    private final List<Result> results = new ArrayList<>();
    private Game game;
    private Set<Button> buttons;

    /** The game that the host set, from which wins and the map may have led on. */
    private Game origin;

    /** Whether the game only stands in for one that a search is making. */
    private boolean preparing;

    private RoundRunner runner;
    private Phase phase = Phase.READY;
    private Phase previousPhase = Phase.READY;
    private boolean peeking;
    private int flurryTicks;

    /** Ticks since the phase changed, counted until its fade is done. */
    private int phaseTicks = RESULT_LOCK_TICKS;

    /** Creates a session in which it is always 1970-01-01. */
    public Session(Game game, LongSupplier seeds) {
        this(game, seeds, () -> 0);
    }

    /**
     * Creates a session that is ready to play a game.
     *
     * @param seeds for games that fix none
     * @param calendar gives the player's day, counted from 1970-01-01
     */
    public Session(Game game, LongSupplier seeds, LongSupplier calendar) {
        this.calendar = calendar;
        this.seeds = seeds;
        this.game = game;
        origin = game;
        buttons = game.buttons();
        runner = newRound(game);
        prepare();
    }

    /** Has a stand-in's real game made, which then takes over in the same phase. */
    private void prepare() {
        Optional<Search<Game>> search = isReplay() ? Optional.empty() : game.preparation(calendar.getAsLong());
        preparing = search.isPresent();
        search.ifPresent(making -> runner.searches().start(making, made -> replace(made, newRound(made), phase)));
    }

    private RoundRunner newRound(Game of) {
        return RoundRunner.toPlay(of, of.seed().orElseGet(seeds));
    }

    /** Drops the round and shows a game's start screen. */
    public void setGame(Game game) {
        replace(game, newRound(game), Phase.READY);
    }

    /** Shows the start of a level that the player has gone on to, and keeps in mind the game that the host set. */
    void goTo(Game level) {
        Game from = origin;
        setGame(level);
        origin = from;
    }

    /** Drops the round and plays a replay. The game stays on offer afterwards. */
    public void watch(Game game, Replay replay) {
        replace(game, RoundRunner.toWatch(game, replay), Phase.PLAYING);
        endIfOver();
    }

    /** Shows another moment of the replay. */
    void showMoment(RoundRunner moment, boolean running) {
        if (!moment.equals(runner)) {
            runner.searches().cancelAll();
        }
        runner = moment;
        phase = running ? Phase.PLAYING : Phase.PAUSED;
        previousPhase = phase;
        endIfOver();
        settle();
    }

    /** Returns the game in which to look back over the round that has just ended, if it has one. */
    Optional<Game> review() {
        return phase == Phase.OVER && !isReplay() ? runner.game().review(round()) : Optional.empty();
    }

    /** Begins that review. The game stays on offer. */
    void startReview() {
        review().ifPresent(looking -> replace(game, newRound(looking), Phase.PLAYING));
    }

    /** Returns the round, if one is under way and can be saved. */
    public Optional<SavedRound> save() {
        boolean isUnderWay = phase == Phase.PLAYING || phase == Phase.PAUSED;
        return isUnderWay && runner.game().equals(game) ? runner.save() : Optional.empty();
    }

    /** Drops the round and takes up a saved one, paused. If that is refused, nothing changes. */
    public void resume(Game game, SavedRound saved) {
        Game played = saved.configure(game);
        replace(played, RoundRunner.toResume(played, saved), Phase.PAUSED);
    }

    /** Shows the start of the game that follows a win, and tells whether there is one. */
    public boolean next() {
        Optional<Game> following = isReplay() ? Optional.empty() : following();
        following.ifPresent(this::goTo);
        return following.isPresent();
    }

    /** Makes the game run: starts it, resumes it, or plays again after a result. */
    public void start() {
        if (phase == Phase.OVER || isDemonstrating()) {
            restart();
        } else if (phase != Phase.PLAYING) {
            enter(Phase.PLAYING);
        }
    }

    /** Drops the round and starts another at once, unless the game is live. */
    public void restart() {
        if (!game.isLive()) {
            replace(game, newRound(game), Phase.PLAYING);
        }
    }

    /** Drops the round for one that shows its board, with no card, and waits for the first move; unless the round has a way of its own. */
    void startOver() {
        Optional<Input> partly = round().restartInput();
        if (partly.isPresent()) {
            setPaused(false);
            runner.send(partly.get());
        } else {
            setGame(game);
            peeking = true;
        }
    }

    /** Tells whether the player could rewind the round, now or once it has resumed. */
    boolean canRewind() {
        return !isReplay() && round().rewind().filter(Rewind::isPossible).isPresent();
    }

    /** Tells whether time stands still after a rewind. */
    boolean isTimeStopped() {
        return round().rewind()
                .filter(rewind -> rewind.flow() == Rewind.Flow.STOPPED)
                .isPresent();
    }

    /** Leaves the result of a lost round, which is about to be rewound. That result stands, and another will follow. */
    void reopen() {
        if (phase == Phase.OVER) {
            enter(Phase.PLAYING);
            settle();
        }
    }

    /** Pauses a running round or resumes a paused one; in the other phases, and in a live game, it does nothing. */
    public void setPaused(boolean paused) {
        if (paused && canPause()) {
            router.letGo();
            enter(Phase.PAUSED);
        } else if (!paused && phase == Phase.PAUSED) {
            enter(Phase.PLAYING);
        }
    }

    /** Tells whether a round is running that can be paused. */
    boolean canPause() {
        return phase == Phase.PLAYING && !game.isLive() && !isDemonstrating();
    }

    /** Pauses a replay and advances it by one tick. */
    public void step() {
        if (isReplay() && phase != Phase.OVER && !isDemonstrating()) {
            setPaused(true);
            tickRound();
        }
    }

    /** Tells whether a player's Enter or click would be taken now. */
    boolean canProceed() {
        return phase == Phase.READY || (phase == Phase.OVER && phaseTicks >= RESULT_LOCK_TICKS && !game.isLive());
    }

    /** Goes on at a click or Space, unless it is one of a flurry that began before the result could be read. */
    void proceedUnlessFlurry() {
        if (!joinsFlurry()) {
            proceed();
        }
    }

    /** Tells whether a click now is one of such a flurry, and if so counts it. */
    boolean joinsFlurry() {
        boolean flurry = phase == Phase.OVER && (!canProceed() || flurryTicks > 0);
        flurryTicks = flurry ? FLURRY_TICKS : flurryTicks;
        return flurry;
    }

    /** Goes on as a player's Enter or click does: into the round, to the next level, from an ending to the map, or again. */
    void proceed() {
        if (isReplay() && phase == Phase.OVER) {
            setGame(game);
        } else if (leadsToMap()) {
            map.toggle();
        } else if (!next()) {
            start();
        }
    }

    /** Tells whether the result on show is the end of a campaign, from which the way on is the map. */
    public boolean leadsToMap() {
        return finale.isAtEnd();
    }

    /** Returns the game that the result screen leads to, if it is not another round of the same. */
    public Optional<Game> following() {
        if (phase != Phase.OVER) {
            return Optional.empty();
        }
        if (isReplay()) {
            return Optional.of(game);
        }
        return round().ending()
                .filter(ending -> ending.outcome() != Outcome.LOST)
                .flatMap(ending -> game.next());
    }

    /** Advances by one tick: the round if it is running, and any fade or effect. */
    public void tick() {
        phaseTicks = Math.min(phaseTicks + 1, RESULT_LOCK_TICKS);
        flurryTicks = Math.max(0, flurryTicks - 1);
        if (timeline.holdsReplay()) {
            timeline.tick();
        } else if (phase == Phase.PLAYING) {
            router.tick();
            tickRound();
        } else if (phase == Phase.OVER) {
            runner.view().tick();
        }
        map.tick();
        finale.tick();
        attract.tick();
    }

    /** Tells whether anything is moving. While nothing is, a front end runs no timer. */
    public boolean needsTicks() {
        return attract.isWaiting()
                || timeline.isSeeking()
                || map.needsTicks()
                || finale.needsTicks()
                || switch (phase) {
                    case READY, PAUSED -> phaseTicks < FADE_TICKS;
                    case PLAYING ->
                        runner.hasWork()
                                || router.needsTicks()
                                || phaseTicks < FADE_TICKS
                                || runner.view().isAnimating();
                    case OVER ->
                        phaseTicks < RESULT_LOCK_TICKS
                                || flurryTicks > 0
                                || runner.view().isAnimating();
                };
    }

    /** Skips to the end of a fade that nobody can see. */
    public void settle() {
        finale.settle();
        flurryTicks = 0;
        phaseTicks = RESULT_LOCK_TICKS;
    }

    private void tickRound() {
        if (!isReplay()) {
            progress.play(game);
        }
        runner.tick(events::add);
        endIfOver();
    }

    private void endIfOver() {
        if (runner.isOver()) {
            runner.searches().cancelAll();
            enter(Phase.OVER);
            if (!isReplay()) {
                Optional<Result> result = runner.recording().result();
                result.ifPresent(results::add);
                finale.begin(result.flatMap(progress::finish));
            }
        }
    }

    private void replace(Game newGame, RoundRunner newRunner, Phase newPhase) {
        router.letGo();
        runner.searches().cancelAll();
        if (!newGame.equals(game)) {
            origin = newGame;
        }
        game = newGame;
        buttons = newGame.buttons();
        runner = newRunner;
        phase = newPhase;
        previousPhase = newPhase;
        peeking = false;
        timeline.reset();
        map.close();
        attract.reset();
        settle();
        prepare();
    }

    private void enter(Phase next) {
        previousPhase = phase;
        phase = next;
        map.close();
        if (!isDemonstrating()) {
            attract.reset();
        }
        phaseTicks = 0;
    }

    /** Returns the events since the last call. */
    public List<Event> takeEvents() {
        return drain(events);
    }

    /** Returns the rounds that finished since the last call, replays left out. */
    public List<Result> takeResults() {
        return drain(results);
    }

    private static <T> List<T> drain(List<T> list) {
        List<T> taken = List.copyOf(list);
        list.clear();
        return taken;
    }

    /** Returns where keys and the pointer go. */
    public InputRouter router() {
        return router;
    }

    /** Returns the map of the game's campaign. */
    public LevelMap map() {
        return map;
    }

    Timeline timeline() {
        return timeline;
    }

    Finale finale() {
        return finale;
    }

    /** Returns what keeps the player's progress. */
    public ProgressKeeper progress() {
        return progress;
    }

    /** Returns the searches that the front end is to run. */
    public SearchQueue searches() {
        return attract.searches().orElse(runner.searches());
    }

    /** Tells whether searches are to run. They rest while the round does. */
    boolean wantsSearches() {
        return phase == Phase.PLAYING || preparing || attract.searches().isPresent();
    }

    /** Tells whether solutions are played while nobody is at the game. */
    public boolean isAttractMode() {
        return attract.isOn();
    }

    /** Sets whether solutions are played while nobody is at the game. */
    public void setAttractMode(boolean on) {
        attract.setOn(on);
    }

    /** Tells whether the attract mode is playing a solution. */
    boolean isDemonstrating() {
        return attract.isShowing();
    }

    /** Notes a player's key or click, and tells whether it was spent on ending a demonstration. */
    boolean takeOver() {
        return attract.takeOver();
    }

    /** Plays a solution. The game on offer goes back to the one that the host set, for whoever comes next. */
    void demonstrate(Game shown, Replay solution) {
        replace(origin, RoundRunner.toWatch(shown, solution), Phase.PLAYING);
    }

    Game origin() {
        return origin;
    }

    /** Returns the classes of the view and the round on show, by which a game that wraps another finds its phrases. */
    public List<Class<?>> parts() {
        return List.of(runner.view().getClass(), round().getClass());
    }

    /** Returns the game on offer. */
    public Game game() {
        return game;
    }

    /** Returns the phase. */
    public Phase phase() {
        return phase;
    }

    /** Returns the round, to be read only. */
    public Round round() {
        return runner.round();
    }

    /** Returns the scores so far, player one's first. */
    public List<Integer> scores() {
        return runner.recording().scores();
    }

    /** Returns every player's lives, player one's first; 0 in a game that has none. */
    public List<Integer> lives() {
        return IntStream.range(0, scores().size())
                .mapToObj(player -> round().lives(player).orElse(0))
                .toList();
    }

    /** Tells whether a replay is on show. */
    public boolean isReplay() {
        return runner.isReplay();
    }

    /** Returns the game's buttons, which are looked at in every frame. */
    Set<Button> buttons() {
        return buttons;
    }

    RoundRunner runner() {
        return runner;
    }

    /** Puts the start screen aside, to show all of the board while the clock still waits, or brings it back. */
    void togglePeek() {
        peeking = !peeking;
    }

    boolean isPeeking() {
        return peeking;
    }

    Phase previousPhase() {
        return previousPhase;
    }

    int phaseTicks() {
        return phaseTicks;
    }
}
