package org.gemcade.online.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import org.gemcade.engine.Direction;

/** A message from a client to the server. Any but a move may be answered with {@link Notice.Refused}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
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
}
