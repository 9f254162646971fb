package org.gemcade.online.server.lobby;

import static org.gemcade.online.protocol.Sentences.english;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.server.guard.Refusal;

/** Those whom a room's host has removed. */
final class Bans {
    /** Short, as it also keeps out a removed guest's classmates who have only just come. */
    private static final Duration NEW_NAME_BAN = Duration.ofMinutes(2);

    private static final int MAX_BANS = 256;

    private record Ban(Player player, long sinceNanos) {}

    private final Queue<Ban> bans = new ArrayDeque<>();

    void add(Player player, long nowNanos) {
        bans.add(new Ban(player, nowNanos));
        if (bans.size() > MAX_BANS) {
            bans.remove();
        }
    }

    /** Refuses a player who was removed. */
    void checkInvited(Player player) {
        if (bans.stream().anyMatch(ban -> ban.player().id() == player.id())) {
            throw new Refusal(Problem.NOT_NOW, english("lobby.said.banned"));
        }
    }

    /** Also refuses whoever may be a removed player under a new name. */
    void checkUninvited(Player player, long nowNanos) {
        checkInvited(player);
        if (bans.stream()
                .anyMatch(ban -> nowNanos - ban.sinceNanos() < NEW_NAME_BAN.toNanos()
                        && player.mayBeNewNameOf(ban.player(), ban.sinceNanos()))) {
            throw new Refusal(Problem.NOT_NOW, english("lobby.said.networkBanned"));
        }
    }
}
