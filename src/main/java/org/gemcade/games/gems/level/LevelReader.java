package org.gemcade.games.gems.level;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Explained;
import org.gemcade.engine.io.Plain;

/** Splits a level file into its bare title, its settings and its grid. docs/levels.md gives the rules. */
final class LevelReader {
    private static final Pattern SETTING = Pattern.compile("\\s*\"?([A-Za-z][A-Za-z _]{0,30}):(.*)", Pattern.DOTALL);

    private final List<Line> lines;
    private final Map<LevelSetting, String> settings = new EnumMap<>(LevelSetting.class);
    private Legend legend;

    private LevelReader(List<Line> lines, Legend legend) {
        this.lines = lines;
        this.legend = legend;
    }

    /** Reads a level, or returns empty for a text with nothing in it but blanks and comments. */
    static Optional<Level> read(String given, Legend legend) {
        if (given.length() > LevelSetting.MAX_MEGABYTES * 1024 * 1024) {
            throw new FormatException(Text.of("error.bigLevel", LevelSetting.MAX_MEGABYTES));
        }
        String text = ShortText.expanded(given);
        List<Line> lines = Line.of(text);
        if (lines.stream().allMatch(Line::hasNoLetters)) {
            return Optional.empty();
        }
        // Before the grid is looked at, since a newer format may have a grid that this version cannot read.
        lines.stream().filter(LevelReader::isSetting).forEach(LevelReader::refuseNewerFormat);
        boolean isFormat2 = lines.stream().filter(LevelReader::isSetting).anyMatch(LevelReader::meansFormat2);
        Legend letters = isFormat2 ? legend.base().inFormat2() : legend.base();
        try {
            return Optional.of(new LevelReader(lines, letters).read());
        } catch (FormatException refused) {
            throw ForeignText.cause(text, lines, letters)
                    .map(FormatException::new)
                    .orElse(refused);
        }
    }

    private Level read() {
        int first = nextWithLetters(0);
        boolean titled = isBareTitle(first);
        List<Line> header = new ArrayList<>();
        int gridStart = titled ? first + 2 : 0;
        for (int at = nextWithLetters(gridStart);
                at < lines.size() && isSetting(lines.get(at));
                at = nextWithLetters(gridStart)) {
            header.add(lines.get(at));
            gridStart = at + 1;
        }
        List<Line> gridLines = lines.subList(gridStart, lines.size());
        for (Line line : gridLines) {
            if (isSetting(line) && keys().contains(key(line.text()).toLowerCase(Locale.ROOT))) {
                throw line.error(
                        "error.belowGrid",
                        key(line.text()),
                        lines.get(nextWithLetters(gridStart)).number());
            }
        }
        GridReader grid = new GridReader(gridLines);
        if (titled) {
            readBareTitle(lines.get(first), grid);
        }
        header.forEach(line -> readSetting(line, grid.separator()));
        Plan plan = grid.read(legend);
        List<Level.Warning> warnings =
                MazeStart.warning(grid.typed(), legend).map(List::of).orElse(List.of());
        return new Level(plan, settings, Level.Origin.warningOf(warnings));
    }

    /** A bare title is the first line, followed by a blank one, above a grid that has no blank lines. */
    private boolean isBareTitle(int first) {
        int below = nextWithLetters(first + 1);
        if (isSetting(lines.get(first)) || below == first + 1 || below == lines.size()) {
            return false;
        }
        Line gap = lines.get(first + 1);
        if (!gap.text().replace(" ", "").isEmpty() && isLoneText(lines.get(first))) {
            return true;
        }
        if (!gap.isBlank()
                || (gap.text().contains("\t") && lines.get(first).text().contains("\t"))) {
            return false;
        }
        boolean inGrid = false;
        boolean afterBlank = false;
        for (Line line : lines.subList(below, lines.size())) {
            if (line.isBlank()) {
                afterBlank = inGrid;
            } else if (afterBlank) {
                return isSetting(lines.get(below));
            } else {
                inGrid |= !isSetting(line);
            }
        }
        return true;
    }

    /** Tells whether a line starts with a cell of several characters, as a title in a spreadsheet does. */
    private static boolean isLoneText(Line line) {
        return line.text().split("[,;\t]", 2)[0].replace("\"", "").strip().length() > 1;
    }

    private void readBareTitle(Line line, GridReader grid) {
        if (!(grid.separator().isSpreadsheet() && isLoneText(line)) && grid.couldBeRow(line, legend)) {
            throw new FormatException(Text.of("error.titleOrRow", line.number()));
        }
        put(line, LevelSetting.TITLE, grid.separator().unpad(line.text()));
    }

    private void readSetting(Line line, Separator separator) {
        String text = separator.unpad(line.text());
        String key = key(text);
        if (key.equalsIgnoreCase(LetterLine.KEY)) {
            readLetter(line, separator.unpad(value(text)));
            return;
        }
        LevelSetting setting = LevelSetting.named(key)
                .orElseThrow(() -> line.error("error.key", Plain.quote(key), String.join(", ", keys())));
        put(line, setting, separator.unpad(value(text)));
    }

    private void readLetter(Line line, String value) {
        if (legend.named().size() == LetterLine.MAX_LETTERS) {
            throw line.error("error.manyLetters", LetterLine.MAX_LETTERS);
        }
        try {
            legend = LetterLine.read(value, legend);
        } catch (IllegalArgumentException e) {
            throw new FormatException(line.number(), Explained.of(e));
        }
    }

    private static List<String> keys() {
        return Stream.concat(Stream.of(LevelSetting.values()).map(LevelSetting::key), Stream.of(LetterLine.KEY))
                .collect(Collectors.toList());
    }

    private void put(Line line, LevelSetting setting, String value) {
        if (settings.containsKey(setting)) {
            throw line.error("error.twice", Plain.quote(setting.key()));
        }
        try {
            settings.put(setting, setting.clean(value));
        } catch (FormatException e) {
            throw new FormatException(line.number(), e.text());
        }
    }

    private static void refuseNewerFormat(Line line) {
        if (format(line) > LevelSetting.CURRENT_FORMAT) {
            throw FormatException.newerFormat(
                    line.number(), Text.of("error.newerLevel", format(line), LevelSetting.CURRENT_FORMAT));
        }
    }

    /** Tells whether a setting says so, or has a key that format 1 lacks. */
    private static boolean meansFormat2(Line line) {
        return format(line) == 2
                || Stream.of(LetterLine.KEY, LevelSetting.LOOK.key(), LevelSetting.TIP.key())
                        .anyMatch(key(line.text())::equalsIgnoreCase);
    }

    /** Returns the format that a setting names, or 0. */
    private static long format(Line line) {
        return key(line.text()).equalsIgnoreCase(LevelSetting.FORMAT.key())
                ? Plain.number(value(line.text()).replaceAll("[\\s,;\"]", "")).orElse(0)
                : 0;
    }

    private int nextWithLetters(int from) {
        int at = from;
        while (at < lines.size() && lines.get(at).hasNoLetters()) {
            at++;
        }
        return at;
    }

    private static boolean isSetting(Line line) {
        return SETTING.matcher(line.text()).matches();
    }

    private static String key(String setting) {
        return setting.substring(0, setting.indexOf(':')).replace("\"", "").strip();
    }

    private static String value(String setting) {
        return setting.substring(setting.indexOf(':') + 1);
    }
}
