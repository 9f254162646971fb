package org.gemcade.games.gems.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gemcade.engine.Event;
import org.gemcade.engine.Navigator;
import org.gemcade.engine.Overview;
import org.gemcade.engine.Rewind;
import org.gemcade.engine.Searches;
import org.gemcade.engine.View;
import org.gemcade.engine.art.Badge;
import org.gemcade.engine.art.Effects;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Stat;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.rules.GemRound;
import org.gemcade.games.gems.rules.Par;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.World;

/** Draws a round of the gem game. Two players on a board that scrolls get half the screen each. */
public final class GemView implements View {
    private final GemRound round;
    private final World world;
    private final Art art;
    private final Briefing briefing;

    private final Inventory inventory;
    private final CreaturePainter creatures;
    private final CratePainter crates;
    private final MachinePainter machines;
    private final GemEffects flourishes;
    private final Hint hint;
    private final GemNavigator navigator;
    private final Effects effects = new Effects();
    private final List<Camera> cameras = new ArrayList<>();
    /** One for each camera. */
    private final List<Scenery> sceneries = new ArrayList<>();

    private final List<Minimap> minimaps = new ArrayList<>();
    private final Overview overview;
    private final DeadEndWatcher deadEnds;
    private final Optional<Par> par;
    private Optional<Box> spotlight = Optional.empty();

    /** Creates the view of a round, with a host's sprites by name. */
    public GemView(
            GemRound round,
            Text title,
            Optional<Text> tip,
            Optional<Text> credit,
            Map<String, Sprite> hostsOwn,
            Searches searches) {
        this.round = round;
        art = new Art(hostsOwn, round.level().look());
        world = round.world();

        creatures = new CreaturePainter(world, art);
        crates = new CratePainter(world, art);
        machines = new MachinePainter(world, art);
        flourishes = new GemEffects(world, art, effects);
        hint = new Hint(round, searches);
        navigator = new GemNavigator(world);
        CellPainter cells =
                new CellPainter(world, PairNumbers.of(round.level().plan().twins()), art);
        for (Player player : world.players()) {
            cameras.add(new Camera(world, player));
            sceneries.add(new Scenery(world, cells, machines));
            minimaps.add(new Minimap(world));
        }
        overview = new GemOverview(
                world, cameras.get(0), (surface, stage, grid) -> draw(surface, stage, grid, sceneries.get(0)));
        deadEnds = new DeadEndWatcher(round, searches);
        inventory = new Inventory(world, round.level().plan().cells(), art);
        par = round.level().par().filter(time -> cameras.size() == 1).map(Par::new);
        Briefing plain = brief(title, tip);
        Briefing brief = credit.map(plain::withCredit).orElse(plain);
        briefing = par.map(Par::text).map(brief::withChallenge).orElse(brief);
    }

    private Briefing brief(Text title, Optional<Text> tip) {
        Briefing plain = cameras.size() == 1
                ? Briefing.of(
                        title,
                        inventory.goal(),
                        Text.of(
                                round.rewind().isPresent() ? "gems.keys" : "gems.keys.noRewind",
                                Text.of("key.move"),
                                Text.of("key.pause"),
                                Text.of("key.hint"),
                                Text.of("key.undo"),
                                Text.of("key.restart")))
                : Briefing.of(
                        title,
                        inventory.goal(),
                        Text.of(
                                "gems.keys.two",
                                Text.of("key.move"),
                                Text.of("key.move2"),
                                Text.of("key.pause"),
                                Text.of("key.restart")));
        Briefing listed = plain.withLegend(inventory.legend());
        Briefing full = tip.map(listed::withTip).orElse(listed);
        return round.level().notice().map(full::withNotice).orElse(full);
    }

    @Override
    public Briefing briefing() {
        return briefing;
    }

    @Override
    public List<Stat> stats(List<Stat> usual) {
        List<Stat> stats = new ArrayList<>();
        for (Player player : world.players()) {
            Stat score = usual.get(2 * player.number());
            stats.add(cameras.size() == 1 ? score : Stat.of(art.player(player.number()), score.label(), score.value()));
            stats.add(usual.get(2 * player.number() + 1));
            inventory.addKeysHeld(stats, player);
        }
        inventory.addWorkLeft(stats, cameras.size() == 1 ? 1 : stats.size());
        par.ifPresent(times -> stats.add(times.stat(world.now(), round.hadHelp())));
        stats.addAll(usual.subList(2 * cameras.size(), usual.size()));
        return stats;
    }

    @Override
    public void react(Event event) {
        flourishes.start(event);
        if (event.kind() == Event.Kind.HINT) {
            hint.toggle();
        }
    }

    @Override
    public void tick() {
        effects.tick();
        flourishes.tick();
        creatures.tick();
        hint.tick();
        boolean rewinding = round.rewind()
                .filter(rewind -> rewind.flow() == Rewind.Flow.BACKWARDS)
                .isPresent();
        for (Camera camera : cameras) {
            camera.tick(rewinding);
        }
        deadEnds.tick();
    }

    @Override
    public Optional<Overview> overview() {
        return Optional.of(overview);
    }

    @Override
    public Optional<Text> deadEnd() {
        return deadEnds.cause();
    }

    @Override
    public Optional<Box> deadEndMark() {
        return deadEnds.mark();
    }

    @Override
    public Optional<Navigator> navigator() {
        return Optional.of(navigator);
    }

    @Override
    public Optional<Box> scrollingBoard() {
        return Optional.of(new Box(0, 0, world.width(), world.height()));
    }

    @Override
    public boolean isAnimating() {
        return effects.isAnimating()
                || flourishes.isAnimating()
                || (round.isWaiting() && cameras.get(0).isGliding());
    }

    @Override
    public Optional<Box> spotlight() {
        return spotlight;
    }

    @Override
    public void draw(Surface surface, Stage stage) {
        Box area = stage.area();
        int views = cameras.get(0).showsAll(stage) ? 1 : cameras.size();
        int gap = stage.em(0.5);
        int width = (area.width() - gap * (views - 1)) / views;
        // Player two, whose keys are on the left, gets the left half.
        for (int view = 0; view < views; view++) {
            Box part = new Box(area.x() + view * (width + gap), area.y(), width, area.height());
            Camera camera = cameras.get(views - 1 - view);
            Grid grid = camera.grid(stage.withArea(part));
            draw(surface, stage.withArea(part), effects.shaken(grid, stage), sceneries.get(view));
            if (!camera.showsAll(stage.withArea(part)) && !world.isOver()) {
                minimaps.get(view).draw(surface, stage.withArea(part), grid);
            }
            if (view == views - 1) {
                navigator.show(part, grid);
            }
        }
        surface.clip(area);
        hint.message().ifPresent(message -> Badge.draw(surface, stage, message, area.y() + stage.em(1.4)));
    }

    private void draw(Surface surface, Stage stage, Grid grid, Scenery scenery) {
        int rim = Math.max(1, stage.em(0.12));
        surface.clip(stage.area().inset(-rim));
        surface.rect(grid.bounds().intersection(stage.area()).inset(-rim), rim, art.rim());
        surface.clip(stage.area());
        scenery.draw(surface, stage, grid);
        navigator.draw(surface, stage.area(), grid);
        hint.drawSteps(surface, grid);
        flourishes.drawGround(surface, stage, grid);
        crates.draw(surface, grid);
        creatures.draw(surface, stage, grid);
        machines.drawBolts(surface, grid);
        deadEnds.drawMark(surface, grid);
        effects.draw(surface, stage, grid);
        spotlight = Optional.of(grid.box(world.players().get(0).cell()));
    }
}
