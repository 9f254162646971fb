import java.awt.BorderLayout;
import javax.swing.BorderFactory;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.gemcade.GamePanel;

/**
 * A work application with a game on one tab. Typing P in the text field pauses nothing; leaving the tab does.
 * Run: {@code java -cp target/gemcade.jar examples/TabbedWork.java}
 */
public final class TabbedWork {
    public static void main(String[] args) {
        SwingUtilities.invokeLater(TabbedWork::show);
    }

    private static void show() {
        JTextArea notes = new JTextArea("Plan the sprint\nPay the printer\n");
        notes.setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));

        GamePanel game = new GamePanel();
        // The round goes on while a note is typed. By default it would pause as the focus leaves.
        game.setPausingOnFocusLoss(false);

        JTabbedPane tabs = new JTabbedPane();
        tabs.addTab("Notes", new JScrollPane(notes));
        tabs.addTab("Break", game);
        game.addPropertyChangeListener(
                "phase", event -> tabs.setTitleAt(1, game.isPaused() ? "Break (paused)" : "Break"));

        JFrame frame = new JFrame("Notes, with a Gemcade break");
        frame.add(entryFor(notes), BorderLayout.NORTH);
        frame.add(tabs);
        frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        frame.pack();
        frame.setVisible(true);
    }

    private static JPanel entryFor(JTextArea notes) {
        JTextField field = new JTextField();
        field.addActionListener(event -> {
            notes.append(field.getText() + "\n");
            field.setText("");
        });
        JLabel label = new JLabel("New note:");
        label.setLabelFor(field);

        JPanel entry = new JPanel(new BorderLayout(8, 0));
        entry.setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
        entry.add(label, BorderLayout.WEST);
        entry.add(field);
        return entry;
    }
}
