package org.gemcade.online.server.lobby;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Ticks;
import org.gemcade.games.maze.rules.Placing;
import org.gemcade.games.maze.rules.Race;
import org.gemcade.games.maze.rules.Racer;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.guard.Secrets;
import org.gemcade.online.server.store.Scoreboard;

/** A race as the server runs it: by the clock, from the racers' directions, with its steps sent out in batches. */
final class LiveRace {
    /** A step waits for others until this many ticks of the server have passed, which bounds its delay at 50 ms. */
    private static final int BATCH_TICKS = 3;

    private final long id = Secrets.id();
    private final Race race;
    private final List<Player> players;
    private final List<Player> audience;
    private final List<Lane> lanes = new ArrayList<>();
    private final List<BotDriver> bots = new ArrayList<>();
    private final List<Notice.Step> batch = new ArrayList<>();
    private final long startNanos;
    private long ticks;
    private int batchAge;

    LiveRace(List<Player> players, Collection<Player> audience, long seed, long nowNanos) {
        this.players = List.copyOf(players);
        this.audience = new ArrayList<>(audience);
        race = new Race(players.size(), seed);
        startNanos = nowNanos;
        for (int seat = 0; seat < players.size(); seat++) {
            lanes.add(new Lane(race, seat, batch::add));
            if (players.get(seat).isBot()) {
                // Not from the portals' seed, which a bot's choices would give away.
                bots.add(new BotDriver(race, seat, lanes.get(seat), Secrets.seed()));
            }
        }
    }

    /** Lets the race catch up with the clock. */
    void advance(long nowNanos) {
        long due = TimeUnit.NANOSECONDS.toSeconds((nowNanos - startNanos) * Ticks.PER_SECOND);
        for (; ticks < due && !race.isOver(); ticks++) {
            boolean running = race.countdownTicks() == 0;
            race.tick();
            if (running) {
                lanes.forEach(Lane::tick);
                bots.forEach(BotDriver::tick);
            }
        }
    }

    /** Sends the steps that have waited long enough. Called once in each tick of the server. */
    void publish() {
        if (!batch.isEmpty() && (++batchAge >= BATCH_TICKS || race.isOver())) {
            flush();
        }
    }

    void move(Player player, Request.Move move) {
        lanes.get(players.indexOf(player)).add(move);
    }

    /** Lets a watcher follow the race from now on. */
    void admit(Player watcher) {
        flush();
        audience.add(watcher);
        show(watcher);
    }

    void dismiss(Player watcher) {
        audience.remove(watcher);
    }

    /** Sends the batch now. A whole state must never be followed by steps that it already holds. */
    void flush() {
        if (!batch.isEmpty()) {
            Player.tellAll(audience, new Notice.RaceUpdate(race.countdownTicks(), race.ticksLeft(), batch, order()));
            batch.clear();
            batchAge = 0;
        }
    }

    /** Drops the moves that a racer's lost connection left waiting, as the next starts from the state it is shown. */
    void interrupt(Player player) {
        lanes.get(players.indexOf(player)).clear();
        flush();
    }

    void leave(Player player) {
        audience.remove(player);
        interrupt(player);
        race.leave(players.indexOf(player));
        showAll();
    }

    void showAll() {
        audience.forEach(this::show);
    }

    void show(Player viewer) {
        List<Notice.Racer> racers = new ArrayList<>();
        for (int seat = 0; seat < players.size(); seat++) {
            Player player = players.get(seat);
            Racer racer = race.racer(seat);
            Cell cell = racer.cell();
            racers.add(new Notice.Racer(
                    player.id(),
                    player.name(),
                    cell.x(),
                    cell.y(),
                    racer.moves(),
                    lanes.get(seat).answeredSeq(),
                    racer.hasLeft()));
        }
        viewer.tell(new Notice.RaceState(
                id, players.indexOf(viewer), race.countdownTicks(), race.ticksLeft(), racers, order()));
    }

    private List<Integer> order() {
        return race.ranking().stream().map(Placing::racer).toList();
    }

    /** Tells whether the race has ended, or has neither a score to give nor anyone to see it. */
    boolean isOver() {
        return race.isOver() || (!isRated() && audience.isEmpty());
    }

    boolean isRated() {
        return bots.isEmpty();
    }

    /** Returns a result that changes no score. */
    Notice.RaceResult unratedResult() {
        List<Notice.Placing> placings = new ArrayList<>();
        for (Placing placing : race.ranking()) {
            Player player = players.get(placing.racer());
            placings.add(new Notice.Placing(
                    placing.racer(),
                    player.id(),
                    player.name(),
                    placing.place(),
                    placing.finished(),
                    0,
                    player.score()));
        }
        return new Notice.RaceResult(id, placings);
    }

    CompletableFuture<Notice.RaceResult> score(Scoreboard scoreboard) {
        return scoreboard.record(id, players.stream().map(Player::id).toList(), race.ranking());
    }
}
