package org.gemcade.games.maze.view;

import org.gemcade.engine.art.Lines;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.Commentary;
import org.gemcade.games.maze.rules.Entrant;
import org.gemcade.games.maze.rules.MazeRound;
import org.gemcade.games.maze.rules.Placing;
import org.gemcade.games.maze.rules.Racer;

/** Draws the live ranking: a plate for each racer, which slides when places change. */
final class Standings {
    private static final double SLIDE_PER_TICK = 0.125;

    /** A plate is laid out in tenths of its height, and is at least this many of them wide. */
    private static final int LEAST_WIDTH_UNITS = 27;

    /** All that a plate shows. */
    private record Plate(Placing placing, String name, int level, boolean hasLeft, boolean scored) {}

    private final MazeRound round;

    /** For each seat, the place where its plate is now, from 0. */
    private final double[] slots;

    Standings(MazeRound round) {
        this.round = round;
        slots = new double[round.entrants().size()];
        round.ranking().forEach(placing -> slots[placing.racer()] = placing.place() - 1);
    }

    void tick() {
        for (Placing placing : round.ranking()) {
            double way = placing.place() - 1 - slots[placing.racer()];
            slots[placing.racer()] += Math.max(-SLIDE_PER_TICK, Math.min(SLIDE_PER_TICK, way));
        }
    }

    /** Draws the plates in a column, or two by two below the board, and returns the room that is left under them. */
    Box draw(Surface surface, Stage stage, Layout layout) {
        Box panel = layout.panel();
        int gap = Math.max(1, layout.unit() / 3);
        int columns = layout.isWide() ? 1 : 2;
        int rows = !layout.isWide() ? 2 : layout.follows() ? 5 : 8;
        int width = (panel.width() - gap * (columns - 1)) / columns;
        int height = Math.min(width * 10 / LEAST_WIDTH_UNITS, panel.height() / rows - gap / 2);
        for (Placing placing : round.ranking()) {
            int index = placing.place() - 1;
            double row = layout.isWide() && !stage.isMotionReduced()
                    ? slots[placing.racer()]
                    : Math.floorDiv(index, columns);
            Box plate = new Box(
                    panel.x() + index % columns * (width + gap),
                    panel.y() + (int) (row * (height + gap)),
                    width,
                    height);
            Entrant entrant = round.entrants().get(placing.racer());
            Racer racer = entrant.racer();
            if (!plate.isEmpty()) {
                surface.still(
                        plate,
                        new Plate(placing, stage.say(entrant.name()), racer.level(), racer.hasLeft(), round.isScored()),
                        layer -> drawPlate(layer, stage, plate, placing));
            }
        }
        int used = (slots.length + columns - 1) / columns * (height + gap);
        return new Box(panel.x(), panel.y() + used, panel.width(), panel.height() - used);
    }

    private void drawPlate(Surface surface, Stage stage, Box plate, Placing placing) {
        Entrant entrant = round.entrants().get(placing.racer());
        Costume costume = Costume.of(round, placing.racer());
        double unit = plate.height() / 10.0;
        double opacity = entrant.racer().hasLeft() ? 0.45 : 1;
        int rim = Math.max(1, (int) (unit / 4));
        surface.rect(plate, (int) (2 * unit), costume == Costume.MINER ? Palette.BLUE : Palette.RIM);
        surface.rect(plate.inset(rim), (int) (2 * unit) - rim, Palette.PLATE);
        surface.centredText(
                String.valueOf(placing.place()),
                plate.x() + (int) (2.4 * unit),
                plate.centreY(),
                new Pen((int) (3.6 * unit), true, placing.place() == 1 ? Palette.GOLD : Palette.SOFT_INK));
        Box face = Box.around(plate.x() + (int) (7.4 * unit), plate.centreY(), (int) (6.6 * unit), (int) (6.6 * unit));
        surface.sprite(costume.body(), face, 1, opacity);
        surface.sprite(Art.PUPILS, face, 1, opacity);

        int left = face.right() + (int) unit;
        Box line = new Box(
                left, plate.y() + (int) (1.8 * unit), plate.right() - left - (int) (1.4 * unit), (int) (3.6 * unit));
        Pen pen = new Pen(
                Math.max((int) (2.5 * unit), Math.min(stage.em(0.85), (int) (4 * unit))),
                true,
                Palette.fade(Palette.INK, opacity));
        int room = line.width() - drawStatus(surface, stage, line, placing, pen.size());
        surface.text(Lines.shortened(surface, stage.say(entrant.name()), pen, room), left, line.centreY(), pen);
        Box pips = new Box(left, plate.y() + (int) (6.5 * unit), line.width(), Math.max(2, (int) (1.3 * unit)));
        drawPips(surface, pips, entrant.racer().level(), Palette.fade(costume.colour(), opacity));
    }

    /** Draws, at the right of a line, the points once the race is over, and else a flag or "left"; returns its width. */
    private int drawStatus(Surface surface, Stage stage, Box line, Placing placing, int size) {
        boolean scored = round.isScored() && round.isRated();
        if (scored || round.entrants().get(placing.racer()).racer().hasLeft()) {
            String words = scored ? Commentary.signed(placing.points()) : stage.say(Text.of("maze.left"));
            int colour = !scored || placing.points() == 0
                    ? Palette.SOFT_INK
                    : placing.points() > 0 ? Palette.GREEN : Palette.RED;
            Pen pen = new Pen(size, scored, colour);
            int width = surface.textWidth(words, pen);
            surface.text(words, line.right() - width, line.centreY(), pen);
            return width + size / 3;
        }
        if (placing.finished()) {
            surface.sprite(Art.FLAG, new Box(line.right() - line.height(), line.y(), line.height(), line.height()));
            return line.height();
        }
        return 0;
    }

    private static void drawPips(Surface surface, Box bar, int level, int colour) {
        int pitch = bar.width() / Board.GOAL_LEVEL;
        for (int pip = 0; pip < Board.GOAL_LEVEL; pip++) {
            Box box = new Box(bar.x() + pip * pitch, bar.y(), pitch - Math.max(1, pitch / 6), bar.height());
            surface.rect(box, bar.height() / 3, pip < level ? colour : Palette.RIM);
        }
    }
}
