package org.gemcade.app.editor.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Which of a file's text belongs to which board. Some collections put a title above its board and some below, so the
 * text after the first board is compared with that at both ends of the file.
 *
 * @param header what is said of the whole file
 * @param boards what is said of each board
 */
record Captions(List<SourceLine> header, List<List<SourceLine>> boards) {
    private static final int SHAPE_CHARS = 3;

    static Captions of(BoardFile file) {
        List<List<SourceLine>> gaps = file.gaps();
        int count = file.boards().size();
        if (count == 1) {
            return new Captions(List.of(), List.of(joined(gaps.get(0), gaps.get(1))));
        }
        List<SourceLine> head = filled(gaps.get(0));
        List<SourceLine> sample = filled(above(gaps.get(1)));
        int headerEnd = head.size() - 1;
        while (headerEnd >= 0 && !startAlike(head.subList(headerEnd, head.size()), sample)) {
            headerEnd--;
        }
        boolean isHeaded = headerEnd >= 0 && !head.get(headerEnd).text().contains(":");
        if (!isHeaded && startAlike(filled(gaps.get(count)), filled(gaps.get(1)))) {
            return new Captions(head, gaps.subList(1, count + 1));
        }
        if (headerEnd < 0) {
            headerEnd = sample.isEmpty() ? head.size() : Math.max(0, head.size() - 1);
        }
        List<List<SourceLine>> boards = new ArrayList<>();
        for (int board = 0; board < count; board++) {
            List<SourceLine> after = gaps.get(board + 1);
            boards.add(joined(
                    board == 0 ? head.subList(headerEnd, head.size()) : above(gaps.get(board)),
                    board == count - 1 ? after : after.subList(0, lengthBelow(after))));
        }
        return new Captions(head.subList(0, headerEnd), boards);
    }

    /** Returns the part of a gap that belongs to the board after it, where titles stand above. */
    private static List<SourceLine> above(List<SourceLine> gap) {
        return gap.subList(lengthBelow(gap), gap.size());
    }

    /** All but a gap's last paragraph belongs to the board before it. */
    private static int lengthBelow(List<SourceLine> gap) {
        int at = gap.size();
        while (at > 0 && gap.get(at - 1).isBlank()) {
            at--;
        }
        while (at > 0 && !gap.get(at - 1).isBlank()) {
            at--;
        }
        return at;
    }

    private static boolean startAlike(List<SourceLine> some, List<SourceLine> others) {
        return !some.isEmpty() && !others.isEmpty() && shape(some.get(0)).equals(shape(others.get(0)));
    }

    /** Lines look alike if they have the same key, or start with the same pattern of words, numbers and signs. */
    private static String shape(SourceLine line) {
        String text = line.text().strip();
        String pattern =
                text.replaceAll("\\s", " ").replaceAll("\\p{L}[\\p{L} ]*", "a").replaceAll("\\d+", "9");
        return text.contains(":")
                ? text.substring(0, text.indexOf(':') + 1)
                : pattern.substring(0, Math.min(SHAPE_CHARS, pattern.length()));
    }

    private static List<SourceLine> filled(List<SourceLine> lines) {
        return lines.stream().filter(line -> !line.isBlank()).toList();
    }

    private static List<SourceLine> joined(List<SourceLine> first, List<SourceLine> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
