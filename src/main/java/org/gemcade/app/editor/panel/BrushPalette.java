package org.gemcade.app.editor.panel;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Image;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javax.swing.ButtonGroup;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.editor.canvas.Tiles;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.BrushFamily;
import org.gemcade.app.editor.draft.BrushNames;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.ui.Labels;
import org.gemcade.games.gems.level.Look;
import org.jspecify.annotations.Nullable;

/**
 * A button for each family of brushes, in sections, and below them the chosen one's name, colours or directions, and
 * meaning. Families and variants are a Tab stop each; arrows choose.
 */
public final class BrushPalette extends JPanel {
    private static final String GRID = "gap 0, novisualpadding, hidemode 3, wrap 6";

    private final DraftEditor draftEditor;
    private final Tiles tiles = new Tiles();
    private final Map<BrushFamily, JToggleButton> familyButtons = new HashMap<>();
    private final Map<Brush, JToggleButton> variantButtons = new HashMap<>();

    /** A family's button shows, and takes up again, the variant that was last in hand. */
    private final Map<BrushFamily, Brush> lastUsed = new HashMap<>();

    private final JLabel name = new JLabel();
    private final JPanel variants = new JPanel(new MigLayout("insets 0, " + GRID));
    private final JTextArea meaning = Widgets.paragraph(2);
    private @Nullable Brush shown;
    private Look look;

    public BrushPalette(DraftEditor draftEditor) {
        super(new MigLayout("insets 0 10 4 8, " + GRID));
        this.draftEditor = draftEditor;
        look = draftEditor.draft().look();
        ButtonGroup choice = new ButtonGroup();
        for (BrushFamily.Group group : BrushFamily.Group.values()) {
            add(
                    Labels.heading(say("editor.palette." + group.name().toLowerCase(Locale.ROOT))),
                    (getComponentCount() == 0 ? "" : "newline 4, ") + "span, gap 3 0 0 1");
            BrushFamily.all().stream()
                    .filter(family -> family.group() == group)
                    .forEach(family -> addFamily(family, choice));
        }
        name.putClientProperty(FlatClientProperties.STYLE, "font: bold");
        add(name, "newline 8, span, growx, width 0:0:, gapleft 3");
        add(variants, "span, gaptop 2");
        add(meaning, "span, growx, width 0:0:, gap 3 0 2 0");
        draftEditor.onChange(this::follow);
        follow();
    }

    private void addFamily(BrushFamily family, ButtonGroup choice) {
        Brush first = family.variants().get(0);
        boolean hasVariants = family.variants().size() > 1;
        JToggleButton button = button(() -> lastUsed.getOrDefault(family, first), hasVariants, choice);
        describe(button, hasVariants ? BrushNames.of(family) : BrushNames.of(first), first);
        familyButtons.put(family, button);
        add(button);
    }

    private JToggleButton button(Supplier<Brush> brush, boolean hasVariants, ButtonGroup choice) {
        JToggleButton button = new JToggleButton(new Swatch(pixels -> picture(brush.get(), pixels), hasVariants));
        button.putClientProperty(
                FlatClientProperties.STYLE,
                "buttonType: toolBarButton; margin: 3,3,3,3; toolbar.spacingInsets: 0,0,0,0;"
                        + " toolbar.selectedBackground: $Component.accentColor; toolbar.focusWidth: 2;"
                        + " toolbar.focusColor: $Label.foreground");
        button.setRequestFocusEnabled(false);
        button.addActionListener(event -> draftEditor.tools().take(brush.get()));
        // Arrow keys select a button without pressing it.
        button.addItemListener(event -> {
            if (button.isSelected() && !brush.get().equals(shown)) {
                draftEditor.tools().take(brush.get());
            }
        });
        Widgets.revealOnFocus(button);
        choice.add(button);
        return button;
    }

    private Image picture(Brush brush, int pixels) {
        return tiles.of(brush, look, pixels);
    }

    private static void describe(JToggleButton button, String label, Brush brush) {
        button.setToolTipText(label
                + brush.letter()
                        .map(letter -> "  (" + Character.toUpperCase(letter) + ")")
                        .orElse(""));
        button.getAccessibleContext().setAccessibleName(label);
    }

    private void follow() {
        Brush brush = draftEditor.tools().brush();
        if (!brush.equals(shown) || look != draftEditor.draft().look()) {
            shown = brush;
            look = draftEditor.draft().look();
            display(brush);
            repaint();
        }
    }

    private void display(Brush brush) {
        BrushFamily family = BrushFamily.of(brush);
        lastUsed.put(family, brush);
        Objects.requireNonNull(familyButtons.get(family)).setSelected(true);
        if (!variantButtons.containsKey(brush)) {
            offer(family.variants());
        }
        Objects.requireNonNull(variantButtons.get(brush)).setSelected(true);
        name.setText(BrushNames.of(brush));
        meaning.setText(meaningOf(brush) + keysOf(brush, family));
    }

    private void offer(List<Brush> brushes) {
        variants.removeAll();
        variantButtons.clear();
        ButtonGroup choice = new ButtonGroup();
        for (Brush brush : brushes) {
            JToggleButton button = button(() -> brush, false, choice);
            describe(button, BrushNames.of(brush), brush);
            variantButtons.put(brush, button);
            variants.add(button);
        }
        variants.setVisible(brushes.size() > 1);
        revalidate();
    }

    /** The legend has no line for some kinds, and a phrase that is missing is its own key. */
    private static String meaningOf(Brush brush) {
        String key = brush.kind().name();
        String line = say(key);
        return line.equals(key) ? "" : say("editor.sentence", line) + "\n";
    }

    private static String keysOf(Brush brush, BrushFamily family) {
        return (brush.letter()
                                .map(letter -> say("editor.palette.key", Character.toUpperCase(letter)) + "   ")
                                .orElse("")
                        + (family.variants().size() > 1 ? say("editor.palette.others") : ""))
                .strip();
    }
}
