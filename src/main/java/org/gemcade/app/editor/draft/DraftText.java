package org.gemcade.app.editor.draft;

import static org.gemcade.app.text.Wording.say;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.level.LetterLine;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.LevelSetting;

/** Level text that need not be a whole level: an unfinished draft, or a piece on the clipboard. */
public final class DraftText {

    private static final Pattern KNOWN_FORMAT = Pattern.compile("(?i)format: *[12]");

    private static final Pattern SHORT_TEXT = Pattern.compile("^\\W*GL\\d+-");

    private static final Pattern CHOSEN_PAR = Pattern.compile("(?im)^\\W{0,9}par *: *\\d+:\\d");

    private DraftText() {}

    /** Writes a level in its clean form, with the solver's par unless it states one, and an unfinished draft as it stands. */
    public static String ofFile(Draft draft, Optional<Duration> solversPar) {
        if (draft.gap().isPresent()) {
            return of(draft);
        }
        Level level = draft.toLevel();
        String text = solversPar
                .filter(par -> draft.wantsPar())
                .map(level::withPar)
                .orElse(level)
                .toText();
        return draft.hasChosenPar() ? text.replaceFirst("(?m)^par: .*", "par: " + draft.get(LevelSetting.PAR)) : text;
    }

    /** Writes a draft in the level format. */
    public static String of(Draft draft) {
        return Stream.of(LevelSetting.values())
                        .filter(field -> !draft.get(field).isEmpty())
                        .map(field -> field.key() + ": " + draft.get(field) + "\n")
                        .collect(Collectors.joining("", "format: " + draft.format() + "\n", ""))
                + draft.board().toText();
    }

    /**
     * Reads settings and rows just as they stand, with no start added.
     *
     * @throws FormatException if they make no rectangle of known letters
     */
    public static Draft parse(String text) {
        if (text.length() > LevelSetting.MAX_MEGABYTES * 1024 * 1024) {
            throw new FormatException(say("editor.text.tooLong", LevelSetting.MAX_MEGABYTES));
        }
        Map<LevelSetting, String> settings = new EnumMap<>(LevelSetting.class);
        GridParser rows = new GridParser();
        Letters letters = Letters.NONE;
        int number = 0;
        for (String line : Plain.lines(text)) {
            number++;
            String bare = line.strip();
            try {
                if ((bare.isEmpty() && !line.contains("\t"))
                        || bare.startsWith("//")
                        || KNOWN_FORMAT.matcher(bare).matches()) {
                    continue;
                }
                if (!rows.isEmpty() || !bare.contains(":")) {
                    rows.add(line, letters);
                } else if (key(bare).equalsIgnoreCase(LetterLine.KEY)) {
                    letters = letters.reading(value(bare));
                } else {
                    readSetting(bare, settings);
                }
            } catch (FormatException refused) {
                throw new FormatException(number, refused.text());
            }
        }
        return new Draft(rows.toBoard(letters), settings);
    }

    /** Reads a level in any form that the game takes, or else a draft whose only fault is a {@link Gap}. */
    public static Draft parseFile(String text) {
        try {
            Draft draft = Draft.of(Level.parse(text));
            Optional<Duration> chosen =
                    draft.par().filter(par -> CHOSEN_PAR.matcher(text).find());
            return chosen.map(par -> draft.with(LevelSetting.PAR, Ticks.clock(par)))
                    .orElse(draft);
        } catch (FormatException refused) {
            return attempt(() -> parse(text))
                    .filter(draft -> draft.gap().isPresent())
                    .orElseThrow(() -> refused);
        }
    }

    /** Reads the grid of a piece, or of a whole level in any form that the game takes. */
    public static Board parsePiece(String text) {
        if (SHORT_TEXT.matcher(text).find()) {
            return Draft.of(Level.parse(text)).board();
        }
        Optional<Board> ofLevel = attempt(() -> Draft.of(Level.parse(text))).map(Draft::board);
        try {
            Board piece = parse(text).board();
            // The level reader knows bare titles, but gives a piece a start that was never copied.
            return ofLevel.filter(board -> board.height() != piece.height()).orElse(piece);
        } catch (FormatException refused) {
            return ofLevel.orElseThrow(() -> refused);
        }
    }

    private static Optional<Draft> attempt(Supplier<Draft> reading) {
        try {
            return Optional.of(reading.get());
        } catch (FormatException refused) {
            return Optional.empty();
        }
    }

    private static void readSetting(String line, Map<LevelSetting, String> settings) {
        String value = value(line);
        LevelSetting field = LevelSetting.named(key(line))
                .filter(known -> known != LevelSetting.FORMAT && !settings.containsKey(known))
                .orElseThrow(() -> new FormatException(say("editor.text.badSetting", Plain.quote(line))));
        String unused = field.clean(value);
        settings.put(field, value);
    }

    private static String key(String line) {
        return line.substring(0, line.indexOf(':')).strip();
    }

    private static String value(String line) {
        return line.substring(line.indexOf(':') + 1).strip();
    }
}
