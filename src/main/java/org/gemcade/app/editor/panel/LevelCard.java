package org.gemcade.app.editor.panel;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.editor.canvas.Tiles;
import org.gemcade.app.editor.check.Finding;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.engine.draw.Palette;
import org.gemcade.games.gems.level.Look;

/** Draws one level in a {@link LevelStrip}: its picture, its verdict, its number and its name. */
final class LevelCard extends JPanel implements ListCellRenderer<Document.Entry> {
    static final int WIDTH = 132;
    static final int HEIGHT = 104;

    private static final int PICTURE_WIDTH = 120;
    private static final int PICTURE_HEIGHT = 72;
    private static final int MARGIN = 6;
    private static final int ICON_SIZE = 14;

    /** More than a wide screen shows. */
    private static final int KEPT_PICTURES = 64;

    private record Subject(Board board, Look look) {}

    private final Function<Draft, Finding> findings;
    private final Tiles tiles = new Tiles();
    private final Map<Subject, BufferedImage> pictures = new HashMap<>();
    private final Map<Finding.State, Icon> icons = new EnumMap<>(Finding.State.class);
    private final JLabel caption = new JLabel();
    private Subject subject = new Subject(Board.floor(1, 1), Look.CELLAR);
    private boolean isSelected;
    private boolean isFocused;
    private boolean beginsWorld;

    LevelCard(Function<Draft, Finding> findings) {
        super(new MigLayout("insets 0 6 4 4, fill, novisualpadding"));
        this.findings = findings;
        setOpaque(false);
        add(caption, "bottom, growx, width 0:0:");
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends Document.Entry> list, Document.Entry entry, int index, boolean selected, boolean focused) {
        Finding.State state = findings.apply(entry.draft()).state();
        subject = new Subject(entry.draft().board(), entry.draft().look());
        isSelected = selected;
        isFocused = focused;
        beginsWorld =
                index > 0 && !list.getModel().getElementAt(index - 1).world().equals(entry.world());
        caption.setIcon(icons.computeIfAbsent(state, any -> EditorIcon.icon(state, ICON_SIZE)));
        // The number comes first, so that Swing takes no name for HTML.
        caption.setText((index + 1) + "  " + entry.label());
        String told = entry.world().isEmpty()
                ? say("editor.strip.card", caption.getText(), state.headline())
                : say("editor.strip.cardInWorld", caption.getText(), state.headline(), entry.world());
        setToolTipText(told);
        getAccessibleContext().setAccessibleName(told);
        return this;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.scale(UIScale.getUserScaleFactor(), UIScale.getUserScaleFactor());
        Color accent = UIManager.getColor("Component.accentColor");
        if (isSelected) {
            g.setColor(new Color(Palette.fade(accent.getRGB(), isFocused ? 0.55 : 0.35), true));
            g.fillRoundRect(2, 1, WIDTH - 4, HEIGHT - 2, 10, 10);
        }
        if (beginsWorld) {
            g.setColor(accent);
            g.fillRect(0, MARGIN, 2, HEIGHT - 2 * MARGIN);
        }
        g.setColor(new Color(Palette.SCREEN));
        g.fillRoundRect(MARGIN, MARGIN, PICTURE_WIDTH, PICTURE_HEIGHT, 6, 6);
        Board board = subject.board();
        double cell = Math.min((double) PICTURE_WIDTH / board.width(), (double) PICTURE_HEIGHT / board.height());
        int width = (int) Math.ceil(cell * board.width());
        int height = (int) Math.ceil(cell * board.height());
        BufferedImage picture = picture((int) Math.ceil(cell * g.getTransform().getScaleX()));
        g.drawImage(picture, (WIDTH - width) / 2, MARGIN + (PICTURE_HEIGHT - height) / 2, width, height, null);
        g.dispose();
    }

    private BufferedImage picture(int cellPixels) {
        if (pictures.size() > KEPT_PICTURES) {
            pictures.clear();
        }
        return pictures.computeIfAbsent(subject, wanted -> tiles.of(wanted.board(), wanted.look(), cellPixels));
    }
}
