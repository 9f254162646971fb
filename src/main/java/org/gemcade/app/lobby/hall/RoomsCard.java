package org.gemcade.app.lobby.hall;

import static org.gemcade.app.text.Wording.say;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.lobby.parts.ReadOnlyTable;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.app.ui.Command;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;

/** The live list of rooms, with the ways to join one or open another. */
final class RoomsCard extends JPanel {
    private final ClientSession session;
    private final ReadOnlyTable<Notice.ListedRoom> rooms = new ReadOnlyTable<>(
            say("lobby.rooms"),
            say("lobby.rooms.none"),
            List.of(
                    new ReadOnlyTable.Column<>(
                            say("lobby.rooms.room"), 0, SwingConstants.LEADING, Notice.ListedRoom::name),
                    new ReadOnlyTable.Column<>(
                            say("lobby.seat.host"), 0, SwingConstants.LEADING, Notice.ListedRoom::host),
                    new ReadOnlyTable.Column<>(
                            say("lobby.rooms.seats"),
                            76,
                            SwingConstants.CENTER,
                            room -> room.players() + " / " + Protocol.SEATS),
                    new ReadOnlyTable.Column<>(
                            say("lobby.rooms.state"), 80, SwingConstants.LEADING, RoomsCard::state)));
    private final JTextField name = Styles.field(say("lobby.rooms.name"));
    private final JButton join = Styles.button(say("lobby.rooms.joinChosen"), this::join);

    RoomsCard(ClientSession session) {
        super(new MigLayout("insets 16 18 16 18, fill, gapy 10", "[grow, fill][]", "[][grow, fill][]"));
        this.session = session;
        Styles.classed(this, "card");
        add(Styles.title(say("lobby.rooms")));
        add(join, "growx, wrap");
        add(rooms.component(), "span, growx, width 0:0:, height 0:0:");
        add(name, "wmin 0");
        add(Styles.button(say("lobby.rooms.create"), this::create), "growx");
        name.addActionListener(event -> create());

        JTable table = rooms.table();
        table.getSelectionModel().addListSelectionListener(event -> offerChosen());
        table.getInputMap().put(KeyStroke.getKeyStroke("ENTER"), "join");
        table.getActionMap().put("join", new Command(say("lobby.rooms.join"), this::join));
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    join();
                }
            }
        });
        join.setEnabled(false);
        session.on(Notice.RoomList.class, list -> display(list.rooms()));
        session.on(Notice.InRoom.class, room -> name.setText(""));
    }

    /** Keeps the selection while its room lasts, and otherwise offers the first open room. */
    private void display(List<Notice.ListedRoom> listed) {
        Optional<Long> kept = rooms.selected()
                .map(Notice.ListedRoom::room)
                .filter(id -> listed.stream().anyMatch(room -> room.room() == id));
        rooms.setValues(listed, room -> kept.map(id -> id == room.room()).orElse(isOpen(room)));
        offerChosen();
    }

    private static boolean isOpen(Notice.ListedRoom room) {
        return !room.racing() && room.players() < Protocol.SEATS;
    }

    private static String state(Notice.ListedRoom room) {
        return room.racing()
                ? say("lobby.rooms.state.racing")
                : isOpen(room) ? say("lobby.rooms.state.open") : say("lobby.rooms.state.full");
    }

    private Optional<Notice.ListedRoom> chosen() {
        return rooms.selected().filter(room -> isOpen(room) || session.hasInvitations());
    }

    private void offerChosen() {
        join.setEnabled(chosen().isPresent());
        join.setText(
                chosen().map(RoomsCard::isOpen).orElse(true)
                        ? say("lobby.rooms.joinChosen")
                        : say("lobby.rooms.watchChosen"));
    }

    private void join() {
        chosen().ifPresent(room ->
                session.send(isOpen(room) ? new Request.JoinRoom(room.room()) : new Request.WatchRoom(room.room())));
    }

    private void create() {
        session.send(new Request.CreateRoom(name.getText()));
    }
}
