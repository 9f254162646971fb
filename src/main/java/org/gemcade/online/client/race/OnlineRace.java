package org.gemcade.online.client.race;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Event;
import org.gemcade.engine.Game;
import org.gemcade.engine.Input;
import org.gemcade.engine.Steering;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.maze.LiveMazeGame;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.Commentary;
import org.gemcade.games.maze.rules.Entrant;
import org.gemcade.games.maze.rules.MazeRound;
import org.gemcade.games.maze.rules.Placing;
import org.gemcade.games.maze.rules.Race;
import org.gemcade.games.maze.rules.Racer;
import org.gemcade.games.maze.rules.Walker;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;

/** A race that a server runs, as its player sees it. Ticks and the server's notices must come on the same thread. */
public final class OnlineRace implements MazeRound {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private final long id;

    /** For a watcher, who has none, -1. */
    private final int ownSeat;

    private final List<Text> names;
    private final Steering steering = new Steering();
    private final Prediction prediction;
    private final LongSupplier nanos;
    private final long startNanos;

    /** By seat. The player's own stays at rest. */
    private final List<RemoteRacer> echoes = new ArrayList<>();

    /** By seat, as the server last told. */
    private final List<Racer> racers = new ArrayList<>();

    private List<Integer> order = List.of();
    private int countdown = Race.COUNTDOWN_TICKS;
    private int announcedCountdown = Race.COUNTDOWN_TICKS;
    private int ticksLeft = Race.RACE_TICKS;
    private long clockTicks;
    private int score;
    private boolean connected;
    private boolean scored;
    private boolean rated = true;

    /** Joins a race, at its start or under way, with the player's score before it, a way to send moves and a clock. */
    public OnlineRace(Notice.RaceState state, int score, Consumer<Request> server, LongSupplier nanos) {
        this.nanos = nanos;
        this.startNanos = nanos.getAsLong();
        this.id = state.race();
        this.ownSeat = state.seat();
        this.score = score;
        names = state.racers().stream().map(racer -> Text.literal(racer.name())).toList();
        prediction = new Prediction(server);
        names.forEach(name -> echoes.add(new RemoteRacer()));
        receive(state);
    }

    /** Returns the server's number for this race. */
    public long id() {
        return id;
    }

    /** Returns the game that shows this race in a panel. */
    public Game game() {
        return new LiveMazeGame(this);
    }

    /** Takes the whole state. On a connection that never broke, only who has left is news, and nobody is moved. */
    public void receive(Notice.RaceState state) {
        racers.clear();
        for (Notice.Racer told : state.racers()) {
            Cell cell = new Cell(told.x(), told.y());
            if (!connected && racers.size() == ownSeat) {
                prediction.reset(cell, told.seq());
            } else if (!connected) {
                echoes.get(racers.size()).reset(cell);
            }
            racers.add(new Racer(cell, told.moves(), told.left()));
        }
        connected = true;
        follow(state.countdownTicks(), state.ticksLeft(), state.ranking());
    }

    /** Takes the latest steps. */
    public void receive(Notice.RaceUpdate update) {
        for (Notice.Step step : update.steps()) {
            Racer before = racers.get(step.seat());
            Racer after = new Racer(new Cell(step.x(), step.y()), step.moves(), before.hasLeft());
            racers.set(step.seat(), after);
            boolean taken = after.moves() > before.moves();
            if (step.seat() == ownSeat) {
                prediction.answer(step.seq(), after.cell(), taken);
            } else if (taken) {
                echoes.get(step.seat()).add(step);
            }
        }
        follow(update.countdownTicks(), update.ticksLeft(), update.ranking());
    }

    /** Takes the result. Steps that came too late for it are never answered, and are taken back. */
    public void receive(Notice.RaceResult result) {
        scored = true;
        order = result.placings().stream().map(Notice.Placing::seat).toList();
        if (isWatched()) {
            return;
        }
        score = result.placings().get(order.indexOf(ownSeat)).score();
        if (prediction.unansweredSteps() > 0) {
            prediction.reset(racers.get(ownSeat).cell(), 0);
        }
    }

    /** Notes that the connection broke. The player stands still until the next whole state. */
    public void interrupt() {
        connected = false;
    }

    /** A notice is always late, so the lower reading of a clock is the better one. */
    private void follow(int toldCountdown, int toldTicksLeft, List<Integer> ranking) {
        runClocks();
        countdown = Math.min(countdown, toldCountdown);
        ticksLeft = Math.min(ticksLeft, toldTicksLeft);
        order = ranking;
    }

    /** A panel skips the ticks of a stall and the server does not, so the clocks go by real time. */
    private void runClocks() {
        long due = (nanos.getAsLong() - startNanos) * Ticks.PER_SECOND / NANOS_PER_SECOND;
        for (; clockTicks < due && ticksLeft > 0 && !scored; clockTicks++) {
            if (countdown > 0) {
                countdown--;
            } else {
                ticksLeft--;
            }
        }
    }

    @Override
    public void tick(List<Input> inputs, Consumer<Event> events) {
        runClocks();
        Commentary.countdown(announcedCountdown, countdown).ifPresent(events);
        announcedCountdown = countdown;
        steering.tick(inputs, 0);
        Walker walker = prediction.walker();
        walker.tick(events);
        boolean running = !isWatched() && connected && !scored && countdown == 0 && ticksLeft > 0;
        if (running && racers.get(ownSeat).isRacing() && prediction.mayStep()) {
            steering.choose(way -> Board.isOpen(walker.cell(), way)).ifPresent(prediction::step);
        }
        echoes.forEach(RemoteRacer::tick);
    }

    @Override
    public int score(int player) {
        return score;
    }

    @Override
    public Optional<Ending> ending() {
        return scored && prediction.walker().isStanding() && echoes.stream().allMatch(RemoteRacer::isAtRest)
                ? Optional.of(Commentary.ending(this))
                : Optional.empty();
    }

    @Override
    public Optional<Duration> timeLeft() {
        return Optional.of(Ticks.toDuration(ticksLeft));
    }

    @Override
    public List<Entrant> entrants() {
        List<Entrant> entrants = new ArrayList<>();
        for (int seat = 0; seat < racers.size(); seat++) {
            entrants.add(new Entrant(
                    names.get(seat), racers.get(seat), echoes.get(seat).walker()));
        }
        if (isWatched()) {
            return entrants;
        }
        Racer told = racers.get(ownSeat);
        Racer predicted = new Racer(told.cell(), told.moves() + prediction.unansweredSteps(), told.hasLeft());
        entrants.set(ownSeat, new Entrant(names.get(ownSeat), predicted, prediction.walker()));
        return entrants;
    }

    @Override
    public int ownSeat() {
        return Math.max(0, ownSeat);
    }

    @Override
    public boolean isWatched() {
        return ownSeat < 0;
    }

    @Override
    public boolean isRated() {
        return rated;
    }

    /** Says whether the race is for points, as it is at first. */
    public void setRated(boolean forPoints) {
        rated = forPoints;
    }

    @Override
    public List<Placing> ranking() {
        return order.stream()
                .map(seat -> new Placing(
                        seat, order.indexOf(seat) + 1, racers.get(seat).hasFinished()))
                .toList();
    }

    @Override
    public int countdownTicks() {
        return countdown;
    }

    @Override
    public boolean isScored() {
        return scored;
    }

    @Override
    public Optional<Text> hitch() {
        if (scored || (connected && ticksLeft > 0)) {
            return Optional.empty();
        }
        return Optional.of(Text.of(connected ? "maze.live.waiting" : "maze.live.offline"));
    }
}
