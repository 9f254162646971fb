package org.gemcade.engine.session;

import java.util.Optional;
import org.gemcade.engine.BestWin;
import org.gemcade.engine.LevelSeries;
import org.gemcade.engine.Progress;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;

/** Draws the map: a heading, one page's levels along a trail over their world's ground, a caption and the pages' tabs. */
final class MapPainter {
    /** The screen on which the map has the host's own text size. */
    private static final double USUAL_WIDTH_EM = 54;

    private static final double USUAL_HEIGHT_EM = 36;
    private static final double MIN_ZOOM = 0.85;
    private static final double MAX_ZOOM = 2.4;

    /** A lower screen has no line for the keys, and none under its heading. */
    private static final double ROOMY_EM = 30;

    private static final double BACK_EM = 5.2;
    private static final double GROUND_CELL_EM = 3.5;
    private static final double GROUND_DIM = 0.12;

    /** The key of the layer behind a page's levels. */
    private record Ground(int firstLevel) {}

    private final Session session;
    private final LevelMap map;
    private final LevelSeries series;
    private final Progress progress;
    private final MapBrush brush;
    private final boolean roomy;

    /** What is left of the screen. */
    private Box room;

    MapPainter(Session session, Surface surface, Stage stage) {
        this.session = session;
        map = session.map();
        series = map.series();
        progress = session.progress().get();
        room = stage.area();
        double zoom = Math.min(
                room.width() / (double) stage.em(USUAL_WIDTH_EM), room.height() / (double) stage.em(USUAL_HEIGHT_EM));
        // Upright, it is the height that has room to spare.
        zoom *= room.height() > room.width() ? 1.5 : 1;
        brush = new MapBrush(surface, stage, Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, zoom)));
        roomy = room.height() >= brush.em(ROOMY_EM);
    }

    void draw(int radius, boolean focused) {
        brush.surface().rect(room, radius, Palette.SCREEN);
        brush.surface().clip(room);
        drawHeading(takeTop(roomy ? 4.2 : 2.9));
        takeBottom(0.3);
        if (roomy) {
            Text keys = Text.of("map.keys", Text.of("key.move"), Text.of("key.start"), Text.of("key.map"));
            brush.centred(
                    focused ? keys : Text.of("map.click"), takeBottom(1.8), brush.pen(0.9, false, Palette.SOFT_INK));
        }
        if (map.pages().size() > 1) {
            new MapTabs(brush, session).draw(takeBottom(roomy ? 4.4 : 3.2));
        }
        Box caption = takeBottom(roomy ? 2.4 : 1.6);
        drawCaption(caption, room.isEmpty() ? map.selected() : drawLevels());
    }

    /** Returns the selected level in a sentence, for a screen reader. */
    static Text describe(Session session) {
        LevelMap map = session.map();
        Optional<BestWin> best = session.progress().get().best(map.series(), map.selected());
        Text level = Text.of(
                "map.described",
                map.series().worldName(map.selected()),
                map.selected(),
                map.series().size(),
                map.series().title(map.selected()),
                best.map(win -> Text.of("map.described.won", win.stars())).orElse(Text.of("map.described.open")));
        Optional<Text> more =
                map.isConfirming() ? Optional.of(Text.of("map.giveUp")) : best.flatMap(MapPainter::bestTime);
        return more.map(text -> Text.of("map.described.more", level, text)).orElse(level);
    }

    /** Returns the words for a win's time, if it has one. */
    static Optional<Text> bestTime(BestWin win) {
        return win.time().map(time -> Text.of(win.helped() ? "best.helped" : "best", Ticks.stopwatch(time)));
    }

    private void drawHeading(Box bar) {
        Box target = new Box(bar.x(), bar.y(), brush.em(BACK_EM + 1), bar.height());
        Box plate = Box.around(target.centreX(), bar.centreY(), brush.em(BACK_EM), brush.em(roomy ? 2.5 : 2.1));
        ScreenButtons.Look look = session.router().buttons().place(ScreenButton.BACK, target);
        Box face = ButtonPlate.draw(brush.surface(), plate, Palette.RIM, look, 1);
        brush.centred(ScreenButton.BACK.label(), face, brush.pen(1.05, true, Palette.INK));

        Text stars = Totals.of(progress, series).starsText();
        Pen pen = brush.pen(1.15, true, Palette.INK);
        int starsWidth = brush.starCountWidth(stars, pen) + brush.em(0.5);
        brush.starCount(stars, bar.right() - starsWidth, bar.centreY(), pen);

        MapPage page = map.page();
        int width = bar.width() - 2 * Math.max(target.width(), starsWidth);
        Box middle = Box.around(bar.centreX(), bar.centreY(), Math.max(0, width), 0);
        brush.centred(
                series.worldName(page.first()),
                middle.moved(0, roomy ? -brush.em(0.6) : 0),
                brush.pen(roomy ? 1.7 : 1.4, true, Palette.INK));
        if (roomy) {
            Totals totals = Totals.of(progress, series, page.first(), page.last());
            brush.centred(
                    Text.of("map.won", totals.won(), totals.levels()),
                    middle.moved(0, brush.em(1.05)),
                    brush.pen(0.95, false, Palette.SOFT_INK));
        }
    }

    /** Returns the level that the caption is about: the one under the pointer, or else the selected one. */
    private int drawLevels() {
        MapPage page = map.page();
        Box band = room;
        brush.surface().still(band, new Ground(page.first()), layer -> {
            series.drawGround(page.first(), layer, band, Math.max(1, brush.em(GROUND_CELL_EM)));
            layer.rect(band, 0, Palette.fade(Palette.SCREEN, GROUND_DIM));
        });
        int gap = brush.em(roomy ? 1.5 : 0.65);
        MapLayout layout = new MapLayout(
                band.inset(brush.em(roomy ? 1.1 : 0.5)), page.size(), brush.em(1), gap, brush.em(MapTile.CAPTION_EM));
        map.setColumns(layout.columns());
        for (int index = 1; index < page.size(); index++) {
            boolean walked = progress.best(series, page.first() + index - 1).isPresent();
            int width = Math.max(2, brush.em(0.3));
            // Edged, since the ground may be as bright as the trail.
            drawTrail(layout.tile(index - 1), layout.tile(index), width + 2 * brush.hair(), Palette.SCREEN);
            drawTrail(layout.tile(index - 1), layout.tile(index), width, walked ? Palette.GOLD : Palette.RIM);
        }
        int captioned = map.selected();
        for (int number = page.first(); number <= page.last(); number++) {
            Box tile = layout.tile(number - page.first());
            ScreenButtons.Look look =
                    session.router().buttons().place(ScreenButton.LEVEL, number, tile.inset(-gap / 2));
            new MapTile(brush, series, number, progress.best(series, number))
                    .draw(tile, number == map.selected(), look);
            captioned = look == ScreenButtons.Look.PLAIN ? captioned : number;
        }
        return captioned;
    }

    private void drawTrail(Box from, Box to, int width, int colour) {
        Surface surface = brush.surface();
        if (from.y() == to.y()) {
            surface.line(from.right(), from.centreY(), to.x(), to.centreY(), width, colour);
        } else if (roomy) {
            int between = (from.bottom() + to.y()) / 2;
            surface.line(from.centreX(), from.bottom(), from.centreX(), between, width, colour);
            surface.line(from.centreX(), between, to.centreX(), between, width, colour);
            surface.line(to.centreX(), between, to.centreX(), to.y(), width, colour);
        }
    }

    /** Says as much of a level as fits on one line. */
    private void drawCaption(Box line, int number) {
        Pen pen = brush.pen(1, false, map.isConfirming() ? Palette.RED : Palette.INK);
        Text caption = series.title(number);
        Optional<Text> best = progress.best(series, number).flatMap(MapPainter::bestTime);
        caption = extended(extended(caption, series.challenge(number), line, pen), best, line, pen);
        brush.centred(map.isConfirming() ? Text.of("map.giveUp") : caption, line, pen);
    }

    private Text extended(Text start, Optional<Text> more, Box line, Pen pen) {
        return more.map(text -> Text.of("joined", start, text))
                .filter(text -> brush.width(text, pen) <= line.width())
                .orElse(start);
    }

    private Box takeTop(double heightEm) {
        int height = Math.min(room.height(), brush.em(heightEm));
        room = new Box(room.x(), room.y() + height, room.width(), room.height() - height);
        return strip(room.y() - height, height);
    }

    private Box takeBottom(double heightEm) {
        int height = Math.min(room.height(), brush.em(heightEm));
        room = new Box(room.x(), room.y(), room.width(), room.height() - height);
        return strip(room.bottom(), height);
    }

    private Box strip(int y, int height) {
        int margin = brush.em(roomy ? 0.6 : 0.2);
        return new Box(room.x() + margin, y, Math.max(0, room.width() - 2 * margin), height);
    }
}
