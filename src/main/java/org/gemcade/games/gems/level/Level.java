package org.gemcade.games.gems.level;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import org.gemcade.engine.Cell;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.Internal;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Errors;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.games.gems.world.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A board of the gem game as it is at the start, with its settings. Immutable. Two levels are equal when they mean the
 * same. The {@code with} methods throw {@link IllegalArgumentException} for a value that a level file could not hold.
 */
public final class Level {
    /** The most columns, and the most rows. */
    public static final int MAX_SIDE = 512;

    /** The most lives at the start. */
    public static final int MAX_LIVES = 99;

    private static final int DEFAULT_LIVES = 3;
    private static final int BASE_SECONDS = 30;
    private static final int SECONDS_PER_GEM = 3;
    private static final int SECONDS_PER_TARGET = 60;
    private static final int FLOOR_CELLS_PER_MONSTER = 40;
    private static final int RANDOM_WIDTH = 20;
    private static final int RANDOM_HEIGHT = 15;

    /** Something that the player should know, as a message and as a sentence for the start screen. */
    record Warning(Text message, Text notice) {}

    /** The file that a level was read from, what reading it brought up, and a win that came with it. None is part of its meaning. */
    record Origin(String name, Optional<Path> file, List<Warning> warnings, Optional<Replay> proof) {
        static final Origin UNKNOWN = warningOf(List.of());

        static Origin warningOf(List<Warning> warnings) {
            return new Origin("", Optional.empty(), warnings, Optional.empty());
        }
    }

    private final Plan plan;
    private final Map<LevelSetting, String> settings;
    private final Origin origin;
    private final @Nullable Recipe recipe;

    Level(Plan plan, Map<LevelSetting, String> settings, Origin origin) {
        this(plan, settings, origin, null);
    }

    private Level(Plan plan, Map<LevelSetting, String> settings, Origin origin, @Nullable Recipe recipe) {
        this.recipe = recipe;
        this.plan = plan;
        this.settings = settings;
        this.origin = origin;
    }

    /**
     * Reads a level from its text, or from its {@linkplain #toShortText short text}.
     *
     * @throws FormatException if the text is no level; the message names the line, the column and the cause
     */
    public static Level parse(String text) {
        return parse(text, Legend.standard());
    }

    /** Reads a level that may use a host's own letters. */
    public static Level parse(String text, Legend legend) {
        return LevelReader.read(text, legend).orElseThrow(() -> new FormatException(Text.of("error.emptyLevel")));
    }

    /**
     * Reads a UTF-8 level file.
     *
     * @throws IOException if it cannot be read or is no level, with a message fit to show
     */
    public static Level read(Path file) throws IOException {
        return read(file, Legend.standard());
    }

    /** Reads a level file that may use a host's own letters. */
    public static Level read(Path file, Legend legend) throws IOException {
        return TextFiles.read(file, LevelSetting.MAX_MEGABYTES, text -> parse(text, legend))
                .namedAfter(file);
    }

    /** Reads a level from a host's own jar, named as for {@code anchor.getResource(name)}. */
    public static Level readResource(Class<?> anchor, String name) throws IOException {
        return readResource(anchor, name, Legend.standard());
    }

    /** Reads a level from a host's own jar that may use the host's own letters. */
    public static Level readResource(Class<?> anchor, String name, Legend legend) throws IOException {
        return TextFiles.read(anchor, name, LevelSetting.MAX_MEGABYTES, text -> parse(text, legend));
    }

    /**
     * Reads a level file, or gives a random level if it is missing or empty. The start screen and {@link #warnings()}
     * then say why.
     *
     * @throws IOException if the file holds something, and that cannot be read as a level
     */
    public static Level readOrRandom(Path file) throws IOException {
        boolean missing = Files.notExists(file);
        Optional<Level> read = missing
                ? Optional.empty()
                : TextFiles.read(file, LevelSetting.MAX_MEGABYTES, text -> LevelReader.read(text, Legend.standard()));
        return read.map(level -> level.namedAfter(file)).orElseGet(() -> {
            String name = Plain.printable(String.valueOf(file.getFileName()));
            Level random = random(ThreadLocalRandom.current().nextInt(1_000_000));
            Warning why = new Warning(
                    Text.of(missing ? "error.missing" : "error.empty", name),
                    Text.of(missing ? "gems.notice.missing" : "gems.notice.empty", name));
            return new Level(random.plan, random.settings, Origin.warningOf(List.of(why)));
        });
    }

    /** Returns the 20x15 level that belongs to a seed: about 15% walls, and reachable gems on about 10% of the floor. */
    public static Level random(long seed) {
        return random(seed, RANDOM_WIDTH, RANDOM_HEIGHT);
    }

    /** Returns a random level of a given size, from 3x3 to 512x512. */
    public static Level random(long seed, int width, int height) {
        if (Math.min(width, height) < 3 || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException("A random level is from 3x3 to " + MAX_SIDE + "x" + MAX_SIDE
                    + " cells, not " + width + "x" + height);
        }
        return new Level(
                        new Plan(Scatter.rows(seed, width, height), Legend.standard(), Cell::text),
                        Map.of(),
                        Origin.UNKNOWN)
                .withSeed(seed);
    }

