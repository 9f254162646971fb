package org.gemcade.engine.session;

import java.util.List;
import java.util.function.BiFunction;
import org.gemcade.engine.art.Lines;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;

/**
 * Buttons of one width side by side on a card. They shrink less than its text, to stay in reach of a finger.
 *
 * @param primary the one that a click beside the buttons stands for
 * @param placer takes each button's target, and says how it looks
 */
record ButtonRow(
        List<ScreenButton> buttons, ScreenButton primary, BiFunction<ScreenButton, Box, ScreenButtons.Look> placer)
        implements CardRow {
    private static final double HEIGHT_EM = 3;
    private static final double MIN_WIDTH_EM = 8.5;
    private static final double LABEL_EM = 1.25;
    private static final double PADDING_EM = 0.6;
    private static final double MARGIN_EM = 0.5;
    private static final double MIN_ZOOM = 0.8;

    /** Labels that do not fit their buttons are set smaller, down to this share, before they are cut. */
    private static final double MIN_LABEL_SHARE = 0.7;

    /** A target reaches this far past its plate at any zoom, which is half the way to the next plate. */
    private static final double REACH_EM = 0.6;

    @Override
    public Block layOut(Format card) {
        Format format = new Format(card.surface(), card.stage(), card.opacity(), Math.max(MIN_ZOOM, card.zoom()), 1);
        int reach = format.stage().em(REACH_EM);
        int gaps = 2 * reach * (buttons.size() - 1);
        int label = longestLabel(format);
        int wanted = Math.max(format.em(MIN_WIDTH_EM), label + 2 * format.em(PADDING_EM));
        // A row that is too wide makes the card look for more room, before any label is shortened.
        int least = card.maxLines() == Card.WHOLE ? label + format.em(PADDING_EM) : 0;
        int each = Math.max(least, Math.min(wanted, (card.width() - gaps) / buttons.size()));
        double share =
                Math.max(MIN_LABEL_SHARE, Math.min(1, (each - format.em(PADDING_EM)) / (double) Math.max(1, label)));
        int width = each * buttons.size() + gaps;
        int height = format.em(HEIGHT_EM);
        int margin = card.em(MARGIN_EM);
        return new Block(width, height + 2 * margin, box -> {
            Box plate = new Box(box.centreX() - width / 2, box.y() + margin * 5 / 4, each, height);
            for (ScreenButton button : buttons) {
                draw(format, pen(format, button, share), button, plate, placer.apply(button, plate.inset(-reach)));
                plate = plate.moved(each + 2 * reach, 0);
            }
        });
    }

    private int longestLabel(Format format) {
        int width = 0;
        for (ScreenButton button : buttons) {
            int label = format.surface().textWidth(format.stage().say(button.label()), pen(format, button, 1));
            width = Math.max(width, label);
        }
        return width;
    }

    private void draw(Format format, Pen pen, ScreenButton button, Box plate, ScreenButtons.Look look) {
        int colour = button == primary ? Palette.GOLD : Palette.RIM;
        Box face = ButtonPlate.draw(format.surface(), plate, colour, look, format.opacity());
        String label = Lines.shortened(format.surface(), format.stage().say(button.label()), pen, face.width());
        format.surface().centredText(label, face.centreX(), face.centreY(), pen);
    }

    private Pen pen(Format format, ScreenButton button, double share) {
        return format.pen(LABEL_EM * share, true, button == primary ? Palette.SCREEN : Palette.INK);
    }
}
