package org.gemcade.online.server.store;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.gemcade.games.maze.rules.Placing;
import org.gemcade.online.protocol.Notice;

/** The results of races, and the scores and ranks that follow from them. */
public final class Results {
    private static final int LEADERS = 100;
    private static final int RECENT_RACES = 20;
    private static final String STANDINGS = "SELECT player, place, name, score FROM standing ";
    private static final Sql.Row<Standing> STANDING =
            row -> new Standing(row.getLong(1), new Notice.Ranked(row.getInt(2), row.getString(3), row.getInt(4)));

    private final Sql sql;

    Results(Sql sql) {
        this.sql = sql;
    }

    /** Scores a race, unless that has been done, and returns its stored result. The players are given by seat. */
    public Notice.RaceResult record(long race, List<Long> players, List<Placing> ranking, long now) {
        if (sql.update("INSERT INTO race VALUES (?, ?, ?) ON CONFLICT DO NOTHING", race, now, players.size()) == 1) {
            // Locking rows in one order keeps two races that share players from waiting for each other.
            ranking.stream()
                    .sorted(Comparator.comparing(placing -> players.get(placing.racer())))
                    .forEach(placing -> award(race, players.get(placing.racer()), placing));
        }
        return new Notice.RaceResult(
                race,
                sql.list(
                        """
                        SELECT seat, player, name, place, finished, points, score_after
                        FROM race_result JOIN player ON player.id = race_result.player
                        WHERE race = ? ORDER BY place""",
                        row -> new Notice.Placing(
                                row.getInt(1),
                                row.getLong(2),
                                row.getString(3),
                                row.getInt(4),
                                row.getBoolean(5),
                                row.getInt(6),
                                row.getInt(7)),
                        race));
    }

    private void award(long race, long player, Placing placing) {
        int score = sql.first(
                        "UPDATE player SET score = score + ? WHERE id = ? RETURNING score",
                        row -> row.getInt(1),
                        placing.points(),
                        player)
                .orElseThrow();
        sql.update(
                "INSERT INTO race_result VALUES (?, ?, ?, ?, ?, ?, ?)",
                race,
                player,
                placing.racer(),
                placing.place(),
                placing.finished(),
                placing.points(),
                score);
    }

    /** Returns a player's latest races, newest first. */
    public List<Notice.PastRace> recent(long player) {
        return sql.list(
                """
                SELECT ended, place, racers, finished, points FROM race_result JOIN race ON race.id = race_result.race
                WHERE player = ? ORDER BY ended DESC LIMIT ?""",
                row -> new Notice.PastRace(
                        row.getLong(1), row.getInt(2), row.getInt(3), row.getBoolean(4), row.getInt(5)),
                player,
                RECENT_RACES);
    }

    /** Returns a player's rank, or 0 for a guest. */
    public int rank(long player) {
        return sql.first("SELECT place FROM standing WHERE player = ?", row -> row.getInt(1), player)
                .orElse(0);
    }

    /** Returns the best hundred accounts. */
    public List<Notice.Ranked> leaders() {
        return standings(0).stream().map(Standing::line).toList();
    }

    /** Returns the best hundred and a player's own rank, all read at one instant. */
    public Notice.Leaderboard leaderboard(Identity player) {
        List<Standing> standings = standings(player.id());
        Notice.Ranked own = standings.stream()
                .filter(standing -> standing.player() == player.id())
                .map(Standing::line)
                .findFirst()
                .orElse(new Notice.Ranked(0, player.name(), player.score()));
        return new Notice.Leaderboard(
                standings.stream().limit(LEADERS).map(Standing::line).toList(), own.rank(), own.score());
    }

    /** Returns the best hundred, and the lines of those among some players who have accounts, from one query. */
    public Scoreboard.Snapshot snapshot(Set<Long> players) {
        List<Standing> all = sql.list(STANDINGS + "ORDER BY place", STANDING);
        return new Scoreboard.Snapshot(
                all.stream().limit(LEADERS).map(Standing::line).toList(),
                all.stream()
                        .filter(standing -> players.contains(standing.player()))
                        .collect(Collectors.toMap(Standing::player, Standing::line)));
    }

    private List<Standing> standings(long alsoPlayer) {
        return sql.list(STANDINGS + "WHERE place <= ? OR player = ? ORDER BY place", STANDING, LEADERS, alsoPlayer);
    }

    private record Standing(long player, Notice.Ranked line) {}
}
