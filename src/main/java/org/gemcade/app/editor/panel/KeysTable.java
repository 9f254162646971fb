package org.gemcade.app.editor.panel;

import static org.gemcade.app.text.Wording.say;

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
        add(Labels.heading(say("editor.keys.keyboard")), "span");
        row(say("editor.keys.arrows"), say("editor.keys.arrows.effect", menuKey.label()));
        row(say("editor.keys.edges"), say("editor.keys.edges.effect"));
        row(say("editor.keys.use"), say("editor.keys.use.effect"));
        row(say("editor.keys.drag"), say("editor.keys.drag.effect"));
        row(say("editor.keys.letter"), say("editor.keys.letter.effect"));
        row(say("editor.keys.variant"), say("editor.keys.variant.effect"));
        row(say("editor.keys.delete"), say("editor.keys.delete.effect"));
        row(say("editor.keys.escape"), say("editor.keys.escape.effect"));
        row(say("editor.keys.tab"), say("editor.keys.tab.effect"));
        row(say("editor.keys.menus"), say("editor.keys.menus.effect"));
        add(Labels.heading(say("editor.keys.mouse")), "span, gaptop 10");
        row(say("editor.keys.buttons"), say("editor.keys.buttons.effect"));
        row(say("editor.keys.pick", menuKey.label()), say("editor.keys.pick.effect"));
        row(say("editor.keys.wheel"), say("editor.keys.wheel.effect", menuKey.label()));
    }

    private void row(String keys, String effect) {
        JLabel label = new JLabel(keys);
        label.putClientProperty(FlatClientProperties.STYLE, "font: bold");
        add(label);
        add(new JLabel(effect));
    }
}
