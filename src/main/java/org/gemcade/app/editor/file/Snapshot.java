package org.gemcade.app.editor.file;

import static org.gemcade.app.text.Wording.say;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.DraftText;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.Replay;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.pack.PackIndex;
import org.gemcade.games.gems.pack.PackZip;

/** Unsaved work as the autosave stores it: a version, the file that it belongs to, and the level or pack. */
public record Snapshot(Document document, Optional<Path> file) {
    /** Thrown for a snapshot that is sound, for all that this version can tell, and must be left alone. */
    static final class NewerVersion extends IllegalArgumentException {
        NewerVersion() {
            super(say("editor.autosave.newer"));
        }
    }

    /** Room for the largest zip, in which encoding may make three letters of each. */
    static final int MAX_MEGABYTES = 4 * PackZip.MAX_MEGABYTES;

    /** A bare level has its format as its version, so that an editor which can read it does. The rest need this one. */
    private static final int LISTED_VERSION = 3;

    private static final Pattern FIRST_LINE = Pattern.compile("gemcade-draft: (\\d{1,9})");
    private static final String FILE = "file:";
    private static final String PACK = "pack:";
    private static final String LEVEL = "level:";
    private static final String LAST_LINE = "end";

    String toText() {
        Draft first = document.draft(0);
        boolean isBare = !document.isPack() && first.proof().isEmpty();
        return "gemcade-draft: " + (isBare ? first.format() : LISTED_VERSION) + "\n"
                + line(FILE, file.map(Path::toString).orElse(""))
                + (isBare ? DraftText.of(first) : listed()) + LAST_LINE + "\n";
    }

    private String listed() {
        return document.entries().stream()
                .map(entry -> line(
                        LEVEL,
                        entry.id(),
                        entry.world(),
                        DraftText.of(entry.draft()),
                        entry.draft().proof()))
                .collect(Collectors.joining(
                        "", line(PACK, document.isPack() ? PackWriter.text(document.about()) : ""), ""));
    }

    private static String line(String key, String... values) {
        return Stream.of(values)
                .map(value -> URLEncoder.encode(value, StandardCharsets.UTF_8))
                .collect(Collectors.joining(",", key + " ", "\n"));
    }

    static Snapshot parse(String text) {
        List<String> lines = Plain.lines(text.strip());
        Matcher first = FIRST_LINE.matcher(lines.get(0).strip());
        int version = first.matches() ? Integer.parseInt(first.group(1)) : 0;
        if (version > LISTED_VERSION) {
            throw new NewerVersion();
        }
        require(version > 0 && lines.size() > 2 && lines.get(lines.size() - 1).equals(LAST_LINE));
        String file = values(lines.get(1), FILE, 1).get(0);
        List<String> body = lines.subList(2, lines.size() - 1);
        // Two blank lines in place of the header keep the line numbers in messages right.
        return new Snapshot(
                version == LISTED_VERSION
                        ? parseListed(body)
                        : Document.of(DraftText.parse("\n\n" + String.join("\n", body))),
                file.isEmpty() ? Optional.empty() : Optional.of(Path.of(file)));
    }

    private static Document parseListed(List<String> lines) {
        require(lines.size() > 1);
        String about = values(lines.get(0), PACK, 1).get(0);
        List<Document.Entry> entries = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            List<String> level = values(line, LEVEL, 4);
            String proof =
                    level.get(3).isEmpty() ? "" : Replay.parse(level.get(3)).toText();
            entries.add(new Document.Entry(
                    level.get(0), DraftText.parse(level.get(2)).withProof(proof), level.get(1)));
        }
        return new Document(!about.isEmpty(), about.isEmpty() ? PackIndex.NONE : PackIndex.parse(about), entries);
    }

    private static List<String> values(String line, String key, int count) {
        require(line.startsWith(key));
        String[] values = line.substring(key.length()).strip().split(",", -1);
        require(values.length == count);
        return Stream.of(values)
                .map(value -> URLDecoder.decode(value, StandardCharsets.UTF_8))
                .toList();
    }

    private static void require(boolean isWhole) {
        if (!isWhole) {
            throw new FormatException(say("editor.autosave.partial"));
        }
    }
}
