import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.math.BigInteger;
import java.util.concurrent.ExecutionException;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.SwingWorker;
import org.gemcade.GamePanel;

/**
 * A progress dialog with a game in it. Escape pauses a running round, and otherwise cancels, as in any dialog.
 * Run: {@code java -cp target/gemcade.jar examples/PlayWhileYouWait.java}
 */
public final class PlayWhileYouWait {
    private static final int LIMIT = 10_000_000;

    public static void main(String[] args) {
        SwingUtilities.invokeLater(PlayWhileYouWait::show);
    }

    private static void show() {
        JDialog dialog = new JDialog((JDialog) null, "Play Gemcade while you wait");
        GamePanel game = new GamePanel();
        game.setPreferredSize(new Dimension(600, 460));

        JProgressBar progress = new JProgressBar();
        progress.setStringPainted(true);
        progress.setString("Counting the primes below ten million");
        JButton close = new JButton("Cancel");
        close.addActionListener(event -> dialog.dispose());

        PrimeCount task = new PrimeCount(progress, close);
        task.addPropertyChangeListener(event -> progress.setValue(task.getProgress()));

        JPanel footer = new JPanel(new BorderLayout(8, 0));
        footer.setBorder(BorderFactory.createEmptyBorder(4, 6, 8, 6));
        footer.add(progress);
        footer.add(close, BorderLayout.EAST);
        dialog.add(game);
        dialog.add(footer, BorderLayout.SOUTH);
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        dialog.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                task.cancel(false);
            }
        });
        dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
        dialog.pack();
        dialog.setVisible(true);
        task.execute();
    }

    /** The real work. When it is done the dialog stays, so that the player can finish the round. */
    private static final class PrimeCount extends SwingWorker<Integer, Void> {
        private final JProgressBar progress;
        private final JButton close;

        PrimeCount(JProgressBar progress, JButton close) {
            this.progress = progress;
            this.close = close;
        }

        @Override
        protected Integer doInBackground() {
            int primes = 0;
            for (int number = 1; number <= LIMIT && !isCancelled(); number++) {
                if (BigInteger.valueOf(number).isProbablePrime(40)) {
                    primes++;
                }
                setProgress(number / (LIMIT / 100));
            }
            return primes;
        }

        @Override
        protected void done() {
            if (isCancelled()) {
                return;
            }
            try {
                progress.setString(String.format("Done: %,d primes", get()));
            } catch (InterruptedException | ExecutionException e) {
                progress.setString("Failed: " + e.getMessage());
            }
            close.setText("Close");
        }
    }
}
