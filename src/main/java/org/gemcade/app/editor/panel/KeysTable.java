package org.gemcade.app.editor.panel;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.ui.Labels;
import org.gemcade.app.ui.MenuKey;

/** The keys and mouse buttons of the board, which no menu shows. */
public final class KeysTable extends JPanel {
    public KeysTable() {
        this(MenuKey.ofThisSystem());
    }

    KeysTable(MenuKey menuKey) {
        super(new MigLayout("insets 0, wrap 2, gap 20 5"));
        add(Labels.heading("Keyboard"), "span");
        row("Arrows", "Move the cursor; five cells with " + menuKey.label());
        row("Home, End, Page Up, Page Down", "Go to an edge");
        row("Space or Enter", "Use the tool, or set one end of a shape");
        row("Shift+arrows", "Drag the tool, or the selection under the cursor");
        row("A level letter: X, G, P…", "Take that brush");
        row("[ and ]", "Change the brush's colour or direction");
        row("Delete", "Erase the selection, or the top of the cell");
        row("Esc", "Cancel, or go back to the board");
        row("Tab", "Go on to the verdict, settings and palette");
        row("F10", "Open the menus, on any keyboard layout");
        add(Labels.heading("Mouse"), "span, gaptop 10");
        row("Left, right button", "Draw, erase");
        row(menuKey.label() + "+click", "Take the brush from a cell");
        row("Wheel, middle button", "Scroll; the wheel zooms with " + menuKey.label());
    }

    private void row(String keys, String effect) {
        JLabel label = new JLabel(keys);
        label.putClientProperty(FlatClientProperties.STYLE, "font: bold");
        add(label);
        add(new JLabel(effect));
    }
}
