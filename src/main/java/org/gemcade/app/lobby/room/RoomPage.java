package org.gemcade.app.lobby.room;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.gemcade.GamePanel;
import org.gemcade.app.lobby.parts.OfferBar;
import org.gemcade.app.lobby.parts.PageStack;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.engine.Game;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.client.lobby.RaceFollower;
import org.gemcade.online.client.lobby.RoomState;
import org.gemcade.online.client.lobby.SeatState;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;

/** A room: its seats, which give way to the race while one is on, and its chat beside them. */
public final class RoomPage extends JPanel {
    private final ClientSession session;
    private final GamePanel panel;
    private final BiPredicate<String, String> confirm;
    private final JLabel name = Styles.title("");
    private final JLabel advice = Styles.soft("");
    private final List<Seat> seats =
            Stream.generate(Seat::new).limit(Protocol.SEATS).toList();
    private final JPanel seating = new JPanel(new GridLayout(2, 2, UIScale.scale(12), UIScale.scale(12)));
    private final PageStack middle;
    private final JPanel waiting = Styles.clear("insets 0, fill, wrap, gap 12, hidemode 3, novisualpadding");
    private final InvitationCard invitation = new InvitationCard();
    private final OfferBar offers = new OfferBar(false);
    private final ChatCard chat;
    private final RoomState room;
    private final RaceFollower races;
    private final Timer lingering;

    /** Creates the page around the panel that its races run in. */
    public RoomPage(ClientSession session, GamePanel panel, BiPredicate<String, String> confirm) {
        super(new MigLayout("insets 0 12 12 12, fill, gap 12 10", "[grow, fill][200:26%:360, fill]", "[grow, fill][]"));
        this.session = session;
        this.panel = panel;
        this.confirm = confirm;
        room = new RoomState(session, this::display);
        races = new RaceFollower(session, room, this::showRace);
        lingering = new Timer(RaceFollower.RESULT_MILLIS, event -> races.dismissResult());
        panel.addGameListener(result -> lingering.restart());
        seats.forEach(seating::add);
        waiting.add(invitation, "growx, width 0:0:");
        waiting.add(seating, "grow, push, width 0:0:, height 0:0:");
        middle = new PageStack(waiting, panel);
        chat = new ChatCard(session, room, this::focus);

        JPanel bar = Styles.clear("insets 0, fillx, gap 8 0");
        // Apart from the buttons that come and go, so that it never slides under a second click on one of them.
        bar.add(Styles.button(say("lobby.room.leaveRoom"), this::leave), "cell 0 0 1 2, gapright 14");
        bar.add(name, "cell 1 0, pushx, width 0:0:, growx");
        bar.add(advice, "cell 1 1, width 0:0:, growx");
        bar.add(offers, "cell 2 0 1 2");
        add(middle, "width 0:0:, height 0:0:");
        add(chat, "wrap");
        add(bar, "span, growx");
    }

    /** Tells whether the player is in a room, as far as is known. */
    public boolean isSeated() {
        return room.isEntered();
    }

    /** Tells whether the player is in a race that has no result yet. */
    public boolean isRacing() {
        return races.isUnderWay();
    }

    /** Tells whether the player may go: no race of theirs is on, or they agree to give it up. */
    public boolean mayLeave(String proceed) {
        return races.leavingQuestion()
                .map(question -> confirm.test(question, proceed))
                .orElse(true);
    }

    /** Gives the keyboard to the race if one is on, and else to the chat. */
    public void focus() {
        if (isRacing()) {
            panel.requestFocusInWindow();
        } else {
            chat.focus();
        }
    }

    /** Drops the room and its race. */
    public void forget() {
        room.forget();
        races.clear();
    }

    /** With no race on it, the panel runs no timer. */
    private void showRace(Optional<Game> race) {
        lingering.stop();
        panel.setGame(race.orElseGet(MazeGame::new));
        race.ifPresent(any -> panel.start());
        middle.display(race.isPresent() ? panel : waiting);
        focus();
    }

    private void leave() {
        if (mayLeave(say("lobby.room.leave"))) {
            session.send(new Request.LeaveRoom());
        }
    }

    private void display() {
        List<SeatState> taken = room.seats();
        seats.subList(taken.size(), seats.size()).forEach(Seat::vacate);
        for (int seat = 0; seat < taken.size(); seat++) {
            seats.get(seat).display(taken.get(seat));
        }
        invitation.setVisible(room.invitation().isPresent());
        room.invitation().ifPresent(invitation::display);
        name.setText(room.title());
        advice.setText(room.advice());
        offers.display(room.offers());
    }
}
