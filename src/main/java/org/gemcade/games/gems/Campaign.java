package org.gemcade.games.gems;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.gemcade.engine.Internal;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.BadValue;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.games.gems.level.Legend;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Verdict;
import org.gemcade.games.gems.pack.Pack;
import org.gemcade.games.gems.pack.PackFiles;
import org.gemcade.games.gems.pack.PackIndex;
import org.jspecify.annotations.Nullable;

/**
 * Levels in the order that they are played. Immutable.
 *
 * <p>A <em>pack</em> is a folder or a zip of level files. Its {@code pack.ini} gives a title, an author, the order and
 * worlds. Without one, the {@code .txt}, {@code .csv} and {@code .tsv} files, and those with no extension, but no README
 * or licence, play in the order of their names, with {@code 2} before {@code 10}.
 */
public final class Campaign {
    private static final Pack NO_PACK = new Pack(PackIndex.NONE, List.of(), List.of());

    private final int size;
    private final IntFunction<Level> levels;
    private final Pack pack;
    private final Optional<Path> source;

    /** Filled as they are asked for. Threads that race here only do the same work twice. */
    private final @Nullable Level[] read;

    private final @Nullable String[] keys;
    private final @Nullable Text[] titles;

    private Campaign(int size, IntFunction<Level> levels, Pack pack, Optional<Path> source) {
        if (size < 1 || size > PackIndex.MAX_LEVELS) {
            throw new BadValue(Pack.sizeRefusal(size));
        }
        this.size = size;
        this.levels = levels;
        this.pack = pack;
        this.source = source;
        read = new Level[size];
        keys = new String[size];
        titles = new Text[size];
    }

    /** Returns the built-in campaign. Each level is read from the jar when it is first asked for. */
    public static Campaign standard() {
        List<String> names = builtInFiles();
        IntFunction<Level> levels = index -> bundled("levels/" + names.get(index), Level::parse);
        return new Campaign(names.size(), levels, NO_PACK, Optional.empty());
    }

    /** Tells whether a level is the built-in one whose file is named so after its number. */
    static boolean isBuiltIn(Level level, String name) {
        return builtInFiles().stream()
                .filter(file -> file.substring(file.indexOf('-') + 1).equals(name + ".txt"))
                .anyMatch(file -> bundled("levels/" + file, Level::parse).equals(level));
    }

    private static List<String> builtInFiles() {
        return bundled("campaign.txt", text -> List.of(text.strip().split("\\s+")));
    }

    private static <T> T bundled(String name, Function<String, T> parser) {
        try {
            return TextFiles.read(Campaign.class, name, 1, parser);
        } catch (IOException e) {
            throw new UncheckedIOException("The Gemcade jar is damaged", e);
        }
    }

    /**
     * Returns a campaign of some levels. For each that has no {@linkplain Level#par() par}, the solver looks for one, so
     * that stars can be earned; that takes milliseconds for most levels, but up to seconds for a huge or hopeless one.
     *
     * @throws IllegalArgumentException if there are none, or more than 1000
     */
    public static Campaign of(List<Level> levels) {
        return new Campaign(levels.size(), List.copyOf(levels)::get, NO_PACK, Optional.empty()).rated();
    }

    /**
     * Returns a pack's levels as they are, with the file or folder that they came from.
     *
     * @hidden
     */
    @Internal
    public static Campaign unrated(Pack pack, Optional<Path> source) {
        return new Campaign(pack.levels().size(), pack.levels()::get, pack, source);
    }

