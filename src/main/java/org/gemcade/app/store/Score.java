package org.gemcade.app.store;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.Map;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.io.Plain;

/**
 * A line of a high-score table.
 *
 * @param id names its files
 */
public record Score(String id, ScoreTable table, String name, int points, Duration time, Instant date) {
    /** The longest name that is kept. */
    public static final int MAX_NAME_CHARS = 24;

    /** More points first, then the quicker, then whoever did it first. */
    static final Comparator<Score> BEST_FIRST = Comparator.comparingInt(Score::points)
            .reversed()
            .thenComparing(Score::time)
            .thenComparing(Score::date)
            .thenComparing(Score::id);

    /** Makes the name one printable line. */
    public Score {
        name = Plain.printable(name.replaceAll("\\s+", " ").strip());
        name = name.substring(
                0, name.offsetByCodePoints(0, Math.min(MAX_NAME_CHARS, name.codePointCount(0, name.length()))));
    }

    /** Returns the time with tenths, since that is what parts two wins of one level. */
    public String clock() {
        return Ticks.stopwatch(time);
    }

    /** Returns the day in the local time zone. */
    public LocalDate day() {
        return LocalDate.ofInstant(date, ZoneId.systemDefault());
    }

    Map<String, String> toValues() {
        return table.subject()
                .addedTo(Map.of(
                        "table",
                        table.title(),
                        "name",
                        name,
                        "score",
                        String.valueOf(points),
                        "millis",
                        String.valueOf(time.toMillis()),
                        "date",
                        date.toString()));
    }

    static Score fromValues(String key, String id, Map<String, String> values) {
        StoredValues stored = new StoredValues(values);
        try {
            return new Score(
                    id,
                    new ScoreTable(key, Plain.printable(stored.text("table")), Subject.in(values)),
                    stored.text("name"),
                    stored.number("score", Integer.MIN_VALUE, Integer.MAX_VALUE),
                    Duration.ofMillis(stored.number("millis", 0, Integer.MAX_VALUE)),
                    Instant.ofEpochMilli(Instant.parse(stored.text("date")).toEpochMilli()));
        } catch (DateTimeException | ArithmeticException e) {
            throw new IllegalArgumentException("the date is damaged", e);
        }
    }
}
