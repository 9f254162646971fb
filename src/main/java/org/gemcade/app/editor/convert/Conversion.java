package org.gemcade.app.editor.convert;

import static org.gemcade.app.editor.convert.ImportWords.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gemcade.app.editor.draft.FileNames;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.pack.PackIndex;

/** Makes the levels, the index and the list of losses of one file. */
final class Conversion {
    /** A longer line of notes is cut into pieces, which leaves room for its board's title. */
    private static final int NOTE_CHARS = 700;

    private final Dialect dialect;
    private final String fileStem;
    private final Credits collection;
    private final List<Level> levels = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final List<Text> losses = new ArrayList<>();
    private long cells;

    private Conversion(Dialect dialect, String fileStem, Credits collection) {
        this.dialect = dialect;
        this.fileStem = fileStem;
        this.collection = collection;
    }

    /** @throws FormatException if no board gives a level */
    static Import of(String text, Dialect dialect, String fileStem) {
        BoardFile file = BoardFile.of(text, dialect);
        if (file.boards().isEmpty()) {
            throw new FormatException(
                    text.isBlank() ? words("error.emptyFile") : words("editor.import.noBoard." + dialect.word()));
        }
        Captions captions = Captions.of(file);
        Conversion conversion = new Conversion(dialect, fileStem, Credits.of(captions.header()));
        conversion.keep("", conversion.collection.remarks());
        for (int board = 0; board < file.boards().size(); board++) {
            if (conversion.levels.size() == PackIndex.MAX_LEVELS) {
                conversion.losses.add(file.boards()
                        .get(board)
                        .get(0)
                        .about(words(
                                "editor.import.tooManyBoards",
                                PackIndex.MAX_LEVELS,
                                file.boards().size() - board)));
                break;
            }
            conversion.add(
                    file.boards().get(board),
                    Credits.of(captions.boards().get(board)),
                    file.boards().size() == 1);
        }
        return conversion.result();
    }

    private void add(List<SourceLine> board, Credits credits, boolean isAlone) {
        String title = title(credits);
        try {
            Rows rows = Rows.of(board);
            cells += (long) rows.width() * rows.height();
            if (cells <= BoardFile.MAX_CELLS) {
                Level level = Translation.of(rows, dialect, losses::add);
                levels.add(level.withTitle(title)
                        .withAuthor(credits.author().isEmpty() ? collection.author() : credits.author()));
                keep(isAlone || title.isEmpty() ? "" : title + ": ", credits.remarks());
            }
        } catch (FormatException e) {
            if (isAlone) {
                throw e;
            }
            losses.add(
                    title.isEmpty()
                            ? words("editor.import.leftOut", e.text())
                            : words("editor.import.leftOutNamed", e.text(), Plain.quote(title)));
        }
        BoardFile.checkCells(cells);
    }

    /** A bare number says little, so it gets the collection's name. */
    private String title(Credits credits) {
        String own = credits.title();
        String name = collectionTitle().replaceFirst(" *[(,:].*", "");
        return own.matches("\\d+(: .*)?")
                ? PackIndex.NAME.clean(name + " " + own).orElse(own)
                : own;
    }

    private String collectionTitle() {
        return collection.title().isEmpty() ? PackIndex.NAME.clean(fileStem).orElse("") : collection.title();
    }

    private void keep(String prefix, List<SourceLine> remarks) {
        for (SourceLine remark : remarks) {
            Matcher piece = Pattern.compile("(?s).{1," + NOTE_CHARS + "}").matcher(remark.text());
            while (piece.find() && notes.size() <= PackIndex.MAX_NOTES) {
                notes.add(prefix + piece.group());
                if (notes.size() > PackIndex.MAX_NOTES) {
                    losses.add(remark.about(words("editor.import.tooManyNotes", PackIndex.MAX_NOTES)));
                }
            }
        }
    }

    private Import result() {
        if (levels.isEmpty()) {
            throw new FormatException(words("editor.import.noLevel", losses.get(losses.size() - 1)));
        }
        List<PackIndex.Entry> entries = new ArrayList<>();
        List<Level> named = new ArrayList<>();
        String numbered = "%0" + String.valueOf(levels.size()).length() + "d-%s.txt";
        for (Level level : levels) {
            String name = !level.title().isEmpty()
                    ? level.title()
                    : levels.size() == 1 ? fileStem : fileStem + " " + (named.size() + 1);
            entries.add(new PackIndex.Entry(
                    String.format(Locale.ROOT, numbered, entries.size() + 1, FileNames.stem(name)), "", ""));
            named.add(level.withTitle(PackIndex.NAME.clean(name).orElse("")));
        }
        List<String> authors = levels.stream().map(Level::author).distinct().toList();
        String author = collection.author().isEmpty() && authors.size() == 1 ? authors.get(0) : collection.author();
        List<String> kept = List.copyOf(notes.subList(0, Math.min(notes.size(), PackIndex.MAX_NOTES)));
        return new Import(
                dialect,
                new PackIndex(collectionTitle(), author, kept, List.copyOf(entries)),
                List.copyOf(named),
                List.copyOf(losses));
    }
}
