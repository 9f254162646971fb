package org.gemcade.online.client.lobby;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.gemcade.online.protocol.Notice;

/** A room's chat, without the lines of those whom the player has muted. */
public final class ChatLog {
    /** The most lines that are kept. */
    public static final int MAX_LINES = 200;

    private final ClientSession session;
    private final RoomState room;
    private final Runnable cleared;
    private final Consumer<Notice.Chat> appended;
    private final List<Notice.Chat> lines = new ArrayList<>();
    private final Set<Long> muted = new HashSet<>();

    /** What is on show is whatever has been {@code appended} since it was last {@code cleared}. */
    public ChatLog(ClientSession session, RoomState room, Runnable cleared, Consumer<Notice.Chat> appended) {
        this.session = session;
        this.room = room;
        this.cleared = cleared;
        this.appended = appended;
        session.on(Notice.Chat.class, line -> {
            lines.add(line);
            if (lines.size() > MAX_LINES) {
                lines.remove(0);
            }
            show(line);
        });
        session.on(Notice.ChatHistory.class, history -> {
            lines.clear();
            lines.addAll(history.lines());
            showAll();
        });
    }

    /** Returns what the player can do about a line's author. */
    public List<Offer> offers(Notice.Chat line) {
        List<Offer> offers = new ArrayList<>(room.removal(line.player()));
        if (!session.isOwn(line.player())) {
            offers.add(new Offer(session.say("lobby.chat.mute"), false, () -> {
                muted.add(line.player());
                showAll();
            }));
        }
        return offers;
    }

    /** Returns the offer to hear everyone again, if anyone is muted. */
    public List<Offer> unmuting() {
        Offer unmute = new Offer(session.say("lobby.chat.unmute", muted.size()), false, () -> {
            muted.clear();
            showAll();
        });
        return muted.isEmpty() ? List.of() : List.of(unmute);
    }

    private void showAll() {
        cleared.run();
        lines.forEach(this::show);
    }

    private void show(Notice.Chat line) {
        if (!muted.contains(line.player())) {
            appended.accept(line);
        }
    }
}
