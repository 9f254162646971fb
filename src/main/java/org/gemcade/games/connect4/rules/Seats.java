package org.gemcade.games.connect4.rules;

import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.board.Slot;

/** Who plays a round: their names, empty where they gave none, and the computer if it is player two. */
public record Seats(List<String> names, Optional<Rival> computer) {
    private static final int POINTS_FOR_A_WIN = 100;
    private static final int POINTS_FOR_A_SPARE_DISC = 10;

    /** A player's discs on the usual board. */
    private static final int PAR_DISCS = 21;

    /** The computer: the name of its skill, and what the points for beating it are multiplied by. */
    public record Rival(Text skill, int weight) {}

    /** Returns a side as the engine counts players. */
    static int number(Slot side) {
        return side == Slot.PLAYER1 ? 0 : 1;
    }

    /** Tells whether a side is played by the computer. */
    public boolean isComputer(Slot side) {
        return side == Slot.PLAYER2 && computer.isPresent();
    }

    /** Returns what a side is called. */
    public Text name(Slot side) {
        if (!names.get(number(side)).isEmpty()) {
            return Text.literal(names.get(number(side)));
        }
        return computer.isEmpty()
                ? Text.of("player", number(side) + 1)
                : Text.of(isComputer(side) ? "connect4.computer" : "connect4.you");
    }

    /** Returns a phrase about a side. Its key gains {@code .you} for a nameless person who plays the computer. */
    public Text about(Slot side, String key) {
        boolean you =
                side == Slot.PLAYER1 && computer.isPresent() && names.get(0).isEmpty();
        return Text.of(you ? key + ".you" : key, name(side));
    }

    /** Returns a side's points: more for a stronger computer and a quicker win, and 1 for beating a person. */
    int score(Board board, Slot side) {
        if (!board.winner().equals(Optional.of(side)) || isComputer(side)) {
            return 0;
        }
        int spare = Math.max(0, PAR_DISCS - winnersDiscs(board));
        return computer.map(rival -> rival.weight() * (POINTS_FOR_A_WIN + POINTS_FOR_A_SPARE_DISC * spare))
                .orElse(1);
    }

    /** Returns how a game that is over has ended. */
    Ending ending(Board board, boolean forPoints) {
        if (board.isDraw()) {
            return Ending.of(Outcome.DRAW, Text.of("result.draw"), Text.of("connect4.result.full"));
        }
        Slot winner = board.winner().orElseThrow();
        Ending ending = Ending.of(
                isComputer(winner) ? Outcome.LOST : Outcome.WON,
                about(winner, "connect4.wins"),
                Text.of("connect4.result.moves", winnersDiscs(board)));
        if (computer.isEmpty()) {
            return ending.withWinner(number(winner));
        }
        return isComputer(winner) || !forPoints
                ? ending
                : ending.withDetail(Text.of("connect4.result.points", score(board, winner)));
    }

    private static int winnersDiscs(Board board) {
        return (board.moves().size() + 1) / 2;
    }
}
