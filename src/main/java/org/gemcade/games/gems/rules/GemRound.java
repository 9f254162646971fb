package org.gemcade.games.gems.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.gemcade.engine.Button;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Event;
import org.gemcade.engine.Input;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Rewind;
import org.gemcade.engine.Round;
import org.gemcade.engine.Steering;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.world.Crates;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.World;
import org.jspecify.annotations.Nullable;

/** A round of the gem game: passes the players' keys to the world, and says how it ended. */
public final class GemRound implements Round {
    private final Level level;
    private final World world;
    private final List<Steering> steering = new ArrayList<>();
    private final Text winningWords;
    private final @Nullable Rewinder rewinder;
    private boolean helped;

    /** Unlike the world's clock, this goes on through a rewind. */
    private int ticksPlayed;

    /** Starts a round. {@code winningWords} is the headline when a lone player wins, who may have a rewind. */
    public GemRound(Level level, int players, long seed, Text winningWords, boolean rewinds) {
        this.level = level;
        this.winningWords = winningWords;
        world = Placement.of(level, players, seed);
        world.players().forEach(player -> steering.add(new Steering()));
        rewinder = rewinds && players == 1 ? new Rewinder(world, level.plan().movingParts()) : null;
    }

    /** Returns the world, to be read or copied only. */
    public World world() {
        return world;
    }

    /** Returns the level. */
    public Level level() {
        return level;
    }

    @Override
    public void tick(List<Input> inputs, Consumer<Event> events) {
        ticksPlayed++;
        if (steering.size() == 1 && inputs.contains(new Input.Press(0, Button.HINT))) {
            helped = true;
            events.accept(Event.of(Event.Kind.HINT));
        }
        if (rewinder != null) {
            rewinder.tick(inputs, events);
            return;
        }
        for (int player = 0; player < steering.size(); player++) {
            steering.get(player).tick(inputs, player);
        }
        world.tick((player, isOpen) -> steering.get(player.number()).choose(isOpen), events);
    }

    @Override
    public int score(int player) {
        return world.players().get(player).score();
    }

    @Override
    public OptionalInt lives(int player) {
        return OptionalInt.of(world.players().get(player).lives());
    }

    @Override
    public int livesLost() {
        return world.players().stream().mapToInt(Player::livesLost).sum();
    }

    @Override
    public Optional<Duration> timeLeft() {
        OptionalInt ticks = world.ticksLeft();
        return ticks.isPresent() ? Optional.of(Ticks.toDuration(ticks.getAsInt())) : Optional.empty();
    }

    @Override
    public int gemsLeft() {
        return world.gemsLeft();
    }

    @Override
    public int creaturesPerTick() {
        return world.players().size()
                + world.monsters().size()
                + level.plan().movingParts() * (1 + world.monsters().size());
    }

    @Override
    public boolean hadHelp() {
        return helped || (rewinder != null && rewinder.wasUsed());
    }

    @Override
    public Optional<Rewind> rewind() {
        return Optional.ofNullable(rewinder);
    }

    @Override
    public boolean isWaiting() {
        return rewinder != null && rewinder.isWaiting();
    }

    @Override
    public Optional<Ending> ending() {
        if (!world.isOver()) {
            return Optional.empty();
        }
        return Optional.of(steering.size() == 1 ? soloEnding() : duelEnding());
    }

    private Ending soloEnding() {
        if (!world.isWon()) {
            Crates crates = world.crates();
            Text done = gemsLeft() > 0
                    ? Text.of("gems.result.gems", level.gems() - gemsLeft(), level.gems())
                    : Text.of("gems.result.targets", crates.targets() - crates.targetsLeft(), crates.targets());
            return Ending.of(Outcome.LOST, Text.of("gems.lost"), reason(), done);
        }
        Ending won = Ending.of(Outcome.WON, winningWords, reason());
        if (level.isLeisurely()) {
            return won.withStars(hadHelp() ? 1 : Ending.MAX_STARS);
        }
        return level.par()
                .map(Par::new)
                .map(par -> won.withDetail(par.text()).withStars(par.stars(world.now(), hadHelp())))
                .orElse(won);
    }

    /** Gems left on the board lose the round for both, though the result still names who was ahead. */
    private Ending duelEnding() {
        Text scores = Text.of("gems.result.scores", score(0), score(1));
        if (score(0) == score(1)) {
            return !world.isWon()
                    ? Ending.of(Outcome.LOST, Text.of("gems.lost"), reason(), scores)
                    : Ending.of(Outcome.DRAW, Text.of("result.draw"), reason(), scores);
        }
        int leader = score(0) > score(1) ? 0 : 1;
        Ending ending = !world.isWon()
                ? Ending.of(
                        Outcome.LOST, Text.of("gems.lost"), reason(), Text.of("gems.result.ahead", leader + 1, scores))
                : Ending.of(Outcome.WON, Text.of("result.playerWins", leader + 1), reason(), scores);
        return ending.withWinner(leader);
    }

    private Text reason() {
        if (world.isWon()) {
            return Text.of(
                    world.crates().targets() == 0 ? "gems.reason.collected" : "gems.reason.solved",
                    Ticks.stopwatch(Ticks.toDuration(ticksPlayed)));
        }
        return Text.of(world.players().stream().allMatch(Player::isOut) ? "gems.reason.lives" : "gems.reason.time");
    }
}
