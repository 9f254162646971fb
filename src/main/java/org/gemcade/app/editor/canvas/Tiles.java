package org.gemcade.app.editor.canvas;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.Region;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.games.gems.level.CellStack;
import org.gemcade.games.gems.level.Look;
import org.gemcade.games.gems.view.StillBoard;
import org.gemcade.swing.paint.SurfaceImages;
import org.jspecify.annotations.Nullable;

/** Pictures of the board and of single cells, in the game's own art. Those of cells are kept for one size and look at a time. */
public final class Tiles {
    /** On a large board, cells up to this size are too many to draw one by one, and all of a letter share one image. */
    private static final int MAX_MOSAIC_PIXELS = 12;

    /** A single cell is drawn here, on a floor of three by three, where no look has decoration. */
    private static final Cell MIDDLE = new Cell(1, 1);

    private final SurfaceImages renderer = new SurfaceImages();
    private final Map<CellStack, BufferedImage> images = new HashMap<>();
    private int pixels;
    private Look imagesLook = Look.CELLAR;
    private @Nullable Blocks blocks;

    /** Returns a brush on bare floor. */
    public BufferedImage of(Brush brush, Look look, int size) {
        return of(brush.stack(), look, size);
    }

    /** Returns a whole board, at {@code size} pixels a cell. */
    public BufferedImage of(Board board, Look look, int size) {
        return of(board, look, board.whole(), size);
    }

    /** Returns a cell by itself. */
    BufferedImage of(CellStack stack, Look look, int size) {
        if (size != pixels || look != imagesLook) {
            images.clear();
            pixels = size;
            imagesLook = look;
        }
        return images.computeIfAbsent(stack, this::render);
    }

    /** Paints the cells within the clip, at {@code size} device pixels each. */
    void paint(Graphics2D g, Board board, Look look, BoardLayout layout, int size) {
        Region seen = layout.cellsIn(g.getClipBounds(), board);
        Rectangle box = layout.bounds(seen);
        g.drawImage(of(board, look, seen, size), box.x, box.y, box.width, box.height, null);
    }

    private BufferedImage of(Board board, Look look, Region region, int size) {
        boolean many = board.width() * board.height() > Blocks.SIDE_CELLS * Blocks.SIDE_CELLS;
        return many && size <= MAX_MOSAIC_PIXELS
                ? mosaic(board, look, region, size)
                : inFull(board, look, region, size);
    }

    private BufferedImage inFull(Board board, Look look, Region region, int size) {
        Blocks current = blocks != null && blocks.shows(board, look) ? blocks : new Blocks(board, look);
        blocks = current;
        BufferedImage image = renderer.draw(
                region.width() * size, region.height() * size, surface -> current.draw(surface, region, size));
        region.cells()
                .forEach(cell -> drawArrow(
                        image,
                        board.stack(cell),
                        new Rectangle((cell.x() - region.x()) * size, (cell.y() - region.y()) * size, size, size)));
        return image;
    }

    private BufferedImage mosaic(Board board, Look look, Region region, int size) {
        int width = region.width() * size;
        BufferedImage mosaic = new BufferedImage(width, region.height() * size, BufferedImage.TYPE_INT_RGB);
        int[] all = data(mosaic);
        Map<Character, int[]> byLetter = new HashMap<>();
        region.cells().forEach(cell -> {
            int[] tile = byLetter.computeIfAbsent(board.at(cell), letter -> data(of(board.stack(cell), look, size)));
            int corner = ((cell.y() - region.y()) * width + cell.x() - region.x()) * size;
            for (int line = 0; line < size; line++) {
                System.arraycopy(tile, line * size, all, corner + line * width, size);
            }
        });
        return mosaic;
    }

    private static int[] data(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    private BufferedImage render(CellStack stack) {
        StillBoard around =
                new StillBoard(3, 3, cell -> cell.equals(MIDDLE) ? stack : Brush.FLOOR.stack(), Map.of(), imagesLook);
        Grid grid = Grid.centred(new Box(0, 0, pixels, pixels).inset(-pixels), 3, 3, pixels);
        BufferedImage image = renderer.draw(pixels, pixels, surface -> around.draw(surface, grid, List.of(MIDDLE)));
        drawArrow(image, stack, new Rectangle(pixels, pixels));
        return image;
    }

    /** Draws an arrowhead at the side or corner for which a patroller sets off. */
    private static void drawArrow(BufferedImage image, CellStack stack, Rectangle box) {
        Direction way = stack.monster()
                .flatMap(any -> Brush.layersOf(stack).get(0).heading())
                .orElse(null);
        if (way == null) {
            return;
        }
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.clip(box);
        g.translate(box.getCenterX(), box.getCenterY());
        g.scale(box.width, box.height);
        g.rotate(Math.atan2(way.dy(), way.dx()));
        g.translate(way.isDiagonal() ? 0.58 : 0.47, 0);
        Path2D head = new Path2D.Double();
        head.moveTo(0, 0);
        head.lineTo(-0.25, -0.2);
        head.lineTo(-0.25, 0.2);
        head.closePath();
        g.setColor(new Color(Palette.SCREEN));
        g.setStroke(new BasicStroke(0.09f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(head);
        g.setColor(new Color(Palette.INK));
        g.fill(head);
        g.dispose();
    }
}
