package org.gemcade.app.controls;

import static org.gemcade.app.text.Wording.say;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.gemcade.GamePanel;
import org.gemcade.app.ui.Choice;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Labels;

/** Makes commands and lists that give the keyboard back to the game once they are used, and words that follow its language. */
public final class SidebarWidgets {
    private final GamePanel panel;

    SidebarWidgets(GamePanel panel) {
        this.panel = panel;
    }

    /** Puts words in place, now and whenever the language changes. It is for what lasts as long as the launcher. */
    public void worded(Runnable wording) {
        wording.run();
        panel.addPropertyChangeListener("locale", event -> wording.run());
    }

    /** Returns a lasting command, named by a phrase. */
    public Command command(String key, Runnable work) {
        Command command = entry("", work);
        worded(() -> command.named(say(key)));
        return command;
    }

    /** Returns a command whose name is not kept up, as for a menu that is made anew for each game and language. */
    public Command entry(String name, Runnable work) {
        return new Command(name, () -> {
            focusGame();
            work.run();
        });
    }

    /** Returns a command's button with a shorter phrase on it. */
    public JButton button(Command command, String key) {
        JButton button = command.button("");
        worded(() -> button.setText(say(key)));
        return button;
    }

    /** Returns a heading. */
    public JLabel heading(String key) {
        JLabel heading = Labels.heading("");
        worded(() -> heading.setText(Labels.asHeading(say(key))));
        return heading;
    }

    /** Names a control that has no label for a screen reader. */
    public void name(JComponent control, String key) {
        worded(() -> control.getAccessibleContext().setAccessibleName(say(key)));
    }

    /** Returns a drop-down list. */
    public <T> Choice<T> choice(List<T> values, Function<T, String> names, Consumer<T> picked) {
        Choice<T> choice = new Choice<>(values, names);
        choice.onPick(value -> {
            picked.accept(value);
            focusGame();
        });
        return choice;
    }

    /** Gives the keyboard to the game. */
    public void focusGame() {
        panel.requestFocusInWindow();
    }
}
