package org.gemcade.engine.session;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.art.Lines;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Surface;

/** Centred words on a card, on as many lines as they need. */
record TextRow(String words, double sizeEm, boolean bold, int colour) implements CardRow {
    /** As multiples of the text's size. */
    private static final double LINE_PITCH = 1.25;

    private static final double SPACING = 0.25;

    /** Evened lines may be this much wider than their mean, since they break only between words. */
    private static final double RAGGEDNESS = 1.2;

    @Override
    public Block layOut(Format format) {
        Surface surface = format.surface();
        Pen pen = format.pen(sizeEm, bold, colour);
        List<String> lines = lines(format, pen);
        int pitch = format.em(sizeEm * LINE_PITCH);
        int width = lines.stream()
                .mapToInt(line -> surface.textWidth(line, pen))
                .max()
                .orElse(0);
        int height = lines.isEmpty() ? 0 : lines.size() * pitch + format.em(sizeEm * SPACING);
        return new Block(width, height, box -> {
            int y = box.centreY() - (lines.size() - 1) * pitch / 2;
            for (String line : lines) {
                surface.centredText(line, box.centreX(), y, pen);
                y += pitch;
            }
        });
    }

    private List<String> lines(Format format, Pen pen) {
        List<String> lines = Lines.wrapped(format.surface(), words, pen, format.width());
        if (lines.size() <= format.maxLines()) {
            return lines.size() > 1 ? evened(format, pen, lines) : lines;
        }
        int last = format.maxLines() - 1;
        List<String> kept = new ArrayList<>(lines.subList(0, last));
        // From the words themselves, since a break may stand for a space, for a separator or for nothing.
        int start = 0;
        for (String line : kept) {
            start = words.indexOf(line, start) + line.length();
        }
        String rest = words.substring(words.indexOf(lines.get(last), start)).replace('\n', ' ');
        kept.add(Lines.shortened(format.surface(), rest, pen, format.width()));
        return kept;
    }

    /** Narrows the lines where that adds none and splits no word, so that the last is not one word alone. */
    private List<String> evened(Format format, Pen pen, List<String> lines) {
        int width = (int) (format.surface().textWidth(words, pen) * RAGGEDNESS / lines.size());
        List<String> even = Lines.wrapped(format.surface(), words, pen, Math.min(width, format.width()));
        return even.size() == lines.size() && pieces(even) == pieces(lines) ? even : lines;
    }

    private static int pieces(List<String> lines) {
        return String.join(" ", lines).split(" +", -1).length;
    }
}
