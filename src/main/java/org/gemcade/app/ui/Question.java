package org.gemcade.app.ui;

import static org.gemcade.app.text.Wording.say;

import java.awt.Component;
import javax.swing.JOptionPane;
import javax.swing.MenuSelectionManager;

/** The question before something is lost for good. */
public final class Question {

    private Question() {}

    /** Asks in a dialog, and tells whether the user chose {@code proceed}. A stray Enter or Escape cancels. */
    public static boolean confirm(Component parent, String question, String proceed) {
        // An open list, which the question may come from, would lie over it.
        MenuSelectionManager.defaultManager().clearSelectedPath();
        String cancel = say("ui.cancel");
        Object[] answers = {proceed, cancel};
        int answer = JOptionPane.showOptionDialog(
                parent,
                Labels.plain(question),
                "Gemcade",
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                answers,
                cancel);
        return answer == 0;
    }
}
