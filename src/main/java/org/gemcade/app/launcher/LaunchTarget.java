package org.gemcade.app.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.gemcade.Phrases;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.gems.OpenedLevels;
import org.gemcade.app.ui.BackgroundJobs;
import org.gemcade.engine.Game;
import org.gemcade.engine.Progress;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Setup;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Recipe;

/**
 * What the launcher is to show.
 *
 * @param replay a round of the game to play back first
 * @param warnings what the player should be told
 * @param source the file or folder that it was read from
 * @param pending the slow work that gives the real game, in place of which {@code game} is played if that is cancelled
 * @param continues whether a campaign opens where the player left off
 */
public record LaunchTarget(
        Game game,
        Optional<Replay> replay,
        List<Text> warnings,
        Optional<Path> source,
        Optional<Pending> pending,
        boolean continues) {
    static final String REPLAY_EXTENSION = "replay";

    private static final int HEAD_BYTES = 64;

    /**
     * Work that must not keep the window from showing.
     *
     * @param description a phrase's key, since the language is not settled until a window opens
     * @param loss the key of what the player is told if the work is cancelled, where they would not expect it
     */
    public record Pending(String description, BackgroundJobs.Work<Game> work, Optional<String> loss) {}

    /** Returns a game's start screen. */
    public static LaunchTarget of(Game game) {
        return new LaunchTarget(game, Optional.empty(), List.of(), Optional.empty(), Optional.empty(), false);
    }

    /** Returns a game's start screen or, in a campaign, that of the level where the player left off. */
    public static LaunchTarget continuing(Game game) {
        return new LaunchTarget(game, Optional.empty(), List.of(), Optional.empty(), Optional.empty(), true);
    }

    /** Returns the campaign where the player left off, with the reason why what they asked for did not open. */
    public static LaunchTarget failed(IOException fault) {
        return new LaunchTarget(
                new GemGame(),
                Optional.empty(),
                List.of(Text.of("launcher.notOpened", Phrases.explain(fault))),
                Optional.empty(),
                Optional.empty(),
                true);
    }

    /** Returns the gem level that {@code generate} prints for a seed alone, under the rules of a setup. */
    public static LaunchTarget generated(long seed, Setup rules) {
        Game standIn = new GemGame().withSetup(rules);
        Pending making = new Pending(
                "launcher.busy.making",
                (cancelled, progress) ->
                        Levels.generate(Recipe.of(seed), cancelled).map(level -> new GemGame(level).withSetup(rules)),
                Optional.empty());
        return new LaunchTarget(standIn, Optional.empty(), List.of(), Optional.empty(), Optional.of(making), false);
    }

    /**
     * Reads a replay as a replay, and anything else as {@link OpenedLevels}. Nothing is solved or replayed yet.
     *
     * @throws IOException with a message fit to show
     */
    public static LaunchTarget read(Path path, Catalog catalog) throws IOException {
        if (!Files.isDirectory(path) && isReplay(path)) {
            Replay replay = Replay.read(path);
            return new LaunchTarget(
                    catalog.gameOf(replay, path),
                    Optional.of(replay),
                    List.of(),
                    Optional.of(path),
                    Optional.empty(),
                    false);
        }
        OpenedLevels opened = OpenedLevels.read(path);
        Optional<Pending> pars = opened.game()
                .campaign()
                .map(unrated -> new Pending(
                        "launcher.busy.pars",
                        (cancelled, progress) ->
                                unrated.withPars(cancelled, progress).map(GemGame::new),
                        Optional.of("launcher.noPars")));
        Optional<Path> source = Optional.of(path).filter(Files::exists);
        return new LaunchTarget(opened.game(), Optional.empty(), opened.warnings(), source, pars, pars.isPresent());
    }

    /** A replay is known by its name or, whatever it is called, by its first line. */
    private static boolean isReplay(Path file) throws IOException {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith("." + REPLAY_EXTENSION)) {
            return true;
        }
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8);
            return Plain.lines(head).get(0).strip().startsWith("gemcade-replay");
        } catch (IOException e) {
            throw TextFiles.failure(file.toString(), e);
        }
    }

    /** Returns this target at the level where a player left off, if it continues and that can be told already. */
    LaunchTarget leftOff(Progress progress) {
        return continues && pending.isEmpty()
                ? new LaunchTarget(progress.leftOff(game), replay, warnings, source, pending, continues)
                : this;
    }

    /** Does the pending work, if there is any, and returns the target with its real game; empty once it is cancelled. */
    Optional<LaunchTarget> finish(BooleanSupplier cancelled, DoubleConsumer progress) throws IOException {
        if (pending.isEmpty()) {
            return Optional.of(this);
        }
        return pending.get()
                .work()
                .run(cancelled, progress)
                .map(real -> new LaunchTarget(real, replay, warnings, source, Optional.empty(), continues));
    }
}