    /**
     * Tells whether a path is meant as a pack: it is a folder, a {@code pack.ini} or a {@code .zip}.
     *
     * @since 0.2.0
     */
    public static boolean isPack(Path path) {
        String name = String.valueOf(path.getFileName());
        return Files.isDirectory(path)
                || PackFiles.isIndex(name)
                || name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /**
     * Reads a pack from a folder or a zip. It takes as long as {@link #of}.
     *
     * @throws IOException if it has no levels, or one is no level, with a message fit to show
     */
    public static Campaign read(Path pack) throws IOException {
        return read(pack, Legend.standard());
    }

    /**
     * Reads a pack whose levels may use a host's own letters.
     *
     * @since 0.2.0
     */
    public static Campaign read(Path pack, Legend legend) throws IOException {
        return readUnrated(pack, legend).rated();
    }

    /**
     * Reads a pack from a stream of a zip, which it leaves open.
     *
     * @since 0.2.0
     */
    public static Campaign read(InputStream zip, Legend legend) throws IOException {
        return unrated(Pack.read(PackFiles.zip(zip), legend), Optional.empty()).rated();
    }

    /**
     * Reads a pack from a host's own jar: a zip, or a folder's {@code pack.ini}, named as for {@code anchor.getResource(name)}.
     *
     * @since 0.2.0
     */
    public static Campaign readResource(Class<?> anchor, String name, Legend legend) throws IOException {
        return unrated(Pack.read(PackFiles.resource(anchor, name), legend), Optional.empty())
                .rated();
    }

    /**
     * Reads a pack as {@link #read(Path)} does, but at once: levels get no pars until {@link #withPars}.
     *
     * @since 0.2.0
     */
    public static Campaign readUnrated(Path pack) throws IOException {
        return readUnrated(pack, Legend.standard());
    }

    private static Campaign readUnrated(Path pack, Legend legend) throws IOException {
        Path home = PackFiles.home(pack).toAbsolutePath().normalize();
        return unrated(Pack.read(PackFiles.open(pack), legend), Optional.of(home));
    }

    private Campaign rated() {
        return withPars(() -> false, share -> {}).orElseThrow();
    }

    /**
     * Returns this campaign with the solver's par on each level that has none, or empty once {@code stopped} is true.
     * {@code progress} hears how much is done, from 0 to 1. A level with targets and no time limit gets none, as its
     * stars do not depend on time.
     *
     * @since 0.2.0
     */
    public Optional<Campaign> withPars(BooleanSupplier stopped, DoubleConsumer progress) {
        List<Level> rated = new ArrayList<>();
        for (int index = 0; index < size && !stopped.getAsBoolean(); index++) {
            Level level = levels.apply(index);
            int done = index;
            Optional<Duration> par = level.par().isPresent() || level.isLeisurely()
                    ? Optional.empty()
                    : Levels.check(level, stopped, share -> progress.accept((done + share) / size))
                            .flatMap(Verdict::par);
            rated.add(par.map(level::withPar).orElse(level));
        }
        return stopped.getAsBoolean() ? Optional.empty() : Optional.of(new Campaign(size, rated::get, pack, source));
    }

    /**
     * Returns its pack's title, or an empty string.
     *
     * @since 0.2.0
     */
    public String title() {
        return pack.index().title();
    }

    /**
     * Returns its pack's author, or an empty string.
     *
     * @since 0.2.0
     */
    public String author() {
        return pack.index().author();
    }

    /**
     * Returns the folder or file that it was read from, as an absolute path.
     *
     * @since 0.2.0
     */
    public Optional<Path> source() {
        return source;
    }

    /**
     * Returns what its pack holds and does not play, such as a level that is not listed.
     *
     * @since 0.2.0
     */
    public List<Text> warningTexts() {
        return pack.warnings();
    }

    /** Returns the name that its pack gives a level's world, or else the pack's title, or else an empty string. */
    String world(int number) {
        List<PackIndex.Entry> entries = pack.index().entries();
        String own = entries.isEmpty() ? "" : entries.get(number - 1).world();
        return own.isEmpty() ? title() : own;
    }

    /** Returns the number of levels. */
    public int size() {
        return size;
    }

    /**
     * Returns a level, counted from 1.
     *
     * @throws IllegalArgumentException if there is no such level
     */
    public Level level(int number) {
        if (number < 1 || number > size) {
            throw new IllegalArgumentException("The campaign has levels 1 to " + size + ", not " + number);
        }
        Level level = read[number - 1];
        if (level == null) {
            level = levels.apply(number - 1);
            read[number - 1] = level;
        }
        return level;
    }

    /** Returns a level's title as the map shows it, which is its number if it has none. */
    Text levelTitle(int number) {
        Level level = level(number);
        Text title = titles[number - 1];
        if (title == null) {
            title = LevelWords.title(level).orElse(Text.of("gems.untitled", number));
            titles[number - 1] = title;
        }
        return title;
    }

    /** Returns the word under which a level's wins are kept. */
    String key(int number) {
        String key = keys[number - 1];
        if (key == null) {
            key = GemGame.progressKeyOf(level(number));
            keys[number - 1] = key;
        }
        return key;
    }
}
