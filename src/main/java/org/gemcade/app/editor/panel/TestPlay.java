package org.gemcade.app.editor.panel;

import static org.gemcade.app.text.Wording.say;

import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.gemcade.GamePanel;
import org.gemcade.app.ui.Command;

/** A real game on a copy of the draft, with the way back to the editor. */
public final class TestPlay extends JPanel {
    private final GamePanel game;
    private final JLabel note = Widgets.softLabel(say("editor.test.back"));

    public TestPlay(GamePanel game, Command back) {
        super(new MigLayout("insets 0, fill, gap 0, wrap, novisualpadding"));
        this.game = game;
        add(Widgets.button(back, say("editor.button.back")), "split 2, gap 10 12 4 6");
        add(note, "wmin 0");
        add(game, "grow, push, width 0:0:, height 0:0:");
        // The game keeps Escape for itself while it is running, and pauses.
        registerKeyboardAction(back, KeyStroke.getKeyStroke("ESCAPE"), WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    }

    /** Shows a line above the game. */
    public void tell(String text) {
        note.setText(text);
    }

    public GamePanel game() {
        return game;
    }
}
