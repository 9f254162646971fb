package org.gemcade.app.settings;

import static org.gemcade.app.text.Wording.say;

import java.nio.file.Path;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Labels;

/** The files and folders last opened or saved. It is filled each time that it opens. */
public final class RecentFilesMenu extends JMenu {
    private final LauncherServices services;
    private final Settings settings;

    /** Creates the menu for a launcher. */
    public RecentFilesMenu(LauncherServices services, Settings settings) {
        super(new Command(say("launcher.recent"), () -> {}));
        this.services = services;
        this.settings = settings;
    }

    @Override
    protected void fireMenuSelected() {
        removeAll();
        for (Path file : settings.recentFiles()) {
            JMenuItem item =
                    add(services.widgets().entry("", () -> services.files().open(file)));
            // Not as the command's name, where an ampersand would mark a mnemonic.
            item.setText(Labels.plain(String.valueOf(file.getFileName())));
            item.setToolTipText(Labels.plain(file.toString()));
        }
        if (getItemCount() == 0) {
            add(say("launcher.recent.none")).setEnabled(false);
        }
        super.fireMenuSelected();
    }
}
