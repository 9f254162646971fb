package org.gemcade.engine.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;

/**
 * A plate of centred rows whose text wraps. Where room is short it shrinks, then leaves out its legend, then its prompt,
 * and only then shortens its longest texts.
 */
final class Card {
    /** How much a card shows. Each leaves out one thing more. */
    enum Detail {
        ALL,
        NO_LEGEND,
        NO_PROMPT
    }

    private static final double MIN_ZOOM = 0.7;
    private static final double MAX_ZOOM = 1.6;
    private static final double ZOOM_STEP = 0.05;
    private static final double MARGIN_EM = 0.5;
    private static final double MIDDLE = 0.5;

    /** The most lines of a text that is not shortened. */
    static final int WHOLE = Integer.MAX_VALUE;

    /** On a screen higher than this the card grows with it. */
    private static final double USUAL_SCREEN_EM = 46;

    /** The lines that a text keeps at most, once some must go. */
    private static final int SHORTENED_LINES = 4;

    private final Surface surface;
    private final Stage room;
    private final double opacity;
    private final List<CardRow> rows = new ArrayList<>();

    /** The rows that say what is also said elsewhere. */
    private final List<CardRow> prompts = new ArrayList<>();

    Card(Surface surface, Stage stage, double opacity) {
        this.surface = surface;
        this.opacity = opacity;
        room = stage.withArea(stage.area().inset(stage.em(MARGIN_EM)));
    }

    Card heading(Text text, int colour) {
        return add(new TextRow(room.say(text), 1.7, true, colour));
    }

    Card line(Text text, int colour) {
        return add(new TextRow(room.say(text), 1.05, false, colour));
    }

    /**
     * Adds the line under the buttons, which only says what keys do the same. Without the focus it asks for a click, in
     * at least as much room, so that the card stays where it is.
     */
    Card prompt(Text keys, boolean focused) {
        CardRow usual = small(keys, Palette.SOFT_INK);
        if (focused) {
            return addPrompt(usual);
        }
        CardRow click = small(Text.of("prompt.click"), Palette.SOFT_INK);
        return addPrompt(format -> {
            CardRow.Block kept = usual.layOut(format);
            CardRow.Block said = click.layOut(format);
            return new CardRow.Block(
                    Math.max(kept.width(), said.width()), Math.max(kept.height(), said.height()), said.painter());
        });
    }

    /** Adds a line that is left out together with the prompt. */
    Card aside(Text text, int colour) {
        return addPrompt(small(text, colour));
    }

    private Card addPrompt(CardRow row) {
        prompts.add(row);
        return add(row);
    }

    private CardRow small(Text text, int colour) {
        return new TextRow(room.say(text), 1, false, colour);
    }

    /** Adds a question in the prompt's place, which is never left out. */
    Card question(Text text) {
        return add(small(text, Palette.RED));
    }

    Card add(CardRow row) {
        rows.add(row);
        return this;
    }

    /** Draws the card in the middle or, given a place to leave in view, away from that. */
    void draw(Optional<Box> spotlight) {
        List<CardRow> brief = rows(Detail.NO_LEGEND);
        double down = spotlight.map(this::farEnd).orElse(MIDDLE);
        spotlight
                .flatMap(box ->
                        clearOf(box, rows).or(() -> clearOf(box, brief)).or(() -> clearOf(box, rows(Detail.NO_PROMPT))))
                .or(() -> largest(zoom -> layOut(rows, room, zoom, down).filter(CardLayout::fits)))
                .or(() -> largest(zoom -> layOut(brief, room, zoom, down).filter(CardLayout::fits)))
                .orElseGet(() -> shortened(rows(Detail.NO_PROMPT), down))
                .draw();
    }

    /** Returns where a plate may lie. */
    Box room() {
        return room.area();
    }

    /** Offers the layouts that fit at some shares of the room's width, largest first, and returns the first use found. */
    <T> Optional<T> largest(Detail detail, List<Double> widths, Function<CardLayout, Optional<T>> use) {
        Box all = room.area();
        return largest(zoom -> {
            Optional<T> found = Optional.empty();
            for (int i = 0; i < widths.size() && found.isEmpty(); i++) {
                Box part = new Box(all.x(), all.y(), (int) (all.width() * widths.get(i)), all.height());
                found = layOut(rows(detail), room.withArea(part), zoom, MIDDLE)
                        .filter(CardLayout::fits)
                        .flatMap(use);
            }
            return found;
        });
    }

    private List<CardRow> rows(Detail detail) {
        return rows.stream()
                .filter(row -> detail == Detail.ALL || !(row instanceof LegendRow))
                .filter(row -> detail != Detail.NO_PROMPT || !prompts.contains(row))
                .toList();
    }

    /** Returns the largest layout that leaves a place uncovered: in the middle, at the far end of the room, or else beside it. */
    private Optional<CardLayout> clearOf(Box spotlight, List<CardRow> shown) {
        Box all = room.area();
        Box side = spotlight.centreX() > all.centreX()
                ? new Box(all.x(), all.y(), spotlight.x() - all.x(), all.height())
                : new Box(spotlight.right(), all.y(), all.right() - spotlight.right(), all.height());
        Predicate<CardLayout> isClear =
                layout -> layout.fits() && !layout.plate().overlaps(spotlight);
        return largest(zoom -> layOut(shown, room, zoom, MIDDLE)
                .filter(isClear)
                .or(() -> layOut(shown, room, zoom, farEnd(spotlight)).filter(isClear))
                .or(() -> layOut(shown, room.withArea(side.intersection(all)), zoom, MIDDLE)
                        .filter(isClear)));
    }

    private double farEnd(Box spotlight) {
        return spotlight.centreY() > room.area().centreY() ? 0 : 1;
    }

    private <T> Optional<T> largest(DoubleFunction<Optional<T>> atZoom) {
        double most = Math.max(1, Math.min(MAX_ZOOM, room.area().height() / (double) room.em(USUAL_SCREEN_EM)));
        Optional<T> layout = Optional.empty();
        for (long step = Math.round((most - MIN_ZOOM) / ZOOM_STEP); step >= 0 && layout.isEmpty(); step--) {
            layout = atZoom.apply(MIN_ZOOM + step * ZOOM_STEP);
        }
        return layout;
    }

    private Optional<CardLayout> layOut(List<CardRow> shown, Stage part, double zoom, double down) {
        return Optional.of(new CardLayout(shown, new CardRow.Format(surface, part, opacity, zoom, WHOLE), down));
    }

    private CardLayout shortened(List<CardRow> shown, double down) {
        for (int lines = SHORTENED_LINES; ; lines--) {
            CardLayout layout =
                    new CardLayout(shown, new CardRow.Format(surface, room, opacity, MIN_ZOOM, lines), down);
            if (layout.fits() || lines == 1) {
                return layout;
            }
        }
    }
}
