package org.gemcade.app.editor.convert;

import static org.gemcade.app.editor.convert.ImportWords.words;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;

/** A line of the file that is imported, and its number counted from 1. */
record SourceLine(int number, String text) {
    /** Returns a text's lines. Where every line is followed by an empty one, as after some copying, those are left out. */
    static List<SourceLine> of(String text) {
        List<SourceLine> lines = new ArrayList<>();
        for (String line : Plain.lines(text.replace('\u00A0', ' ').replace("\u001A", ""))) {
            lines.add(new SourceLine(lines.size() + 1, line));
        }
        boolean isDoubleSpaced = IntStream.range(1, lines.size())
                .allMatch(at -> lines.get(at).text().isEmpty()
                        || lines.get(at - 1).text().isEmpty());
        return IntStream.range(0, lines.size())
                .filter(at ->
                        !isDoubleSpaced || at == 0 || lines.get(at - 1).text().isEmpty())
                .mapToObj(lines::get)
                .toList();
    }

    boolean isBlank() {
        return text.isBlank();
    }

    SourceLine with(String other) {
        return new SourceLine(number, other);
    }

    /** Returns a message about this line. */
    Text about(Text message) {
        return words("error.line", number, message);
    }
}
