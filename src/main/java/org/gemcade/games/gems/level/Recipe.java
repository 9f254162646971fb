package org.gemcade.games.gems.level;

import java.time.LocalDate;
import java.util.Objects;
import org.gemcade.engine.Internal;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.BadValue;
import org.jspecify.annotations.Nullable;

/**
 * All that a generated level follows from: the same recipe gives the same level everywhere. Immutable.
 *
 * @since 0.2.0
 */
public final class Recipe {
    /** The fewest columns, and the fewest rows. */
    public static final int MIN_SIDE = 5;

    /** The most columns, and the most rows. */
    public static final int MAX_SIDE = 100;

    /** It goes up with any change, in the generator or the solver, that alters what a recipe gives. */
    static final int NEWEST_VERSION = 2;

    private static final int USUAL_WIDTH = 20;
    private static final int USUAL_HEIGHT = 15;

    private final int version;
    private final long seed;
    private final int width;
    private final int height;
    private final Difficulty difficulty;

    private Recipe(int version, long seed, int width, int height, Difficulty difficulty) {
        if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
            throw new BadValue(Text.of("error.size", MIN_SIDE, MAX_SIDE, width, height));
        }
        if (version < 1 || version > NEWEST_VERSION) {
            throw new BadValue(Text.of("error.generator", NEWEST_VERSION, version));
        }
        this.version = version;
        this.seed = seed;
        this.width = width;
        this.height = height;
        this.difficulty = Objects.requireNonNull(difficulty, "difficulty");
    }

    /** Returns the recipe for any seed's level of 20x15 cells and normal difficulty, by version 1 of the generator. */
    public static Recipe of(long seed) {
        return new Recipe(1, seed, USUAL_WIDTH, USUAL_HEIGHT, Difficulty.NORMAL);
    }

    /** Returns the recipe for the level of the day. Its seed is the date's digits, such as 20270131. */
    public static Recipe daily(LocalDate date) {
        return daily(date.getYear(), date.getMonthValue(), date.getDayOfMonth());
    }

    /**
     * Returns the recipe for the level of the day without {@code LocalDate}, which would enlarge the browser's script.
     *
     * @hidden
     */
    @Internal
    public static Recipe daily(int year, int month, int dayOfMonth) {
        return of((year * 100L + month) * 100 + dayOfMonth);
    }

    /**
     * Reads a {@linkplain #code() code} in any case, with any spaces and quotes.
     *
     * @throws IllegalArgumentException if it is no code, or one of a later version, with a message fit to show
     */
    public static Recipe fromCode(String code) {
        return ShareCode.read(code);
    }

    /**
     * Returns this recipe with other numbers of columns and rows.
     *
     * @throws IllegalArgumentException for a size out of range, with a message fit to show
     */
    public Recipe withSize(int width, int height) {
        return new Recipe(version, seed, width, height, difficulty);
    }

    /** Returns this recipe with another difficulty. */
    public Recipe withDifficulty(Difficulty difficulty) {
        return new Recipe(version, seed, width, height, difficulty);
    }

    /**
     * Returns this recipe for another version of the generator. Version 2 adds crates, plates, coloured keys, conveyors,
     * crumbling floor, turrets, the power crystal and looks.
     *
     * @throws IllegalArgumentException for any but 1 and 2, with a message fit to show
     */
    public Recipe withVersion(int version) {
        return new Recipe(version, seed, width, height, difficulty);
    }

    /** Returns the version of the generator. */
    public int version() {
        return version;
    }

    /** Returns the seed. */
    public long seed() {
        return seed;
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns the difficulty. */
    public Difficulty difficulty() {
        return difficulty;
    }

    /** Returns a short code to share the level by: the generator's version, the difficulty, the size and the seed. */
    public String code() {
        return ShareCode.write(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Recipe recipe && code().equals(recipe.code());
    }

    @Override
    public int hashCode() {
        return code().hashCode();
    }

    /** Returns {@link #code()}. */
    @Override
    public String toString() {
        return code();
    }
}
