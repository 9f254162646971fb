package org.gemcade.app.settings;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.SwingUtilities;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.text.Language;
import org.gemcade.app.text.Wording;
import org.gemcade.app.ui.AppTheme;
import org.gemcade.app.ui.Command;

/** The menu of theme, language, motion, sound and keys. Creating it puts the stored settings into effect on the panel. */
public final class SettingsMenu extends JMenu {
    private static final List<Integer> VOLUMES_PERCENT = List.of(25, 50, 75, 100);

    private final LauncherServices services;
    private final GamePanel panel;
    private final Settings settings;
    private final JMenuItem sound;
    private final JLabel muted;

    /** Creates the menu for a launcher. */
    public SettingsMenu(LauncherServices services, Settings settings) {

        this.services = services;
        this.settings = settings;
        panel = services.panel();
        entitle(this, "launcher.menu.settings");
        muted = services.widgets().heading("launcher.soundOff");
        settings.applyTo(panel);
        KeyBindings bindings = new KeyBindings(panel, settings);
        Command mute =
                services.widgets().command("launcher.sound", this::toggleSound).shortcut("F8");
        panel.getActionMap().put(Binding.MUTE.action(), mute);

        addChoices(
                this,
                List.of(AppTheme.values()),
                settings.theme(),
                theme -> say(theme == AppTheme.DARK ? "launcher.theme.dark" : "launcher.theme.light"),
                this::setTheme);
        JMenu language = entitle(new JMenu(), "launcher.language");
        addChoices(language, List.of(Language.values()), settings.language(), Language::label, this::setLanguage);
        add(language);
        addSeparator();
        addSwitch(services.widgets().command("launcher.reduceMotion", this::toggleMotion), settings.isMotionReduced());
        sound = addSwitch(mute, settings.isSoundOn());
        muted.setVisible(!settings.isSoundOn());
        muted.setBorder(new FlatEmptyBorder(0, 0, 0, 14));
        JMenu volume = entitle(new JMenu(), "launcher.volume");
        addChoices(
                volume,
                VOLUMES_PERCENT,
                settings.volume(),
                percent -> say("launcher.percent", percent),
                this::setVolume);
        add(volume);
        addSeparator();
        add(services.widgets()
                .command(
                        "launcher.keys",
                        () -> new KeysDialog(SwingUtilities.getWindowAncestor(panel), bindings).setVisible(true))
                .shortcut("menu K"));
    }

    /** Returns the sign that shows while sound is off, for the end of the menu bar. */
    public JComponent muteSign() {
        return muted;
    }

    private JMenu entitle(JMenu menu, String key) {
        Command title = new Command("", () -> {});
        services.widgets().worded(() -> title.named(say(key)));
        menu.setAction(title);
        return menu;
    }

    private JMenuItem addSwitch(Command command, boolean on) {
        JMenuItem item = add(new JCheckBoxMenuItem(command));
        item.setSelected(on);
        return item;
    }

    private <T> void addChoices(JMenu menu, List<T> values, T chosen, Function<T, String> names, Consumer<T> pick) {
        ButtonGroup group = new ButtonGroup();
        for (T value : values) {
            Command choose = services.widgets().entry("", () -> pick.accept(value));
            services.widgets().worded(() -> choose.named(names.apply(value)));
            JMenuItem item = menu.add(new JRadioButtonMenuItem(choose));
            item.setSelected(value.equals(chosen));
            group.add(item);
        }
    }

    /** The panel's change of locale is what has everything around it worded again. */
    private void setLanguage(Language language) {
        settings.setLanguage(language);
        language.apply();
        panel.setLocale(Wording.locale());
    }

    private void setTheme(AppTheme theme) {
        settings.setTheme(theme);
        panel.setTheme(theme.board());
        theme.apply();
    }

    private void toggleMotion() {
        settings.setMotionReduced(!settings.isMotionReduced());
        panel.setMotionReduced(settings.isMotionReduced());
    }

    private void toggleSound() {
        settings.setSoundOn(!settings.isSoundOn());
        panel.setSoundEnabled(settings.isSoundOn());
        sound.setSelected(settings.isSoundOn());
        muted.setVisible(!settings.isSoundOn());
    }

    private void setVolume(int percent) {
        settings.setVolume(percent);
        panel.setVolume(percent / 100.0);
    }
}
