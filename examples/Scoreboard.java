import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.table.DefaultTableModel;
import org.gemcade.GamePanel;
import org.gemcade.engine.Ticks;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;

/**
 * Two independent panels whose status bars give way to the host's own scoreboard, fed by listeners.
 * Run: {@code java -cp target/gemcade.jar examples/Scoreboard.java}
 */
public final class Scoreboard {
    public static void main(String[] args) {
        SwingUtilities.invokeLater(Scoreboard::show);
    }

    private static void show() {
        DefaultTableModel rounds = new DefaultTableModel(new String[] {"Board", "Outcome", "Score", "Seconds"}, 0);
        JTable table = new JTable(rounds);
        table.setDefaultEditor(Object.class, null);
        table.setPreferredScrollableViewportSize(new Dimension(0, 5 * table.getRowHeight()));

        JPanel boards = new JPanel(new GridLayout(1, 2));
        boards.add(board("Left", new GemGame(Level.random(1, 14, 11)), rounds));
        boards.add(board("Right", new GemGame(Level.random(2, 14, 11)).withLives(1), rounds));

        JFrame frame = new JFrame("Gemcade scoreboard");
        frame.add(boards);
        frame.add(new JScrollPane(table), BorderLayout.SOUTH);
        frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        frame.pack();
        frame.setVisible(true);
    }

    private static JPanel board(String name, GemGame game, DefaultTableModel rounds) {
        GamePanel panel = new GamePanel(game);
        panel.setStatusBarVisible(false);
        panel.setPreferredSize(new Dimension(480, 390));
        panel.addGameListener(result -> rounds.insertRow(0, new Object[] {
            name, result.outcome(), result.score(), result.duration().toSeconds()
        }));

        JLabel status = new JLabel(status(name, panel), JLabel.CENTER);
        status.setBorder(BorderFactory.createEmptyBorder(10, 0, 4, 0));
        for (String property : List.of("score", "lives", "gemsLeft", "timeLeft")) {
            panel.addPropertyChangeListener(property, event -> status.setText(status(name, panel)));
        }

        JPanel board = new JPanel(new BorderLayout());
        board.add(status, BorderLayout.NORTH);
        board.add(panel);
        return board;
    }

    private static String status(String name, GamePanel panel) {
        return String.format(
                "%s     Score %d     Gems left %d     Lives %d     Time %s",
                name,
                panel.getScore(),
                panel.getGemsLeft(),
                panel.getLives(),
                panel.getTimeLeft().map(Ticks::clock).orElse("none"));
    }
}
