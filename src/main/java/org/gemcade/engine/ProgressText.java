package org.gemcade.engine;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;

/** Writes and reads {@link Progress}: a line with the version, and a line for each fact. */
final class ProgressText {
    private static final String HEADER = "gemcade-progress";
    private static final int VERSION = 1;
    private static final String HELP = "help";

    private final Map<String, BestWin> wins = new TreeMap<>();
    private final Map<String, Integer> places = new TreeMap<>();
    private Streak streak = Streak.NONE;
    private int lineNumber;
    private List<String> words = List.of();

    private ProgressText() {}

    static String write(Map<String, BestWin> wins, Map<String, Integer> places, Streak streak) {
        StringBuilder text = new StringBuilder(HEADER + " " + VERSION + "\n");
        wins.forEach((key, win) -> text.append("won " + key + " " + win.stars())
                .append(win.millis() > 0 ? " " + win.millis() : "")
                .append(win.helped() ? " " + HELP + "\n" : "\n"));
        places.forEach((key, number) -> text.append("at " + key + " " + number + "\n"));
        if (streak.days() > 0) {
            text.append("daily " + streak.lastDay() + " " + streak.days() + "\n");
        }
        return text.toString();
    }

    static Progress read(String text) {
        ProgressText reader = new ProgressText();
        for (String line : Plain.lines(text)) {
            reader.readLine(line.strip());
        }
        return new Progress(reader.wins, reader.places, reader.streak);
    }

    private void readLine(String line) {
        lineNumber++;
        if (line.isEmpty()) {
            return;
        }
        boolean first = words.isEmpty();
        words = List.of(line.split("\\s+", -1));
        if (first) {
            readHeader();
        } else if (is("won", 3, 5)) {
            boolean helped = words.size() == 5;
            if (helped && !words.get(4).equals(HELP)) {
                throw damaged();
            }
            int millis = words.size() > 3 ? number(3, 1, Integer.MAX_VALUE) : 0;
            wins.merge(words.get(1), new BestWin(number(2, 0, Ending.MAX_STARS), millis, helped), BestWin::merge);
        } else if (is("at", 3, 3)) {
            places.put(words.get(1), number(2, 1, Integer.MAX_VALUE));
        } else if (is("daily", 3, 3)) {
            streak = new Streak(number(1, -Streak.MAX_DAY, Streak.MAX_DAY), number(2, 1, Streak.MAX_DAY));
        } else {
            throw damaged();
        }
    }

    private void readHeader() {
        if (!is(HEADER, 2, 2)) {
            throw new FormatException(Text.of("error.notProgress", HEADER));
        }
        if (number(1, 1, Integer.MAX_VALUE) > VERSION) {
            throw FormatException.newerFormat(lineNumber, Text.of("error.newer", Text.of("error.progress")));
        }
    }

    private boolean is(String name, int leastWords, int mostWords) {
        return words.get(0).equals(name) && words.size() >= leastWords && words.size() <= mostWords;
    }

    private int number(int index, int least, int most) {
        return Plain.number(words.get(index), least, most).orElseThrow(this::damaged);
    }

    private FormatException damaged() {
        return new FormatException(lineNumber, Text.of("error.badProgress", Plain.quote(String.join(" ", words))));
    }
}
