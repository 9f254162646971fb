package org.gemcade.online.client.lobby;

import java.util.Optional;
import java.util.function.Consumer;
import org.gemcade.engine.Game;
import org.gemcade.online.client.race.OnlineRace;
import org.gemcade.online.protocol.Notice;
import org.jspecify.annotations.Nullable;

/** Follows a room's races, and tells when there is one to show. */
public final class RaceFollower {
    /** How long a result stays before the seats come back. */
    public static final int RESULT_MILLIS = 4000;

    private final ClientSession session;
    private final RoomState room;
    private final Consumer<Optional<Game>> show;
    private @Nullable OnlineRace race;

    public RaceFollower(ClientSession session, RoomState room, Consumer<Optional<Game>> show) {
        this.session = session;
        this.room = room;
        this.show = show;
        session.on(Notice.InRoom.class, entered -> {
            // A race that ended while the player was away, or without a result, has no ending to show.
            if (isUnderWay() && !entered.racing()) {
                clear();
            }
        });
        session.on(Notice.RaceState.class, this::follow);
        session.on(Notice.RaceUpdate.class, update -> race().ifPresent(running -> running.receive(update)));
        session.on(
                Notice.RaceResult.class,
                result -> race().filter(running -> running.id() == result.race())
                        .ifPresent(running -> running.receive(result)));
        session.on(Notice.InLobby.class, arrival -> clear());
        session.on(Notice.SignedOut.class, departure -> clear());
        session.onClosure(closure -> race().ifPresent(OnlineRace::interrupt));
    }

    /** Tells whether a race is on that has no result yet. */
    public boolean isUnderWay() {
        return race != null && !race.isScored();
    }

    /** Returns what to ask before the player leaves, if a race of theirs would be lost. */
    public Optional<String> leavingQuestion() {
        return Optional.of(session.say("lobby.room.leave.question"))
                .filter(question -> isUnderWay() && room.own().isPresent());
    }

    /** Takes a race that has its result off the screen. */
    public void dismissResult() {
        if (!isUnderWay()) {
            clear();
        }
    }

    /** Takes any race off the screen. */
    public void clear() {
        if (race != null) {
            race = null;
            show.accept(Optional.empty());
        }
    }

    private Optional<OnlineRace> race() {
        return Optional.ofNullable(race);
    }

    private void follow(Notice.RaceState state) {
        if (race != null && race.id() == state.race()) {
            race.receive(state);
        } else {
            int score = room.own().map(Notice.Member::score).orElse(0);
            race = new OnlineRace(state, score, session::send, System::nanoTime);
            race.setRated(room.isRated());
            show.accept(Optional.of(race.game()));
        }
    }
}
