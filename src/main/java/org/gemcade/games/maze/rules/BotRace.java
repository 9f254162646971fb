package org.gemcade.games.maze.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Event;
import org.gemcade.engine.Input;
import org.gemcade.engine.Rng;
import org.gemcade.engine.Steering;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Text;

/** A race of the player, in seat 0, against bots. */
public final class BotRace implements MazeRound {
    private final Race race;
    private final BotSkill skill;
    private final boolean marksPortals;
    private final Map<Cell, Cell> marked = new HashMap<>();

    /** By seat, the cell that each has last stepped onto. */
    private final Cell[] entered = new Cell[Race.MAX_RACERS];

    private final Rng rng;
    private final Steering steering = new Steering();
    private final Walker own = new Walker();
    private final List<Rival> rivals = new ArrayList<>();

    /** Starts the countdown. */
    public BotRace(int bots, BotSkill skill, boolean marksPortals, long seed) {
        this.skill = skill;
        this.marksPortals = marksPortals;
        race = new Race(bots + 1, seed);
        rng = new Rng(~seed);
        for (int seat = 1; seat <= bots; seat++) {
            rivals.add(new Rival(seat));
        }
    }

    @Override
    public void tick(List<Input> inputs, Consumer<Event> events) {
        int countdown = race.countdownTicks();
        race.tick();
        Commentary.countdown(countdown, race.countdownTicks()).ifPresent(events);
        steering.tick(inputs, 0);
        own.tick(landing -> {
            land(0);
            events.accept(landing);
        });
        if (own.isStanding() && race.mayStep(0)) {
            steering.choose(way -> Board.isOpen(own.cell(), way)).ifPresent(way -> step(0, own, way));
        }
        rivals.forEach(Rival::tick);
    }

    private void step(int seat, Walker walker, Direction direction) {
        if (race.step(seat, direction)) {
            walker.step(direction);
            entered[seat] = walker.cell();
            walker.leadTo(race.racer(seat).cell());
        }
    }

    /** Where a portal leads is there for all to see once someone has come out of it. */
    private void land(int seat) {
        Cell landing = race.racer(seat).cell();
        rivals.forEach(rival -> rival.bot.see(entered[seat], landing));
        if (seat == 0 && marksPortals) {
            marked.put(entered[seat], landing);
        }
    }

    @Override
    public Map<Cell, Cell> marked() {
        return Map.copyOf(marked);
    }

    @Override
    public int score(int player) {
        return Placing.STARTING_SCORE + (race.isOver() ? ownPlacing().points() : 0);
    }

    /** Waits for the last jump to land, so that the result never hides a finish. */
    @Override
    public Optional<Ending> ending() {
        return race.isOver() && own.isStanding() && rivals.stream().allMatch(rival -> rival.walker.isStanding())
                ? Optional.of(Commentary.ending(this))
                : Optional.empty();
    }

    @Override
    public Optional<Duration> timeLeft() {
        return Optional.of(Ticks.toDuration(race.ticksLeft()));
    }

    @Override
    public List<Entrant> entrants() {
        List<Entrant> entrants = new ArrayList<>();
        entrants.add(new Entrant(Text.of("maze.you"), race.racer(0), own));
        for (Rival rival : rivals) {
            entrants.add(new Entrant(Text.of("maze.bot." + rival.seat), race.racer(rival.seat), rival.walker));
        }
        return entrants;
    }

    @Override
    public int ownSeat() {
        return 0;
    }

    @Override
    public List<Placing> ranking() {
        return race.ranking();
    }

    @Override
    public int countdownTicks() {
        return race.countdownTicks();
    }

    @Override
    public boolean isScored() {
        return race.isOver();
    }

    /** A bot in its seat, walking at a person's pace. */
    private final class Rival {
        private final int seat;
        private final Bot bot = new Bot(rng.nextLong(), skill);
        private final Walker walker = new Walker();
        private int thoughtTicks = skill.thoughtTicks(rng);

        Rival(int seat) {
            this.seat = seat;
        }

        void tick() {
            walker.tick(landing -> {
                land(seat);
                thoughtTicks = skill.thoughtTicks(rng);
            });
            if (walker.isStanding() && race.mayStep(seat) && --thoughtTicks < 0) {
                step(seat, walker, bot.next(walker.cell()));
            }
        }
    }
}
