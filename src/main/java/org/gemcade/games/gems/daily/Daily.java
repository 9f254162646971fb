package org.gemcade.games.gems.daily;

import java.util.function.Function;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.Game;
import org.gemcade.engine.Search;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.generator.Generator;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;

/** A day's level. Its own title is for files and score tables, which are in English. */
public record Daily(Day date, Level level) {
    /** The name under which a replay holds the date. It is no declared option, since nobody picks the day. */
    public static final String DATE = "date";

    /** Returns the search for the level of a day, counted from 1970-01-01. */
    public static Search<Daily> of(long day, Function<Level, Game> gameOn) {
        Day date = Day.of(day);
        Recipe recipe = Recipe.daily(date.year(), date.month(), date.dayOfMonth());
        Search<Level> generator = Generator.of(recipe, gameOn);
        return stopped -> generator
                .advance(stopped)
                .map(level ->
                        new Daily(date, level.withTitle("Daily level, " + date).generatedFrom(recipe)));
    }

    /**
     * Returns a recorded level with its recorded date, such as {@code 2027-01-31}.
     *
     * @throws FormatException if that is no date
     */
    public static Daily recorded(String date, Level level) {
        Day day = Day.parse(date).orElseThrow(() -> new FormatException(Text.of("error.day", DATE, Plain.quote(date))));
        return new Daily(day, level);
    }

    /** Returns what its start card is headed with. */
    public Text title() {
        return Text.of("gems.daily.title", date.dayOfMonth(), Text.of("gems.month." + date.month()), date.year());
    }
}
