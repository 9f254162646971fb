package org.gemcade.engine.session;

import java.util.List;
import org.gemcade.engine.LevelSeries;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Text;

/** The strip at the foot of the map, with a tab for each page. Where they do not all fit, arrows lead to the others. */
record MapTabs(MapBrush brush, Session session) {
    private static final double MIN_TAB_EM = 4;
    private static final double MAX_TAB_EM = 12;
    private static final double ARROW_EM = 3;

    /** A narrower tab has only its world's emblem and its stars. */
    private static final double NAMED_TAB_EM = 6.8;

    /** Among many pages, a tab needs room for the numbers of its levels. */
    private static final double NUMBERED_TAB_EM = 7;

    void draw(Box strip) {
        List<MapPage> pages = session.map().pages();
        int index = session.map().pageIndex();
        boolean named = pages.stream().map(MapPage::world).distinct().count() == pages.size();
        int least = Math.max(1, brush.em(named ? MIN_TAB_EM : NUMBERED_TAB_EM));
        int arrow = pages.size() * least <= strip.width() ? 0 : brush.em(ARROW_EM);
        int slots = Math.max(1, Math.min(pages.size(), (strip.width() - 2 * arrow) / least));
        int width = Math.min(brush.em(MAX_TAB_EM), (strip.width() - 2 * arrow) / slots);
        int first = index / slots * slots;
        Box tab = new Box(strip.centreX() - slots * width / 2, strip.y(), width, strip.height());
        for (int page = first; page < Math.min(pages.size(), first + slots); page++) {
            drawTab(pages.get(page), tab.moved((page - first) * width, 0), page == index, named);
        }
        if (first > 0) {
            drawArrow(new Box(tab.x() - arrow, strip.y(), arrow, strip.height()), pages.get(first - 1), -1);
        }
        if (first + slots < pages.size()) {
            drawArrow(new Box(tab.x() + slots * width, strip.y(), arrow, strip.height()), pages.get(first + slots), 1);
        }
    }

    private void drawTab(MapPage page, Box target, boolean shown, boolean named) {
        LevelSeries series = session.map().series();
        Totals totals = Totals.of(session.progress().get(), series, page.first(), page.last());
        Box inner = drawPlate(target, page, shown).inset(brush.em(0.3));
        boolean wide = target.width() >= brush.em(NAMED_TAB_EM);
        Box row = inner;
        if (wide) {
            int height = inner.height() * 2 / 5;
            Text name = named ? series.worldName(page.first()) : Text.of("map.range", page.first(), page.last());
            brush.centred(
                    name, new Box(inner.x(), inner.y(), inner.width(), height), brush.pen(0.9, true, Palette.INK));
            row = new Box(inner.x(), inner.y() + height + brush.hair(), inner.width(), inner.height() - height);
        }
        Pen pen = brush.pen(0.85, false, totals.isComplete() ? Palette.GREEN : Palette.SOFT_INK);
        Text stars = wide ? totals.starsText() : Text.literal(totals.stars());
        int starsWidth = brush.starCountWidth(stars, pen) + brush.em(wide ? 0.5 : 0.15);
        int side = Math.min(row.height(), row.width() * 2 / 5);
        int left = row.centreX() - (side + starsWidth) / 2;
        series.drawEmblem(page.first(), brush.surface(), new Box(left, row.centreY() - side / 2, side, side));
        brush.starCount(stars, left + side + starsWidth - brush.starCountWidth(stars, pen), row.centreY(), pen);
    }

    private void drawArrow(Box target, MapPage page, int way) {
        Box plate = drawPlate(target, page, false);
        int reach = brush.em(0.5);
        int tip = plate.centreX() + way * reach / 2;
        int y = plate.centreY();
        for (int end : List.of(y - reach, y + reach)) {
            brush.surface().line(tip - way * reach, end, tip, y, 2 * brush.hair(), Palette.INK);
        }
    }

    private Box drawPlate(Box target, MapPage page, boolean shown) {
        ScreenButtons.Look look = session.router().buttons().place(ScreenButton.PAGE, page.first(), target);
        Box plate = target.inset(brush.em(0.25));
        int rim = shown ? Palette.GOLD : look == ScreenButtons.Look.PLAIN ? Palette.RIM : Palette.BLUE;
        brush.plate(plate, (rim == Palette.RIM ? 1 : 2) * brush.hair(), rim, Palette.PLATE);
        return plate;
    }
}
