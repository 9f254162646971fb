package org.gemcade.swing.paint;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.gemcade.engine.Game;
import org.gemcade.engine.Search;
import org.gemcade.engine.Searches;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Theme;
import org.gemcade.engine.frame.DisplayList;
import org.gemcade.engine.frame.SpriteCache;
import org.gemcade.engine.theme.Themer;

/** Draws a new round's view into an image. Views have cells of whole pixels, so a small picture is drawn larger and shrunk. */
public final class BoardPicture {
    /** Views are made for a stage of about this many pixels, and this many lines of text, across its shorter side. */
    private static final int USUAL_SIDE_PIXELS = 480;

    private static final int USUAL_SIDE_EM = 32;

    /** A long, thin picture is not enlarged past this. */
    private static final int MAX_ENLARGED_PIXELS = 4096;

    /** From this size up, rounding a cell down to whole pixels wastes little room. */
    private static final int CRISP_CELL_PIXELS = 12;

    private static final int MIN_CELL_PIXELS = 4;

    private final View view;
    private final UnaryOperator<String> phrases;
    private final Themer themer;
    private final Color background;

    /** Starts a round that is never played. */
    public BoardPicture(Game game, Theme theme, UnaryOperator<String> phrases) {
        this.phrases = phrases;
        themer = new Themer(theme);
        background = new Color(theme.colour(Theme.Role.SCREEN));
        view = game.view(game.start(game.seed().orElse(0)), new Searches() {
            @Override
            public <T> Runnable start(Search<T> search, Consumer<T> answer) {
                return () -> {};
            }
        });
    }

    /** Returns the whole board in the middle of an image. */
    public BufferedImage draw(int width, int height) {
        BufferedImage board = view.scrollingBoard()
                .map(cells -> drawAllCells(cells, width, height))
                .orElseGet(() -> drawAsInPlay(width, height));
        return fitted(board, width, height);
    }

    private BufferedImage drawAllCells(Box cells, int width, int height) {
        double fitting = Math.min((double) width / cells.width(), (double) height / cells.height());
        int cell = fitting >= CRISP_CELL_PIXELS ? (int) fitting : Math.max(MIN_CELL_PIXELS, (int) Math.ceil(fitting));
        return render(cells.width() * cell, cells.height() * cell, cell / 2, 0);
    }

    private BufferedImage drawAsInPlay(int width, int height) {
        int shorter = Math.min(width, height);
        int wanted = (USUAL_SIDE_PIXELS + shorter - 1) / shorter;
        int factor = Math.max(1, Math.min(wanted, MAX_ENLARGED_PIXELS / Math.max(width, height)));
        int em = shorter * factor / USUAL_SIDE_EM;
        return render(width * factor, height * factor, Math.max(1, em), em / 2);
    }

    private BufferedImage render(int width, int height, int em, int margin) {
        Box all = new Box(0, 0, width, height);
        Java2D platform = new Java2D(new Font(Font.DIALOG, Font.PLAIN, em));
        DisplayList marks = new DisplayList(new SpriteCache(platform), all);
        marks.rect(all, 0, background.getRGB());
        view.draw(themer.over(marks, background.getRGB()), new Stage(all.inset(margin), em, true, phrases));
        return image(width, height, g -> marks.paint(new GraphicsBrush(g, platform), all));
    }

    private BufferedImage fitted(BufferedImage board, int width, int height) {
        double scale = Math.min(1, Math.min((double) width / board.getWidth(), (double) height / board.getHeight()));
        BufferedImage small = shrunk(board, Math.max(1, (int) Math.round(board.getWidth() * scale)), Math.max(1, (int)
                Math.round(board.getHeight() * scale)));
        return image(width, height, g -> {
            g.setColor(background);
            g.fillRect(0, 0, width, height);
            g.drawImage(small, (width - small.getWidth()) / 2, (height - small.getHeight()) / 2, null);
        });
    }

    /** By halves at most, since bilinear scaling skips pixels in any larger step. */
    private static BufferedImage shrunk(BufferedImage large, int width, int height) {
        if (large.getWidth() == width && large.getHeight() == height) {
            return large;
        }
        int nextWidth = Math.max(width, large.getWidth() / 2);
        int nextHeight = Math.max(height, large.getHeight() / 2);
        return shrunk(Raster.redraw(large, nextWidth, nextHeight, large.getType()), width, height);
    }

    private static BufferedImage image(int width, int height, Consumer<Graphics2D> painter) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        try {
            painter.accept(g);
        } finally {
            g.dispose();
        }
        return image;
    }
}
