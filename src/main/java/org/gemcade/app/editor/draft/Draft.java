package org.gemcade.app.editor.draft;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Ticks;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.level.Look;

/**
 * A board and its settings, which may not make a level yet. Immutable.
 *
 * @param settings only those that were given: the others follow the board, as they do in a level file
 * @param proof the replay of someone's win, or an empty string; it lapses when the board or a rule changes
 */
public record Draft(Board board, Map<LevelSetting, String> settings, String proof) {
    private static final int NEW_WIDTH = 20;
    private static final int NEW_HEIGHT = 15;

    public Draft {
        settings = Map.copyOf(settings);
    }

    public Draft(Board board, Map<LevelSetting, String> settings) {
        this(board, settings, "");
    }

    /** Returns a walled, empty room with a start and no random monsters. */
    public static Draft blank() {
        Board floor = Board.floor(NEW_WIDTH, NEW_HEIGHT);
        Region room = floor.whole();
        return new Draft(
                floor.painted(room.cells().filter(room::isOnEdge), Brush.WALL)
                        .painted(Stream.of(new Cell(2, 2)), Brush.START),
                Map.of(LevelSetting.MONSTERS, "0"));
    }

    /** Returns the draft of a level that uses the standard legend. One with no random monsters gets none by being drawn on. */
    public static Draft of(Level level) {
        Map<LevelSetting, String> settings = new HashMap<>(DraftText.parse(level.toText()).settings);
        if (level.monsters() == 0) {
            settings.put(LevelSetting.MONSTERS, "0");
        }
        // The legend also has the letters that the file named and has not used yet.
        return new Draft(
                new Board(level.plan().rows(), Letters.of(level.legend())),
                settings,
                level.proof().map(Replay::toText).orElse(""));
    }

    /** Returns a setting, or an empty string where it is left at its default. */
    public String get(LevelSetting field) {
        return settings.getOrDefault(field, "");
    }

    /**
     * Returns this draft with a setting; a blank value stands for the default.
     *
     * @throws FormatException if a level could not hold the value
     */
    public Draft with(LevelSetting field, String typed) {
        return with(field, typed, field::clean);
    }

    /** Returns the same, but leaves it to {@code check} to refuse a value in words of its own. */
    public Draft with(LevelSetting field, String typed, Consumer<String> check) {
        String value = typed.replace('\t', ' ').replace('\u00A0', ' ').strip();
        if (value.equals(get(field))) {
            return this;
        }
        Map<LevelSetting, String> changed = new HashMap<>(field.isRule() ? withoutPar() : settings);
        changed.remove(field);
        if (!value.isEmpty()) {
            check.accept(value);
            // Kept as it was typed, for the form to show.
            changed.put(field, field == LevelSetting.PAR ? Ticks.clock(duration(value)) : value);
        }
        return new Draft(board, changed, field.isRule() ? "" : proof);
    }

    /** Returns the place in which it is set. */
    public Look look() {
        return Stream.of(Look.values())
                .filter(look -> look.key().equalsIgnoreCase(get(LevelSetting.LOOK)))
                .findFirst()
                .orElse(Look.CELLAR);
    }

    /** Returns the oldest level format that can hold it. */
    public int format() {
        return board.needsFormat2() || settings.containsKey(LevelSetting.LOOK) || settings.containsKey(LevelSetting.TIP)
                ? 2
                : 1;
    }

    /** Returns this draft with another board. */
    public Draft with(Board changed) {
        return changed.equals(board) ? this : new Draft(changed, withoutPar());
    }

    /** Returns this draft with a recorded win. */
    public Draft withProof(String replay) {
        return new Draft(board, settings, replay);
    }

    /** The solver's par, in seconds, belongs to the board and rules that it was found for. A chosen one, as on a clock, stays. */
    private Map<LevelSetting, String> withoutPar() {
        return hasChosenPar() ? settings : only(field -> field != LevelSetting.PAR);
    }

    boolean hasChosenPar() {
        return get(LevelSetting.PAR).contains(":");
    }

    /** Returns the par that it states. */
    public Optional<Duration> par() {
        return Optional.of(get(LevelSetting.PAR)).filter(par -> !par.isEmpty()).map(Draft::duration);
    }

    private static Duration duration(String par) {
        return Duration.ofSeconds(Long.parseLong(LevelSetting.PAR.clean(par)));
    }

    /** Tells whether its par is left to the solver. A crate puzzle with no clock gets none. */
    public boolean wantsPar() {
        return par().isEmpty()
                && !(get(LevelSetting.TIME).equalsIgnoreCase(LevelSetting.NONE)
                        && board.count(stack -> stack.tile().wantsCrate()) > 0);
    }

    /** Returns just what decides whether it is known to be winnable. */
    public Draft rules() {
        return new Draft(board, only(LevelSetting::isRule), proof);
    }

    private Map<LevelSetting, String> only(Predicate<LevelSetting> wanted) {
        Map<LevelSetting, String> kept = new HashMap<>(settings);
        kept.keySet().removeIf(wanted.negate());
        return kept;
    }

    /** Returns what keeps it from being a level, if anything does. */
    public Optional<Gap> gap() {
        return Gap.in(board);
    }

    /**
     * Returns the level.
     *
     * @throws FormatException if there is a {@link #gap()}
     */
    public Level toLevel() {
        Level level = Level.parse(DraftText.of(this));
        return proof.isEmpty() ? level : level.withProof(Replay.parse(proof));
    }
}
