package org.gemcade.app.editor.convert;

import static org.gemcade.app.editor.convert.ImportWords.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gemcade.app.editor.draft.FileNames;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.pack.Pack;
import org.gemcade.games.gems.pack.PackIndex;

/**
 * The levels that another program's file gives. They belong to no file, so that nothing is ever saved over the original.
 *
 * @param index the pack that they make, with a file name for each and all other text of the file as notes
 * @param losses what could not be carried over, each with its line
 */
public record Import(Dialect dialect, PackIndex index, List<Level> levels, List<Text> losses) {
    private static final int MAX_MEGABYTES = LevelSetting.MAX_MEGABYTES;

    /**
     * Reads a file as one of a known game.
     *
     * @throws IOException if it gives no level, with a message fit to show
     */
    public static Import read(Path file, Dialect dialect) throws IOException {
        return TextFiles.read(file, MAX_MEGABYTES, text -> Conversion.of(text, dialect, stem(file)));
    }

    /**
     * Reads a file if its name or its content shows that it is another program's. It gives nothing for a level, a
     * missing file or anything else, which is left to the reader of levels.
     *
     * @throws IOException if it cannot be read, or is another program's and gives no level, with a message fit to show
     */
    public static Optional<Import> ifForeign(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        Optional<Dialect> named =
                Optional.of(Dialect.SOKOBAN).filter(any -> file.toString().matches("(?is).*\\.(xsb|sok)"));
        return TextFiles.read(
                file,
                MAX_MEGABYTES,
                text -> Recogniser.of(text).or(() -> named).map(dialect -> Conversion.of(text, dialect, stem(file))));
    }

    /**
     * Reads pasted text if it is another program's.
     *
     * @throws FormatException if it is, and gives no level
     */
    public static Optional<Import> ifForeign(String text) {
        return text.length() > MAX_MEGABYTES * 1024 * 1024
                ? Optional.empty()
                : Recogniser.of(text).map(dialect -> Conversion.of(text, dialect, Wording.say("editor.import.pasted")));
    }

    /** Says what the file was taken for. */
    public Text reading() {
        return words("editor.import.read." + dialect.word());
    }

    /** Returns the text of each level's file, by the name that the index gives it. */
    public Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        for (int at = 0; at < levels.size(); at++) {
            texts.put(index.entries().get(at).file(), levels.get(at).toText());
        }
        return texts;
    }

    /** Returns the game on its one level, or on all as a campaign that may have come from a file. */
    public GemGame game(Optional<Path> source) {
        return levels.size() == 1
                ? new GemGame(levels.get(0))
                : new GemGame(Campaign.unrated(
                        new Pack(index, levels, losses),
                        source.map(file -> file.toAbsolutePath().normalize())));
    }

    private static String stem(Path file) {
        return FileNames.bare(String.valueOf(file.getFileName()));
    }
}
