package org.gemcade.online.protocol;

import java.util.List;
import org.gemcade.engine.Direction;

/** A message from a client to the server. Any but a move may be answered with {@link Notice.Refused}. */
public sealed interface Request {
    /** Signs in without an account. The answer is {@link Notice.SignedIn}. */
    record Guest(String name) implements Request {}

    /** Asks for an account. The answer is {@link Notice.CodeSent}; asking again sends a new code. */
    record Register(String name, String email, String password) implements Request {}

    /**
     * Creates the account and signs in. The password is the one registered, so that nobody confirms a registration that
     * a stranger made with their address.
     */
    record Confirm(String email, String code, String password) implements Request {}

    /** Signs in to an account. */
    record LogIn(String email, String password) implements Request {}

    /** Signs in with the token of an earlier connection, and takes back the seat and the race if they still wait. */
    record Resume(String token) implements Request {}

    /** Leaves room and queue and makes the token worthless. The answer is {@link Notice.SignedOut}. */
    record LogOut() implements Request {}

    /** Changes the password and ends the account's other tokens. The answer is {@link Notice.PasswordChanged}. */
    record ChangePassword(String oldPassword, String newPassword) implements Request {}

    /** Asks for a code to reset the password. The answer is {@link Notice.CodeSent}, account or not. */
    record ForgotPassword(String email) implements Request {}

    /** Sets a new password, ends all the account's tokens and signs in. */
    record ResetPassword(String email, String code, String newPassword) implements Request {}

    /** Waits for three others. The four enter a room, whose first race starts by itself. */
    record JoinQueue() implements Request {}

    /** Stops waiting. The answer is {@link Notice.InLobby}. */
    record LeaveQueue() implements Request {}

    /** Opens a listed room and takes its first seat, as host. */
    record CreateRoom(String name) implements Request {}

    /** Takes a seat in a listed room. */
    record JoinRoom(long room) implements Request {}

    /** Gives up the seat, and the race if one is on. The answer is {@link Notice.InLobby}. */
    record LeaveRoom() implements Request {}

    /** Says whether the sender is ready to race. */
    record SetReady(boolean ready) implements Request {}

    /** Starts a race. Only the host may, when at least two are there and all, the host too, are ready. */
    record StartRace() implements Request {}

    /** Adds a line to the room's chat. */
    record Say(String text) implements Request {}

    /** Takes one straight step. Its {@link Notice.Step} repeats {@code seq}, which counts up from 1 in each race. */
    record Move(int seq, Direction direction) implements Request {}

    /** Asks for the sender's {@link Notice.Profile}. */
    record ShowProfile() implements Request {}

    /** Asks for the {@link Notice.Leaderboard}. */
    record ShowLeaderboard() implements Request {}

    /**
     * Opens a room that only its invitation leads to, and takes its first seat, as host.
     *
     * @since 0.2.0
     */
    record CreatePrivateRoom() implements Request {}

    /**
     * Asks for the room's {@link Notice.Invitation}.
     *
     * @since 0.2.0
     */
    record ShowInvitation() implements Request {}

    /**
     * Enters the room that a code opens: on a seat if one can be had and {@code watch} is false, else as a watcher.
     *
     * @since 0.2.0
     */
    record AcceptInvitation(String code, boolean watch) implements Request {}

    /**
     * Enters a listed room as a watcher.
     *
     * @since 0.2.0
     */
    record WatchRoom(long room) implements Request {}

    /**
     * Turns a watcher into a member.
     *
     * @since 0.2.0
     */
    record TakeSeat() implements Request {}

    /**
     * Seats a bot, which makes the room's races unrated. Only the room's host may.
     *
     * @since 0.2.0
     */
    record AddBot() implements Request {}

    /**
     * Sends a member, bot or watcher out of the room. Only the room's host may.
     *
     * @since 0.2.0
     */
    record RemovePlayer(long player) implements Request {}

    /**
     * Takes up {@link Notice.BotsOffered}: an unrated race of all who do so within a few seconds, with bots on the free seats.
     *
     * @since 0.2.0
     */
    record RaceBots() implements Request {}

    /**
     * Says that the sender is ready. From the host it also starts the race, as soon as everyone else is.
     *
     * @since 0.2.0
     */
    record Rematch() implements Request {}

    /**
     * Proves with its key that the sender is the server's host. The answer is {@link Notice.Applicants}.
     *
     * @since 0.2.0
     */
    record ClaimServer(String key) implements Request {}

    /**
     * Hands some applicants their codes. Only the server's host may.
     *
     * @since 0.2.0
     */
    record Approve(List<Long> applicants) implements Request {}
}
