package org.gemcade.online.client.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.gemcade.engine.Button;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Input;
import org.gemcade.engine.Ticks;
import org.gemcade.games.maze.rules.Placing;
import org.gemcade.games.maze.rules.Race;
import org.gemcade.games.maze.rules.Racer;
import org.gemcade.games.maze.rules.Walker;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;

/** A race of two behind a slow network, tick by tick. The client sits in seat 0; steps come back in batches of 50 ms. */
final class DistantRace {
    static final long SEED = 11;
    private static final int BATCH_TICKS = 3;
    private static final long TICK_NANOS = 16_666_667;

    private record Parcel(int due, Runnable delivery) {}

    final Race server = new Race(2, SEED);
    final OnlineRace client;
    final List<Request> sent = new ArrayList<>();
    private final Queue<Parcel> travelling = new ArrayDeque<>();
    private final List<Notice.Step> batch = new ArrayList<>();
    private final int delayTicks;
    private int now;
    private int seq;
    private int refusedSeq;

    /** The delay applies in each direction. */
    DistantRace(Duration delay) {
        delayTicks = Ticks.of(delay);
        Notice.RaceState start = state();
        for (int tick = 0; tick < delayTicks; tick++) {
            server.tick();
        }
        client = new OnlineRace(start, 1000, this::send, () -> now * TICK_NANOS);
        ticks(Race.COUNTDOWN_TICKS);
    }

    Notice.RaceState state() {
        List<Notice.Racer> racers = new ArrayList<>();
        for (Racer racer : server.racers()) {
            racers.add(new Notice.Racer(
                    racers.size(), "Racer", racer.cell().x(), racer.cell().y(), racer.moves(), seq, racer.hasLeft()));
        }
        return new Notice.RaceState(1, 0, server.countdownTicks(), server.ticksLeft(), racers, order());
    }

    private List<Integer> order() {
        return server.ranking().stream().map(Placing::racer).toList();
    }

    private void send(Request request) {
        sent.add(request);
        Request.Move move = (Request.Move) request;
        travelling.add(new Parcel(now + delayTicks, () -> {
            seq = move.seq();
            if (seq != refusedSeq) {
                server.step(0, move.direction());
            }
            report(0, move.direction());
        }));
    }

    void refuse(int moveSeq) {
        refusedSeq = moveSeq;
    }

    void stepRival(Direction direction) {
        assertThat(server.step(1, direction)).isTrue();
        report(1, direction);
    }

    private void report(int seat, Direction direction) {
        Racer racer = server.racer(seat);
        batch.add(new Notice.Step(
                seat, seq, direction, racer.cell().x(), racer.cell().y(), racer.moves()));
    }

    /** Breaks the connection, and loses all that was on its way. */
    void cut() {
        travelling.clear();
        batch.clear();
        client.interrupt();
    }

    void tick(Input... inputs) {
        now++;
        server.tick();
        while (!travelling.isEmpty() && travelling.peek().due() <= now) {
            travelling.remove().delivery().run();
        }
        if (now % BATCH_TICKS == 0 && !batch.isEmpty()) {
            Notice.RaceUpdate update = new Notice.RaceUpdate(0, server.ticksLeft(), List.copyOf(batch), order());
            travelling.add(new Parcel(now + delayTicks, () -> client.receive(update)));
            batch.clear();
        }
        client.tick(List.of(inputs), event -> {});
    }

    /** Lets time pass in which the client's panel gets no tick. */
    void stall(int ticks) {
        now += ticks;
    }

    void ticks(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            tick();
        }
    }

    void tap(Direction direction) {
        tick(new Input.Press(0, Button.towards(direction)), new Input.Release(0, Button.towards(direction)));
    }

    Walker walker(int seat) {
        return client.entrants().get(seat).walker();
    }
}
