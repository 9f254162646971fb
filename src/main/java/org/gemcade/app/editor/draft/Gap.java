package org.gemcade.app.editor.draft;

import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Tile;

/**
 * What a board lacks to be a level, said as the next thing to do.
 *
 * @param cells the places at fault
 */
public record Gap(String advice, List<Cell> cells) {
    static Optional<Gap> in(Board board) {
        boolean hasGem = false;
        for (Brush brush : Brush.all()) {
            if (brush.isStart() && board.find(brush.letter()).size() > 1) {
                return gap("A player has one start. Erase the others.", board.find(brush.letter()));
            }
            if (brush.kind() instanceof Tile tile && tile.isPaired()) {
                List<Cell> halves = board.find(brush.letter());
                if (halves.size() % 2 == 1) {
                    Cell single = halves.get(halves.size() - 1);
                    return gap("The " + tile.name() + " at " + single + " needs a twin.", List.of(single));
                }
            }
            hasGem |= brush.kind() instanceof Item item && item.isGem() && holds(board, brush.letter());
        }
        if (!hasGem) {
            return gap("Place at least one gem.", List.of());
        }
        return holds(board, Brush.START) || holds(board, Brush.FLOOR)
                ? Optional.empty()
                : gap("Place the start.", List.of());
    }

    private static boolean holds(Board board, char letter) {
        return board.rows().stream().anyMatch(row -> row.indexOf(letter) >= 0);
    }

    private static Optional<Gap> gap(String advice, List<Cell> cells) {
        return Optional.of(new Gap(advice, cells));
    }
}
