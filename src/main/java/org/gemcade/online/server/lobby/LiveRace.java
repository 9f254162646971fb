package org.gemcade.online.server.lobby;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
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

    /** Moves that a network has bunched wait for their turn, so that a client's prediction stays true. */
    private static final int MAX_WAITING_MOVES = 8;

    private final long id = Secrets.id();
    private final Race race;
    private final List<Player> players;
    private final List<Player> audience;
    private final List<Queue<Request.Move>> waiting = new ArrayList<>();
    private final int[] lastSeq;
    private final List<Notice.Step> batch = new ArrayList<>();
    private final long startNanos;
    private long ticks;
    private int batchAge;

    LiveRace(List<Player> players, long nowNanos) {
        this.players = List.copyOf(players);
        audience = new ArrayList<>(players);
        race = new Race(players.size(), Secrets.seed());
        lastSeq = new int[players.size()];
        startNanos = nowNanos;
        for (int seat = 0; seat < players.size(); seat++) {
            waiting.add(new ArrayDeque<>());
        }
    }

    /** Lets the race catch up with the clock. */
    void advance(long nowNanos) {
        long due = TimeUnit.NANOSECONDS.toSeconds((nowNanos - startNanos) * Ticks.PER_SECOND);
        for (; ticks < due && !race.isOver(); ticks++) {
            race.tick();
            for (int seat = 0; seat < players.size(); seat++) {
                takeTurns(seat);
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
        int seat = players.indexOf(player);
        Queue<Request.Move> moves = waiting.get(seat);
        moves.add(move);
        takeTurns(seat);
        if (moves.size() > MAX_WAITING_MOVES) {
            report(seat, moves.remove());
        }
    }

    private void takeTurns(int seat) {
        Queue<Request.Move> moves = waiting.get(seat);
        while (!moves.isEmpty() && !isAheadOfPace(seat)) {
            Request.Move move = moves.remove();
            race.step(seat, move.direction());
            report(seat, move);
        }
    }

    private boolean isAheadOfPace(int seat) {
        return !race.mayStep(seat)
                && race.countdownTicks() == 0
                && race.racer(seat).isRacing();
    }

    private void report(int seat, Request.Move move) {
        Racer racer = race.racer(seat);
        lastSeq[seat] = move.seq();
        batch.add(new Notice.Step(
                seat,
                move.seq(),
                move.direction(),
                racer.cell().x(),
                racer.cell().y(),
                racer.moves()));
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
        waiting.get(players.indexOf(player)).clear();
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
                    player.id(), player.name(), cell.x(), cell.y(), racer.moves(), lastSeq[seat], racer.hasLeft()));
        }
        viewer.tell(new Notice.RaceState(
                id, players.indexOf(viewer), race.countdownTicks(), race.ticksLeft(), racers, order()));
    }

    private List<Integer> order() {
        return race.ranking().stream().map(Placing::racer).toList();
    }

    boolean isOver() {
        return race.isOver();
    }

    CompletableFuture<Notice.RaceResult> score(Scoreboard scoreboard) {
        return scoreboard.record(id, players.stream().map(Player::id).toList(), race.ranking());
    }
}
