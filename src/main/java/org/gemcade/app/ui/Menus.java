package org.gemcade.app.ui;

import java.util.List;
import javax.swing.Action;
import javax.swing.JMenu;

/** Builds menus. */
public final class Menus {
    private Menus() {}

    /** Returns a menu of commands. An {@code &} in its name stands before the mnemonic. */
    public static JMenu of(String name, Action... commands) {
        JMenu menu = new JMenu(new Command(name, () -> {}));
        addGroup(menu, List.of(commands));
        return menu;
    }

    /** Adds commands to a menu, below a line if it has some already. */
    public static void addGroup(JMenu menu, List<? extends Action> commands) {
        if (menu.getItemCount() > 0 && !commands.isEmpty()) {
            menu.addSeparator();
        }
        commands.forEach(menu::add);
    }
}