    /** Writes the level's clean form to a file, as {@link Replay#write} does. */
    public void write(Path file) throws IOException {
        TextFiles.write(file, toText());
    }

    /** Returns the clean form: the oldest format that can hold it, the settings that differ from their defaults, and the grid. */
    public String toText() {
        boolean isNew = plan.needsFormat2() || look() != Look.CELLAR || !tip().isEmpty();
        StringBuilder text = new StringBuilder(LevelSetting.FORMAT.key() + ": " + (isNew ? 2 : 1) + "\n");
        for (LevelSetting setting : LevelSetting.values()) {
            if (setting != LevelSetting.FORMAT && !get(setting).equals(byDefault(setting))) {
                text.append(setting.key()).append(": ").append(get(setting)).append('\n');
            }
        }
        plan.lines().forEach(row -> text.append(row).append('\n'));
        return text.toString();
    }

    /**
     * Returns the clean form packed into one word, for a message or a link. {@link #parse} reads it.
     *
     * @since 0.2.0
     */
    public String toShortText() {
        return ShortText.of(toText());
    }

    /** Returns the number of columns. */
    public int width() {
        return plan.width();
    }

    /** Returns the number of rows. */
    public int height() {
        return plan.height();
    }

    /**
     * Returns the clean letter of a cell, such as {@code x} for a wall, {@code o} for floor and {@code p} for the start.
     * Monsters that are placed at random are in no cell.
     *
     * @throws IllegalArgumentException if the cell is off the board
     * @since 0.2.0
     */
    public char letterAt(Cell cell) {
        if (cell.x() < 0 || cell.y() < 0 || cell.x() >= width() || cell.y() >= height()) {
            throw new IllegalArgumentException("A level of " + width() + "x" + height() + " cells has no " + cell);
        }
        return plan.letter(cell);
    }

    /**
     * Returns the tile, item or monster that a cell's {@linkplain #letterAt letter} stands for: of a stack, the uppermost. A start is the ground that it is on.
     *
     * @throws IllegalArgumentException if the cell is off the board
     * @since 0.2.0
     */
    public Kind kindAt(Cell cell) {
        return legend().kind(letterAt(cell)).orElseThrow();
    }

    /** Returns the number of gems. */
    public int gems() {
        return plan.gems();
    }

    /** Returns the title, or an empty string. */
    public String title() {
        return get(LevelSetting.TITLE);
    }

    /** Returns what to call it: its title, else the name of the file that it was read from, else an empty string. */
    public String name() {
        return title().isEmpty() ? origin.name() : title();
    }

    /** Returns the author, or an empty string. */
    public String author() {
        return get(LevelSetting.AUTHOR);
    }

    /**
     * Returns the place in which it is set.
     *
     * @hidden
     */
    @Internal
    public Look look() {
        return Look.valueOf(get(LevelSetting.LOOK).toUpperCase(Locale.ROOT));
    }

    /**
     * Returns its line of instruction, or an empty string.
     *
     * @hidden
     */
    @Internal
    public String tip() {
        return get(LevelSetting.TIP);
    }

    /** Returns the lives at the start: 3 by default. */
    public int lives() {
        return Integer.parseInt(get(LevelSetting.LIVES));
    }

    /** Returns the time limit, or empty for none: by default 30 seconds, 3 for each gem and 60 for each target. */
    public Optional<Duration> timeLimit() {
        return duration(LevelSetting.TIME);
    }

    /** Returns the time against which stars are earned, if the level has one. */
    public Optional<Duration> par() {
        return duration(LevelSetting.PAR);
    }

    /**
     * Tells whether it is a crate puzzle to think about, with neither a time limit nor a par.
     *
     * @hidden
     */
    @Internal
    public boolean isLeisurely() {
        return plan.targets() > 0 && timeLimit().isEmpty() && par().isEmpty();
    }

    /** Returns how many patrollers are placed at random, besides the monsters in the grid. */
    public int monsters() {
        return Integer.parseInt(get(LevelSetting.MONSTERS));
    }

    /** Returns the seed that places them: 0 by default. */
    public long seed() {
        return Long.parseLong(get(LevelSetting.SEED));
    }

    /** Returns the letters that this level was read with, and those that it adds. */
    public Legend legend() {
        return plan.legend();
    }

    /** Returns what a player should be told before playing, such as a gem that is walled in. */
    public List<String> warnings() {
        return Errors.inEnglish(warningTexts());
    }

    /**
     * Returns {@link #warnings()} as words to translate, by the phrases of any game.
     *
     * @since 0.2.0
     */
    public List<Text> warningTexts() {
        return findWarnings().stream().map(Warning::message).collect(Collectors.toList());
    }

    /** Returns this level with a title. */
    public Level withTitle(String title) {
        return with(LevelSetting.TITLE, title);
    }

    /** Returns this level with an author. */
    public Level withAuthor(String author) {
        return with(LevelSetting.AUTHOR, author);
    }

    /**
     * Returns this level in a look.
     *
     * @hidden
     */
    @Internal
    public Level withLook(Look look) {
        return with(LevelSetting.LOOK, look.key());
    }

