package org.gemcade.app.lobby;

import java.awt.Component;
import java.awt.Container;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import org.gemcade.GamePanel;
import org.gemcade.app.lobby.session.RemoteServer;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.text.Wording;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.online.client.Closure;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.client.ServerConnection;
import org.gemcade.online.client.ServerListener;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.client.lobby.Server;
import org.gemcade.online.client.lobby.Translator;
import org.gemcade.online.protocol.Sentences;
import org.gemcade.online.server.ManualClock;
import org.gemcade.testing.EventThread;

/** A person at a lobby without a window, who reads what shows and waits for the controls that they need. */
final class LobbyUser implements AutoCloseable {
    final List<String> questions = new CopyOnWriteArrayList<>();
    volatile boolean agreeing = true;
    final GamePanel panel = EventThread.get(() -> new GamePanel(new MazeGame()));
    final LobbyPanel lobby;
    private volatile ServerConnection connection;
    private volatile ServerListener listener;

    /** Whatever host is typed, only this machine is dialled. */
    LobbyUser(Path dataFolder, Purpose purpose, Settings settings) {
        BiPredicate<String, String> confirm = (question, proceed) -> questions.add(question) && agreeing;
        Function<ServerAddress, Server> servers = typed -> new RemoteServer(typed, (address, heard) -> {
            listener = heard;
            connection = ServerConnection.open(new ServerAddress(false, "127.0.0.1", address.port()), heard);
            return connection;
        });
        lobby = EventThread.get(() -> new LobbyPanel(
                new ClientSession(new Translator(Sentences.ENGLISH, Wording::say), confirm),
                servers,
                panel,
                dataFolder,
                settings,
                confirm));
        EventThread.run(() -> lobby.open(purpose));
    }

    LobbyUser connect(String address) {
        return type("Address", address).click("Connect");
    }

    LobbyUser playAs(String name) {
        return type("Name", name).click("Play as a guest").sees("Quick match");
    }

    LobbyUser type(String field, String text) {
        JTextField found = find(JTextField.class, field);
        EventThread.run(() -> found.setText(text));
        return this;
    }

    LobbyUser enter(String field, String text) {
        EventThread.run(type(field, text).find(JTextField.class, field)::postActionEvent);
        return this;
    }

    LobbyUser click(String name) {
        JButton button = find(JButton.class, name);
        EventThread.run(() -> button.doClick(0));
        return this;
    }

    LobbyUser openTab(String title) {
        EventThread.run(() -> all(JTabbedPane.class).forEach(tabs -> tabs.setSelectedIndex(tabs.indexOfTab(title))));
        return this;
    }

    /** Waits until some words show. */
    LobbyUser sees(String words) {
        try {
            EventThread.await("'" + words + "' shows", () -> text().contains(words));
        } catch (AssertionError e) {
            throw new AssertionError(e.getMessage() + " in: " + reads(), e);
        }
        return this;
    }

    /** Lets a race run out, and waits for the seats. */
    LobbyUser afterRace(ManualClock clock) {
        clock.advance(Duration.ofSeconds(34));
        EventThread.await("the race is over", () -> !text().contains("The race is on"));
        EventThread.run(() -> panel.remote().advance(Duration.ofSeconds(5)));
        return sees("Last race");
    }

    /** Waits until a control has the keyboard. */
    LobbyUser isAt(Component control) {
        EventThread.await("the control has the focus", control::isFocusOwner);
        return this;
    }

    String reads() {
        return EventThread.get(this::text);
    }

    /** Fails the connection as a network would: without a goodbye. */
    void loseConnection() {
        ServerConnection lost = connection;
        listener.closed(new Closure(Closure.Cause.LOST, "The connection to the server was lost."));
        lost.drop();
    }

    <T extends Component> T find(Class<T> type, String name) {
        Supplier<Optional<T>> search = () -> all(type)
                .filter(each -> each.isEnabled()
                        && name.equals(each.getAccessibleContext().getAccessibleName()))
                .findFirst();
        EventThread.await("'" + name + "' can be used", () -> search.get().isPresent());
        return EventThread.get(() -> search.get().orElseThrow());
    }

    <T extends Component> Stream<T> all(Class<T> type) {
        return within(lobby).filter(type::isInstance).map(type::cast);
    }

    private String text() {
        return all(Component.class).flatMap(LobbyUser::words).collect(Collectors.joining("|"));
    }

    private static Stream<String> words(Component component) {
        if (component instanceof JTable table) {
            return IntStream.range(0, table.getRowCount() * table.getColumnCount())
                    .mapToObj(cell -> String.valueOf(
                            table.getValueAt(cell / table.getColumnCount(), cell % table.getColumnCount())));
        }
        return Stream.ofNullable(
                component instanceof JLabel label
                        ? label.getText()
                        : component instanceof JTextComponent text ? text.getText() : null);
    }

    private static Stream<Component> within(Component parent) {
        Component[] children = parent instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(
                Stream.of(parent),
                Stream.of(children).filter(Component::isVisible).flatMap(LobbyUser::within));
    }

    @Override
    public void close() {
        EventThread.get(lobby::close).join();
    }
}
