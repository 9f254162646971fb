package org.gemcade.engine;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a player has achieved: the levels won, with their stars and best times, the place reached in each campaign, and the
 * daily level's streak. A panel keeps it up to date, and a host stores it as text. Immutable.
 *
 * <p>A level is known by its board and its own settings, so it keeps its stars under another title, in another campaign,
 * and when a game sets other lives or another time limit.
 *
 * @since 0.2.0
 */
public final class Progress {
    /** Both are sorted, so that equal values give equal text. A campaign goes by the key of its first level. */
    private final Map<String, BestWin> wins;

    private final Map<String, Integer> places;
    private final Streak streak;

    Progress(Map<String, BestWin> wins, Map<String, Integer> places, Streak streak) {
        this.wins = wins;
        this.places = places;
        this.streak = streak;
    }

    /** Returns the progress of someone who has not played yet. */
    public static Progress empty() {
        return new Progress(Map.of(), Map.of(), Streak.NONE);
    }

    /**
     * Reads the text that {@link #toText()} gave. Blank text is no progress yet.
     *
     * @throws FormatException if the text is damaged or from a newer version
     */
    public static Progress parse(String text) {
        return ProgressText.read(text);
    }

    /** Returns the progress as text, which grows by about 40 characters for each level won. */
    public String toText() {
        return ProgressText.write(wins, places, streak);
    }

    /** Tells whether a game's level has been won, with help or without. */
    public boolean isWon(Game level) {
        return best(level).isPresent();
    }

    /** Returns the most stars earned on a game's level, from 0 to 3. */
    public int stars(Game level) {
        return best(level).map(BestWin::stars).orElse(0);
    }

    /** Returns the shortest time in which a game's level was won without help. */
    public Optional<Duration> bestTime(Game level) {
        return best(level).filter(win -> !win.helped()).flatMap(BestWin::time);
    }

    /**
     * Returns a campaign's game at the level where the player left off: the last one played, or after a win the next. Where
     * that is not known, it is the first one not won. A game with no campaign comes back as it is.
     */
    public Game leftOff(Game game) {
        LevelSeries series = game.series().orElse(null);
        if (series == null) {
            return game;
        }
        Integer place = places.isEmpty() ? null : places.get(series.key(1));
        int number = place != null && place <= series.size() ? place : firstNotWon(series);
        return number == series.current() ? game : series.game(number);
    }

    /** Returns the best of this and a later progress, such as another window's. The later one says where play left off. */
    public Progress merge(Progress later) {
        Map<String, BestWin> allWins = new TreeMap<>(wins);
        later.wins.forEach((key, win) -> allWins.merge(key, win, BestWin::merge));
        Map<String, Integer> allPlaces = new TreeMap<>(places);
        allPlaces.putAll(later.places);
        return new Progress(allWins, allPlaces, streak.merge(later.streak));
    }

    /**
     * Returns this progress with a win of the daily level, on a day as {@code LocalDate.toEpochDay()} counts it.
     *
     * @throws IllegalArgumentException if the day is more than 100,000 years away
     * @hidden
     */
    @Internal
    public Progress withDailyWin(long epochDay) {
        if (epochDay < -Streak.MAX_DAY || epochDay > Streak.MAX_DAY) {
            throw new IllegalArgumentException("There is no daily level for the day " + epochDay);
        }
        return new Progress(wins, places, streak.merge(new Streak(epochDay, 1)));
    }

    /** Returns on how many days in a row the daily level has been won, up to a day or the day before it; else 0. */
    public int streak(long epochDay) {
        return streak.on(epochDay);
    }

    /**
     * Returns this progress after a round. A win for two players counts, but sets no time.
     *
     * @hidden
     */
    @Internal
    public Progress after(Result result) {
        if (result.outcome() == Outcome.LOST) {
            return this;
        }
        Game game = result.game();
        int millis = game.players() == 1 ? (int) result.duration().toMillis() : 0;
        BestWin win = new BestWin(result.stars(), millis, millis > 0 && result.hadHelp());
        Progress won = game.progressKey()
                .map(key -> merge(new Progress(Map.of(key, win), Map.of(), Streak.NONE)))
                .orElse(this);
        Progress movedOn = game.series().map(won::past).orElse(won);
        return game.day().isPresent() ? movedOn.withDailyWin(game.day().getAsLong()) : movedOn;
    }

    /**
     * Returns this progress with a level as the place reached in its campaign.
     *
     * @hidden
     */
    @Internal
    public Progress at(LevelSeries series, int number) {
        return merge(new Progress(Map.of(), Map.of(series.key(1), number), Streak.NONE));
    }

    /**
     * Returns the best win of a campaign's level.
     *
     * @hidden
     */
    @Internal
    public Optional<BestWin> best(LevelSeries series, int number) {
        return wins.isEmpty() ? Optional.empty() : Optional.ofNullable(wins.get(series.key(number)));
    }

    /**
     * Returns the best win of a game's level.
     *
     * @hidden
     */
    @Internal
    public Optional<BestWin> best(Game level) {
        return wins.isEmpty() ? Optional.empty() : level.progressKey().map(wins::get);
    }

    private Progress past(LevelSeries series) {
        return at(series, series.current() < series.size() ? series.current() + 1 : firstNotWon(series));
    }

    /** Where all are won, it is the last. */
    private int firstNotWon(LevelSeries series) {
        int number = 1;
        while (number < series.size() && best(series, number).isPresent()) {
            number++;
        }
        return number;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        // A panel asks in every frame, and the maps answer at once for themselves.
        return other instanceof Progress progress
                && wins.equals(progress.wins)
                && places.equals(progress.places)
                && streak.equals(progress.streak);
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
