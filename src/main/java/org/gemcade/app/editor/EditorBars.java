package org.gemcade.app.editor;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.editor.panel.Widgets;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.MenuKey;
import org.gemcade.app.ui.Menus;

/** Lays the commands out as a menu bar and a toolbar. */
final class EditorBars {
    private static final String TOOL_BUTTON = "width 34!, height 34!";

    private EditorBars() {}

    static JMenuBar menus(Commands all) {
        JMenu file = Menus.of(say("editor.menu.file"), all.startNew, all.newPack, all.open, all.openFolder);
        Menus.addGroup(file, List.of(all.save, all.saveAs, all.export));
        Menus.addGroup(file, List.of(all.close));

        JMenu edit = Menus.of(say("editor.menu.edit"), all.undo, all.redo);
        Menus.addGroup(edit, List.of(all.cut, all.copy, all.copyShortText, all.paste, all.erase));
        Menus.addGroup(edit, List.of(all.selectAll));
        Menus.addGroup(edit, all.turns);

        JMenu tools = Menus.of(say("editor.menu.tools"));
        all.tools.forEach(tool -> tools.add(new JRadioButtonMenuItem(tool)));
        tools.addSeparator();
        tools.add(new JCheckBoxMenuItem(all.mirrorLeftRight));
        tools.add(new JCheckBoxMenuItem(all.mirrorTopBottom));

        JMenu level = Menus.of(say("editor.menu.level"), all.settings, all.resize);
        Menus.addGroup(level, List.of(all.test, all.testForTwo));
        Menus.addGroup(level, List.of(all.locate, all.watch));
        level.add(new JCheckBoxMenuItem(all.route));

        JMenu pack = Menus.of(say("editor.menu.pack"), all.makePack, all.addLevel, all.addFile, all.duplicate);
        Menus.addGroup(pack, List.of(all.rename, all.earlier, all.later, all.remove));
        Menus.addGroup(pack, List.of(all.previous, all.next, all.playFromHere));

        JMenuBar bar = new JMenuBar();
        List.of(
                        file,
                        edit,
                        tools,
                        level,
                        pack,
                        Menus.of(say("editor.menu.view"), all.zoomIn, all.zoomOut, all.fit),
                        Menus.of(say("editor.menu.help"), all.keys))
                .forEach(bar::add);
        alias(bar, all.redo, "menu shift Z");
        alias(bar, all.close, "menu Q");
        alias(bar, all.zoomIn, "menu PLUS", "menu ADD", "menu shift EQUALS");
        // On AZERTY the minus is on the 6, which takes a tool, and a bracket is where others have the minus.
        alias(bar, all.zoomOut, "menu SUBTRACT", "menu RIGHT_PARENTHESIS");
        return bar;
    }

    /** Binds further shortcuts that hands or keyboard layouts expect. */
    private static void alias(JComponent holder, Command command, String... shortcuts) {
        for (String shortcut : shortcuts) {
            MenuKey.ofThisSystem()
                    .stroke(shortcut)
                    .ifPresent(keys -> holder.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW)
                            .put(keys, shortcut));
            holder.getActionMap().put(shortcut, command);
        }
    }

    static JPanel toolbar(Commands all) {
        JPanel bar =
                new JPanel(new MigLayout("insets 2 10 6 12, gap 1, nogrid, fillx, aligny center, novisualpadding"));
        group(bar, List.of(all.startNew, all.open, all.save));
        group(bar, List.of(all.undo, all.redo));
        group(bar, all.tools);
        group(bar, List.of(all.mirrorLeftRight, all.mirrorTopBottom));
        JButton test = Widgets.button(all.test, say("editor.button.test"));
        test.putClientProperty(FlatClientProperties.STYLE_CLASS, "primary");
        test.setFocusable(false);
        bar.add(test, "gapleft push, width pref:128:, height 34!");
        return bar;
    }

    /** Returns the buttons beside a pack's list. */
    static JPanel packButtons(Commands all) {
        JPanel panel = new JPanel(new MigLayout("insets 0, gap 1 6, nogrid, fillx, novisualpadding"));
        group(panel, List.of(all.addLevel, all.addFile, all.duplicate, all.earlier, all.later, all.remove));
        panel.add(Widgets.button(all.playFromHere, say("editor.button.playPack")), "newline, growx, wmin 0");
        panel.add(Widgets.button(all.export, say("editor.button.export")), "newline, growx, wmin 0");
        return panel;
    }

    private static void group(JPanel bar, List<Command> commands) {
        if (bar.getComponentCount() > 0) {
            bar.add(new JSeparator(SwingConstants.VERTICAL), "height 20!, gap 5 5");
        }
        for (Command command : commands) {
            boolean toggles = command.getValue(Action.SELECTED_KEY) != null;
            bar.add(toggles ? Widgets.toggle(command, "") : Widgets.button(command, ""), TOOL_BUTTON);
        }
    }
}
