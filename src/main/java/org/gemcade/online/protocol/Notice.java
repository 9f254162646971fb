package org.gemcade.online.protocol;

import java.util.List;
import org.gemcade.engine.Direction;

/**
 * A message from the server to a client. A signed-in player is in exactly one place, which the latest of {@link
 * InLobby}, {@link InQueue} and {@link InRoom} names. Times are milliseconds since 1970.
 */
public sealed interface Notice {
    /** The first message. With {@code mailInOutbox}, mail is not sent but left in a folder on the server. */
    record Hello(int version, boolean mailInOutbox) implements Notice {}

    /**
     * Follows {@link Hello}, except from a server of release 0.1.0, and says which additions the server understands.
     *
     * @since 0.2.0
     */
    record Supports(int revision) implements Notice {}

    /** A request, named by its type, changed nothing. The message says why in an English sentence. */
    record Refused(String request, Problem problem, String message) implements Notice {}

    /** The client plays as this player. The token is private, and good for {@link Request.Resume}. */
    record SignedIn(long player, String name, boolean guest, int score, String token) implements Notice {}

    /** The connection stays open, with nobody signed in. */
    record SignedOut() implements Notice {}

    /** If the address may have a code, it is on its way. */
    record CodeSent(String email) implements Notice {}

    /** The new password is stored. */
    record PasswordChanged() implements Notice {}

    /** The player is in no room and not in the queue. */
    record InLobby() implements Notice {}

    /** The player is one of so many who wait for a match. Sent again when the number changes. */
    record InQueue(int waiting) implements Notice {}

    /** The player's room, whole. Sent again at every change. {@code host} is a player's number. */
    record InRoom(long room, String name, boolean matched, long host, boolean racing, List<Member> members)
            implements Notice {}

    /** The listed rooms, sent to players who are in none, on arrival and after changes. */
    record RoomList(List<ListedRoom> rooms) implements Notice {}

    /** The latest lines of a room's chat, oldest first, on entry and on resuming. It replaces what the client has. */
    record ChatHistory(List<Chat> lines) implements Notice {}

    /** One line of chat, sent to its author too. */
    record Chat(long player, String name, String text, long time) implements Notice {}

    /**
     * A race, whole: sent at its start, when a racer leaves, and on resuming. Seats are indices into {@code racers}, and
     * {@code seat} is the receiver's, or -1 for a watcher. The race's clock stands during the countdown; {@code ranking} is seats, best first.
     */
    record RaceState(long race, int seat, int countdownTicks, int ticksLeft, List<Racer> racers, List<Integer> ranking)
            implements Notice {}

    /** The steps taken since the last update, in order, with the clock and the ranking after them. */
    record RaceUpdate(int countdownTicks, int ticksLeft, List<Step> steps, List<Integer> ranking) implements Notice {}

    /** The stored result of a race, best first. A player who resumes gets the room's latest again. */
    record RaceResult(long race, List<Placing> placings) implements Notice {}

    /** A player's own record, latest race first. A guest's rank is 0. */
    record Profile(String name, boolean guest, int score, int rank, List<PastRace> races) implements Notice {}

    /** The best hundred accounts, and the receiver's own rank (0 for a guest) and score. */
    record Leaderboard(List<Ranked> top, int ownRank, int ownScore) implements Notice {}

    /**
     * The player may send {@link Request.RaceBots}, as so many in the queue have. Sent again when the number changes.
     *
     * @since 0.2.0
     */
    record BotsOffered(int accepted) implements Notice {}

    /**
     * More about the room: the code that opens it (empty for a match), the members who are bots, and how many watch.
     * It comes before each {@link InRoom}, and alone when only watchers come or go.
     *
     * @since 0.2.0
     */
    record RoomDetails(String code, List<Long> bots, int watchers) implements Notice {}

    /**
     * The room's link, and its QR code without a margin: rows from the top, with {@code 1} for a dark module.
     *
     * @since 0.2.0
     */
    record Invitation(String link, List<String> qr) implements Notice {}

    /**
     * Why the player is back in the lobby without having asked, in an English sentence.
     *
     * @since 0.2.0
     */
    record SentOut(String message) implements Notice {}

    /**
     * All who wait for a code, oldest first. The receiver is the server's host from now on.
     *
     * @since 0.2.0
     */
    record Applicants(List<Applicant> waiting) implements Notice {}

    /**
     * For the server's host: someone waits for a code, to register or, with {@code reset}, for a new password.
     *
     * @since 0.2.0
     */
    record Applicant(long id, String name, String email, String code, boolean reset) implements Notice {}

    /**
     * For the server's host: an applicant's code was used or replaced, or is too old.
     *
     * @since 0.2.0
     */
    record ApplicantGone(long id) implements Notice {}

    /**
     * The server's host has approved this connection's registration. The code is for {@link Request.Confirm}.
     *
     * @since 0.2.0
     */
    record Approved(String email, String code) implements Notice {}

    /** A player in a room. One who is not connected keeps the seat for a short while. */
    record Member(long player, String name, boolean guest, int score, boolean ready, boolean connected) {}

    /** A room in the list. {@code host} is a name. */
    record ListedRoom(long room, String name, String host, int players, boolean racing) {}

    /** A racer, on a cell of the whole board. {@code seq} is that of the last move dealt with, or 0. */
    record Racer(long player, String name, int x, int y, int moves, int seq, boolean left) {}

    /**
     * What came of a move: the racer's cell and count of moves after it. A portal gives the cell where the racer came
     * out; a move that was blocked or refused leaves cell and count as they were.
     */
    record Step(int seat, int seq, Direction direction, int x, int y, int moves) {}

    /** One racer's result: the place from 1, the points won or lost, and the score with them. */
    record Placing(int seat, long player, String name, int place, boolean finished, int points, int score) {}

    /** A race in a profile. */
    record PastRace(long time, int place, int racers, boolean finished, int points) {}

    /** A line of the leaderboard. */
    record Ranked(int rank, String name, int score) {}
}
