package org.gemcade.engine.session;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;

/** A plate of centred rows. Where room is short it shrinks, then leaves out its legend, then shortens its lines. */
final class Card {
    private static final double PADDING_EM = 1.1;
    private static final double LEGEND_ROW_EM = 2;
    private static final double LEGEND_ICON_EM = 1.75;
    private static final double MIN_ZOOM = 0.7;
    private static final double MIN_ZOOM_WITH_LEGEND = 0.85;
    private static final double MAX_ZOOM = 1.6;

    /** On a screen higher than this the card grows with it. */
    private static final double USUAL_SCREEN_EM = 46;

    private interface Row {
        int width();

        int height();

        void draw(Box box);
    }

    private final Surface surface;
    private final Stage stage;
    private final double opacity;
    private final List<Row> rows = new ArrayList<>();
    private double zoom;

    Card(Surface surface, Stage stage, double opacity) {
        this.surface = surface;
        this.stage = stage;
        this.opacity = opacity;
    }

    Card heading(Text text, int colour) {
        rows.add(new Words(stage.say(text), 1.7, 2.5, true, colour));
        return this;
    }

    Card line(Text text, int colour) {
        rows.add(new Words(stage.say(text), 1.05, 1.6, false, colour));
        return this;
    }

    Card prompt(Text text) {
        rows.add(new Words("", 1, 0.4, false, 0));
        rows.add(new Words(stage.say(text), 1.05, 1.6, true, Palette.GOLD));
        return this;
    }

    Card icons(List<Sprite> sprites) {
        if (!sprites.isEmpty()) {
            rows.add(new IconRow(sprites));
        }
        return this;
    }

    Card legend(List<Briefing.Entry> entries) {
        if (!entries.isEmpty()) {
            rows.add(new LegendRows(entries));
        }
        return this;
    }

    /** Draws the card at a height on the screen: 0 is the top, 1 the bottom. */
    void draw(double height) {
        Box room = stage.area().inset(stage.em(0.9));
        fit(room);
        if (zoom < MIN_ZOOM_WITH_LEGEND && rows.removeIf(LegendRows.class::isInstance)) {
            fit(room);
        }
        zoom = Math.max(zoom, MIN_ZOOM);
        int width = Math.min(width(), room.width());
        Box plate = new Box(
                room.centreX() - width / 2, room.y() + (int) ((room.height() - height()) * height), width, height());
        surface.rect(plate.inset(-Math.max(1, em(0.08))), em(1), Palette.fade(Palette.RIM, opacity));
        surface.rect(plate, em(0.92), Palette.fade(Palette.PLATE, opacity));
        int y = plate.y() + em(PADDING_EM) * 3 / 4;
        for (Row row : rows) {
            row.draw(new Box(plate.x() + em(PADDING_EM) / 2, y, width - em(PADDING_EM), row.height()));
            y += row.height();
        }
    }

    private void fit(Box room) {
        zoom = Math.max(1, Math.min(MAX_ZOOM, room.height() / (double) stage.em(USUAL_SCREEN_EM)));
        zoom *= Math.min(
                1,
                Math.min((double) room.width() / Math.max(1, width()), (double) room.height() / Math.max(1, height())));
    }

    private int width() {
        return rows.stream().mapToInt(Row::width).max().orElse(0) + 3 * em(PADDING_EM);
    }

    private int height() {
        return rows.stream().mapToInt(Row::height).sum() + em(PADDING_EM) * 3 / 2;
    }

    private int em(double multiple) {
        return stage.em(multiple * zoom);
    }

    private final class Words implements Row {
        private final String words;
        private final double sizeEm;
        private final double heightEm;
        private final boolean bold;
        private final int colour;

        Words(String words, double sizeEm, double heightEm, boolean bold, int colour) {
            this.words = words;
            this.sizeEm = sizeEm;
            this.heightEm = heightEm;
            this.bold = bold;
            this.colour = colour;
        }

        private Pen pen() {
            return new Pen(em(sizeEm), bold, Palette.fade(colour, opacity));
        }

        @Override
        public int width() {
            return surface.textWidth(words, pen());
        }

        @Override
        public int height() {
            return em(heightEm);
        }

        @Override
        public void draw(Box box) {
            String shown = words;
            int end = words.length();
            while (end > 0 && surface.textWidth(shown, pen()) > box.width()) {
                end = words.offsetByCodePoints(end, -1);
                shown = words.substring(0, end) + "…";
            }
            surface.centredText(shown, box.centreX(), box.centreY(), pen());
        }
    }

    private final class IconRow implements Row {
        private final List<Sprite> sprites;

        IconRow(List<Sprite> sprites) {
            this.sprites = sprites;
        }

        @Override
        public int width() {
            return sprites.size() * height();
        }

        @Override
        public int height() {
            return em(3.4);
        }

        @Override
        public void draw(Box box) {
            Box place = new Box(box.centreX() - width() / 2, box.y(), height(), height());
            for (Sprite sprite : sprites) {
                surface.sprite(sprite, place, 1, opacity);
                place = place.moved(height(), 0);
            }
        }
    }

    /** The legend, in two columns once it has more than one entry. */
    private final class LegendRows implements Row {
        private final List<Briefing.Entry> entries;
        private final int rowCount;

        LegendRows(List<Briefing.Entry> entries) {
            this.entries = entries;
            rowCount = (entries.size() + 1) / 2;
        }

        private Pen pen() {
            return new Pen(em(0.95), false, Palette.fade(Palette.SOFT_INK, opacity));
        }

        private int columnWidth(List<Briefing.Entry> column) {
            return column.stream()
                    .mapToInt(entry -> em(LEGEND_ICON_EM + 1.4) + surface.textWidth(stage.say(entry.meaning()), pen()))
                    .max()
                    .orElse(0);
        }

        @Override
        public int width() {
            return columnWidth(entries.subList(0, rowCount))
                    + columnWidth(entries.subList(rowCount, entries.size()))
                    - em(1);
        }

        @Override
        public int height() {
            return rowCount * em(LEGEND_ROW_EM) + em(0.6);
        }

        @Override
        public void draw(Box box) {
            int left = box.centreX() - width() / 2;
            int secondColumn = left + columnWidth(entries.subList(0, rowCount));
            for (int i = 0; i < entries.size(); i++) {
                Box icon = new Box(
                        i < rowCount ? left : secondColumn,
                        box.y() + em(0.6) + i % rowCount * em(LEGEND_ROW_EM),
                        em(LEGEND_ICON_EM),
                        em(LEGEND_ICON_EM));
                entries.get(i).layers().forEach(layer -> surface.sprite(layer, icon, 1, opacity));
                surface.text(stage.say(entries.get(i).meaning()), icon.right() + em(0.4), icon.centreY(), pen());
            }
        }
    }
}
