package org.gemcade.app.lobby;

import static org.gemcade.app.text.Wording.say;

import java.awt.Dimension;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.function.BiPredicate;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.gemcade.GamePanel;
import org.gemcade.app.lobby.session.RemoteServer;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.app.store.DataFolder;
import org.gemcade.app.text.Wording;
import org.gemcade.app.ui.AppWindow;
import org.gemcade.app.ui.Question;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.online.client.ServerConnection;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.client.lobby.Translator;
import org.gemcade.online.protocol.Sentences;

/** The window for racing online. Its races use the keys, sound and motion of the launcher's panel. */
public final class LobbyWindow extends AppWindow {
    private static final Dimension PREFERRED_SIZE = new Dimension(1120, 780);
    private static final Dimension MINIMUM_SIZE = new Dimension(760, 560);

    private final LobbyPanel lobby;

    private LobbyWindow(GamePanel model, Purpose purpose) {
        setTitle(say("lobby.title"));
        BiPredicate<String, String> confirm = (question, proceed) -> Question.confirm(this, question, proceed);
        Path dataFolder = DataFolder.locate();
        lobby = new LobbyPanel(
                new ClientSession(new Translator(Sentences.ENGLISH, Wording::say), confirm),
                address -> new RemoteServer(address, ServerConnection::open),
                panelLike(model),
                dataFolder,
                new Settings(new AsyncStore(dataFolder)),
                confirm);
        setContentPane(lobby);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                toFront();
            }
        });
        arrange(MINIMUM_SIZE, PREFERRED_SIZE);
        setLocationRelativeTo(SwingUtilities.getWindowAncestor(model));
        lobby.open(purpose);
    }

    /** Opens a window. */
    public static void open(GamePanel model, Purpose purpose) {
        new LobbyWindow(model, purpose).setVisible(true);
    }

    private static GamePanel panelLike(GamePanel model) {
        GamePanel panel = new GamePanel(new MazeGame());
        panel.setTheme(model.getTheme());
        panel.setInputMap(JComponent.WHEN_FOCUSED, model.getInputMap());
        panel.addPropertyChangeListener("game", event -> {
            panel.setTheme(model.getTheme());
            panel.setMotionReduced(model.isMotionReduced());
            panel.setSoundEnabled(model.isSoundEnabled());
            panel.setVolume(model.getVolume());
        });
        return panel;
    }

    @Override
    protected void closeRequested() {
        if (lobby.mayLeave(say("lobby.close"))) {
            var unused = lobby.close();
            dispose();
        }
    }
}
