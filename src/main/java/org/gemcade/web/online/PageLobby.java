package org.gemcade.web.online;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.gemcade.engine.Game;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.io.PhraseFile;
import org.gemcade.online.client.lobby.Applicants;
import org.gemcade.online.client.lobby.ChatLog;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.client.lobby.Errand;
import org.gemcade.online.client.lobby.QueueState;
import org.gemcade.online.client.lobby.RaceFollower;
import org.gemcade.online.client.lobby.RoomState;
import org.gemcade.online.client.lobby.SeatState;
import org.gemcade.online.client.lobby.Translator;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;
import org.teavm.jso.JSObject;

/** The shared lobby, as plain objects for the page's script. */
public final class PageLobby implements LobbyApi {
    private final Page page;
    private final Function<Sprite, String> addresses;
    private final ClientSession session;
    private final Errand errand;
    private final QueueState queue;
    private final RoomState room;
    private final RaceFollower races;
    private final ChatLog chat;
    private final Applicants applicants;

    /** {@code show} puts a race in the element, and {@code addresses} gives a sprite as an image's address. */
    public PageLobby(Page page, Consumer<Optional<Game>> show, Function<Sprite, String> addresses) {
        this.page = page;
        this.addresses = addresses;
        Translator translator =
                new Translator(PhraseFile.parse(page.english()), text -> text.in(key -> page.phrase(key)));
        session = new ClientSession(
                translator, (question, proceed) -> page.confirm(translator.say("lobby.proceed", question, proceed)));
        errand = new Errand(session);
        queue = new QueueState(session, () -> page.changed());
        room = new RoomState(session, () -> page.changed());
        applicants = new Applicants(session, () -> page.changed());
        races = new RaceFollower(session, room, race -> {
            page.showRace(race.isPresent());
            show.accept(race);
        });
        chat = new ChatLog(session, room, this::clearChat, this::appendChat);
        session.onRefusal(message -> page.refused(message));
        session.onClosure(closure -> page.closed(closure.cause().name(), closure.message()));
    }

    private void clearChat() {
        page.clearChat(new Json().put("offers", chat.unmuting()).object());
    }

    private void appendChat(Notice.Chat line) {
        page.appendChat(new Json()
                .put("name", line.name())
                .put("text", line.text())
                .put("isOwn", session.isOwn(line.player()))
                .put("offers", chat.offers(line))
                .object());
    }

    @Override
    public void connect(String token) {
        session.connect(new PageServer(page), token);
    }

    @Override
    public void reconnect() {
        session.reconnect();
    }

    @Override
    public boolean send(JSObject request, Complaint refused) {
        return new Json(request).message() instanceof Request known
                && session.send(known, message -> refused.hear(message));
    }

    @Override
    public void invite() {
        errand.invite();
    }

    @Override
    public void join(String code) {
        errand.join(code);
    }

    @Override
    public boolean claim(String key, Complaint refused) {
        return applicants.claim(key, message -> refused.hear(message));
    }

    @Override
    public void dismissResult() {
        races.dismissResult();
    }

    @Override
    public JSObject view() {
        return new Json()
                .put("hasToken", session.hasToken())
                .put("queue", new Json().put("status", queue.status()).put("offers", queue.offers()))
                .put(
                        "room",
                        new Json()
                                .put("title", room.title())
                                .put("advice", room.advice())
                                .put(
                                        "link",
                                        room.invitation()
                                                .map(Notice.Invitation::link)
                                                .orElse(""))
                                .put(
                                        "qr",
                                        room.invitation()
                                                .map(Notice.Invitation::qr)
                                                .orElse(List.of()))
                                .put("leavingQuestion", races.leavingQuestion().orElse(""))
                                .put("seats", each(room.seats(), this::seat))
                                .put("offers", room.offers()))
                .put(
                        "applicants",
                        each(
                                applicants.waiting(),
                                one -> new Json()
                                        .put("words", applicants.describe(one))
                                        .put("offers", applicants.offers(List.of(one)))))
                .put("confirming", applicants.offers(applicants.waiting()))
                .object();
    }

    private Json seat(SeatState seat) {
        return new Json()
                .put("player", seat.player())
                .put("name", seat.name())
                .put("portrait", each(seat.costume().portrait(), addresses))
                .put("about", seat.about())
                .put("state", seat.state())
                .put("isReady", seat.isReady())
                .put("lastRace", seat.lastRace())
                .put("offers", seat.offers());
    }

    private static <T> List<?> each(List<T> things, Function<T, ?> description) {
        return things.stream().map(description).collect(Collectors.toList());
    }
}
