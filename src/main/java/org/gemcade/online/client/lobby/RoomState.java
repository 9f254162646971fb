package org.gemcade.online.client.lobby;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.games.maze.rules.Commentary;
import org.gemcade.games.maze.view.Costume;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.jspecify.annotations.Nullable;

/** The room that the player sits in or watches, and what they can do there. */
public final class RoomState {
    private static final String BETWEEN = "  ·  ";
    private static final Notice.InRoom NO_ROOM = new Notice.InRoom(0, "", false, 0, false, List.of());
    private static final Notice.RoomDetails NO_DETAILS = new Notice.RoomDetails("", List.of(), 0);

    private final ClientSession session;
    private final Runnable changed;
    private Notice.InRoom room = NO_ROOM;
    private Notice.RoomDetails details = NO_DETAILS;
    private Notice.@Nullable Invitation invitation;
    private List<Notice.Placing> lastResult = List.of();
    private boolean wasRated;

    /** {@code changed} runs after every change. */
    public RoomState(ClientSession session, Runnable changed) {
        this.session = session;
        this.changed = changed;
        session.on(Notice.RoomDetails.class, this::follow);
        session.on(Notice.InRoom.class, entered -> {
            room = entered;
            lastResult = entered.racing() ? List.of() : lastResult;
            changed.run();
        });
        session.on(Notice.Invitation.class, told -> {
            invitation = told;
            changed.run();
        });
        session.on(Notice.RaceResult.class, result -> {
            lastResult = result.placings();
            wasRated = isRated();
            changed.run();
        });
        session.on(Notice.InLobby.class, arrival -> forget());
        session.on(Notice.SignedOut.class, departure -> forget());
    }

    private void follow(Notice.RoomDetails told) {
        details = told;
        if (!told.code().isEmpty() && (invitation == null || !invitation.link().endsWith(told.code()))) {
            session.send(new Request.ShowInvitation(), leftAlready -> {});
        }
        changed.run();
    }

    /** Drops the room. */
    public void forget() {
        room = NO_ROOM;
        details = NO_DETAILS;
        invitation = null;
        lastResult = List.of();
        changed.run();
    }

    /** Tells whether the player is in a room, as far as is known. */
    public boolean isEntered() {
        return !room.members().isEmpty();
    }

    /** Returns the room's name, and how many watch. */
    public String title() {
        String name = room.matched() ? session.say("lobby.queue") : room.name();
        for (Notice.Member member : room.members()) {
            name = session.translator().roomName(name, member.name());
        }
        return details.watchers() > 0 ? session.say("lobby.room.watched", name, details.watchers()) : name;
    }

    public Optional<Notice.Invitation> invitation() {
        return Optional.ofNullable(invitation);
    }

    /** Tells whether a race here counts for the score. */
    boolean isRated() {
        return details.bots().isEmpty();
    }

    /** Returns the player's own seat, which a watcher lacks. */
    Optional<Notice.Member> own() {
        return room.members().stream()
                .filter(member -> session.isOwn(member.player()))
                .findFirst();
    }

    private boolean isHost() {
        return session.isOwn(room.host());
    }

    private Stream<Notice.Member> others() {
        return room.members().stream().filter(member -> !session.isOwn(member.player()));
    }

    private boolean areOthersReady() {
        return others().count() > 0 && others().allMatch(Notice.Member::ready);
    }

    public List<SeatState> seats() {
        return room.members().stream().map(this::seat).collect(Collectors.toList());
    }

    private SeatState seat(Notice.Member member) {
        List<Notice.Member> members = room.members();
        boolean isBot = details.bots().contains(member.player());
        String about = (session.isOwn(member.player()) ? session.say("lobby.seat.you") + BETWEEN : "")
                + (member.player() == room.host() ? session.say("lobby.seat.host") + BETWEEN : "")
                + (isBot ? session.say("lobby.seat.unrated") : session.say("lobby.points", member.score()));
        String lastRace = lastResult.stream()
                .filter(last -> last.player() == member.player())
                .map(this::lastRace)
                .findFirst()
                .orElse("");
        return new SeatState(
                member.player(),
                member.guest() && !isBot ? session.say("lobby.guest", member.name()) : member.name(),
                Costume.of(members.indexOf(member), own().map(members::indexOf).orElse(0), members.size()),
                about,
                session.say(
                        !member.connected()
                                ? "lobby.seat.away"
                                : member.ready() ? "lobby.seat.ready" : "lobby.seat.unready"),
                member.ready(),
                lastRace,
                removal(member.player()));
    }

    private String lastRace(Notice.Placing last) {
        String words = session.say(
                last.finished() ? "lobby.seat.last" : "lobby.seat.lastUnfinished",
                session.say("lobby.seat.place." + last.place()));
        return wasRated ? session.say("lobby.seat.rated", words, Commentary.signed(last.points())) : words;
    }

    /** Returns the host's offer to send someone out, if there is one. */
    List<Offer> removal(long player) {
        return session.hasInvitations() && isHost() && !session.isOwn(player)
                ? List.of(session.offer(session.say("lobby.room.remove"), false, new Request.RemovePlayer(player)))
                : List.of();
    }

    /** Returns what there is to do besides leaving. */
    public List<Offer> offers() {
        List<Offer> offers = new ArrayList<>();
        Notice.Member own = own().orElse(null);
        if (room.racing() || !isEntered()) {
            return offers;
        }
        if (own == null) {
            if (room.members().size() - details.bots().size() < Protocol.SEATS) {
                offers.add(session.offer(session.say("lobby.room.sit"), true, new Request.TakeSeat()));
            }
            return offers;
        }
        if (isHost() && session.hasInvitations() && room.members().size() < Protocol.SEATS) {
            offers.add(session.offer(session.say("lobby.room.addBot"), false, new Request.AddBot()));
        }
        boolean mayStart = isHost() && areOthersReady();
        if (own.ready()) {
            offers.add(session.offer(session.say("lobby.room.unready"), false, new Request.SetReady(false)));
        }
        if (!own.ready() && !lastResult.isEmpty() && session.hasInvitations()) {
            offers.add(session.offer(session.say("lobby.room.rematch"), true, new Request.Rematch()));
        } else if (mayStart) {
            offers.add(session.offer(
                    session.say("lobby.room.start"), true, new Request.SetReady(true), new Request.StartRace()));
        } else if (!own.ready()) {
            offers.add(session.offer(session.say("lobby.room.ready"), true, new Request.SetReady(true)));
        }
        return offers;
    }

    /** Says what the room is waiting for. */
    public String advice() {
        return session.say(adviceKey());
    }

    private String adviceKey() {
        if (own().isEmpty()) {
            return "lobby.advice.watching";
        }
        if (room.racing()) {
            return "lobby.advice.racing";
        }
        if (room.members().size() < 2) {
            return invitation == null ? "lobby.advice.alone" : "lobby.advice.invite";
        }
        boolean isReady = own().get().ready();
        if (areOthersReady() && (isHost() || isReady)) {
            return isHost() ? "lobby.advice.start" : "lobby.advice.host";
        }
        return isReady ? "lobby.advice.others" : "lobby.advice.ready";
    }
}