    /** Returns this level with 1 to 99 lives. */
    public Level withLives(int lives) {
        return with(LevelSetting.LIVES, lives);
    }

    /** Returns this level with a time limit, rounded up to whole seconds. */
    public Level withTimeLimit(Duration limit) {
        return with(LevelSetting.TIME, Ticks.shownSeconds(limit));
    }

    /** Returns this level with no time limit. */
    public Level withoutTimeLimit() {
        return with(LevelSetting.TIME, LevelSetting.NONE);
    }

    /** Returns this level with a par, rounded up to whole seconds. */
    public Level withPar(Duration par) {
        return with(LevelSetting.PAR, Ticks.shownSeconds(par));
    }

    /** Returns this level with a number of random patrollers. */
    public Level withMonsters(int monsters) {
        return with(LevelSetting.MONSTERS, monsters);
    }

    /** Returns this level with a seed. */
    public Level withSeed(long seed) {
        return with(LevelSetting.SEED, seed);
    }

    /**
     * Returns this level as the one that a recipe gives.
     *
     * @hidden
     */
    @Internal
    public Level generatedFrom(Recipe recipe) {
        return new Level(plan, settings, origin, recipe);
    }

    /**
     * Returns the recipe, and so the share code, of a level as it was generated. A changed or parsed copy has none.
     *
     * @since 0.2.0
     */
    public Optional<Recipe> recipe() {
        return Optional.ofNullable(recipe);
    }

    /**
     * Returns the file that it was read from, as an absolute path.
     *
     * @since 0.2.0
     */
    public Optional<Path> file() {
        return origin.file();
    }

    /**
     * Returns the grid, for the rules to build a world from.
     *
     * @hidden
     */
    @Internal
    public Plan plan() {
        return plan;
    }

    /**
     * Returns the first warning, as the start screen shows it.
     *
     * @hidden
     */
    @Internal
    public Optional<Text> notice() {
        return findWarnings().stream().map(Warning::notice).findFirst();
    }

    private List<Warning> findWarnings() {
        List<Warning> warnings = new ArrayList<>(origin.warnings());
        plan.walledInGems().stream()
                .findFirst()
                .ifPresent(gem -> warnings.add(new Warning(
                        Text.of("error.walledIn", gem.text()),
                        Text.of("gems.notice.walledIn", gem.y() + 1, gem.x() + 1))));
        return warnings;
    }

    /**
     * Returns this level with someone's win, which {@code Levels.check} tries before it searches.
     *
     * @hidden
     */
    @Internal
    public Level withProof(Replay win) {
        return new Level(plan, settings, new Origin(origin.name(), origin.file(), origin.warnings(), Optional.of(win)));
    }

    /**
     * Returns the win that it was given, which may not hold.
     *
     * @hidden
     */
    @Internal
    public Optional<Replay> proof() {
        return origin.proof();
    }

    /**
     * Returns this level as read from a file of some name, which may be on disk.
     *
     * @hidden
     */
    @Internal
    public Level namedAfter(String fileName, Optional<Path> file) {
        String name = Plain.printable(fileName.replaceFirst("(?i)\\.(txt|csv|tsv)$", ""));
        Optional<Path> place = file.map(path -> path.toAbsolutePath().normalize());
        return new Level(plan, settings, new Origin(name, place, origin.warnings(), origin.proof()));
    }

    private Level namedAfter(Path file) {
        return namedAfter(String.valueOf(file.getFileName()), Optional.of(file));
    }

    private Level with(LevelSetting setting, Object value) {
        Map<LevelSetting, String> changed = new EnumMap<>(LevelSetting.class);
        changed.putAll(settings);
        changed.put(setting, setting.clean(value.toString()));
        return new Level(plan, changed, origin);
    }

    private String get(LevelSetting setting) {
        return settings.getOrDefault(setting, byDefault(setting));
    }

    private String byDefault(LevelSetting setting) {
        return String.valueOf(
                switch (setting) {
                    case FORMAT -> LevelSetting.CURRENT_FORMAT;
                    case TITLE, AUTHOR, TIP -> "";
                    case LOOK -> Look.CELLAR.key();
                    case LIVES -> DEFAULT_LIVES;
                    case TIME -> BASE_SECONDS + SECONDS_PER_GEM * gems() + SECONDS_PER_TARGET * plan.targets();
                    case PAR -> LevelSetting.NONE;
                    case MONSTERS -> plan.isBasic() ? plan.floorCells() / FLOOR_CELLS_PER_MONSTER : 0;
                    case SEED -> 0;
                });
    }

    private Optional<Duration> duration(LevelSetting setting) {
        return get(setting).equals(LevelSetting.NONE)
                ? Optional.empty()
                : Optional.of(Duration.ofSeconds(Long.parseLong(get(setting))));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Level level
                && legend().base().equals(level.legend().base())
                && toText().equals(level.toText());
    }

    @Override
    public int hashCode() {
        return toText().hashCode();
    }

    /** Returns {@link #toText()}. */
    @Override
    public String toString() {
        return toText();
    }
}
