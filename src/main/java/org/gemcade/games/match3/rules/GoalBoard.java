package org.gemcade.games.match3.rules;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.gemcade.engine.Cell;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.TextFiles;

/**
 * One of the boards that have a goal, as {@code goals.txt} describes it.
 *
 * @param wanted how many of each kind are to be cleared
 */
public record GoalBoard(
        int number, int size, int moves, long seed, Map<Jewel, Integer> wanted, List<Cell> ice, List<Cell> keys) {
    /** How many there are. */
    public static final int COUNT = 20;

    /** Read when they are first needed. */
    private static final class Shelf {
        static final List<GoalBoard> ALL = List.copyOf(read());
    }

    /** Returns them all. */
    public static List<GoalBoard> all() {
        return Shelf.ALL;
    }

    private static List<GoalBoard> read() {
        try {
            return TextFiles.read(GoalBoard.class, "goals.txt", 1, GoalBoard::parse);
        } catch (IOException e) {
            throw new IllegalStateException("The goals of match-3 are missing", e);
        }
    }

    private static List<GoalBoard> parse(String text) {
        List<GoalBoard> boards = new ArrayList<>();
        for (String line : Plain.lines(text)) {
            if (!line.isEmpty() && !line.startsWith("//")) {
                boards.add(parse(boards.size() + 1, line.split(" +", -1)));
            }
        }
        return boards;
    }

    private static GoalBoard parse(int number, String[] words) {
        String[] rows = words[2].split("/", -1);
        List<Cell> ice = new ArrayList<>();
        List<Cell> keys = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                if (rows[y].charAt(x) != '.') {
                    (rows[y].charAt(x) == 'k' ? keys : ice).add(new Cell(x, y));
                }
            }
        }
        Map<Jewel, Integer> wanted = new TreeMap<>();
        for (int at = 3; at < words.length; at += 2) {
            wanted.put(Jewel.valueOf(words[at + 1].toUpperCase(Locale.ROOT)), Integer.parseInt(words[at]));
        }
        return new GoalBoard(
                number, rows.length, Integer.parseInt(words[0]), Long.parseLong(words[1]), wanted, ice, keys);
    }
}
