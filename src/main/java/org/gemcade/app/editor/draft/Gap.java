package org.gemcade.app.editor.draft;

import static org.gemcade.app.text.Wording.say;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.level.CellStack;
import org.gemcade.games.gems.level.LetterLine;
import org.gemcade.games.gems.level.Plan;
import org.gemcade.games.gems.world.Colour;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Machine;

/**
 * What a board lacks, said as the next thing to do.
 *
 * @param cells the places at fault
 */
public record Gap(String advice, List<Cell> cells) {
    /** Returns what keeps a board from being a level. */
    static Optional<Gap> in(Board board) {
        return inPairs(board).or(() -> inGoal(board)).or(() -> inStarts(board)).or(() -> inSize(board));
    }

    /** Returns the gates that no plate opens. A level may have them, but seldom on purpose. */
    public static Optional<Gap> inGates(Board board) {
        for (Colour colour : Colour.values()) {
            List<Cell> gates = Link.gates(board, colour);
            if (!gates.isEmpty() && Link.plates(board, colour).isEmpty()) {
                String key = "editor.gap.plate." + colour.name().toLowerCase(Locale.ROOT);
                return gap(say(key, gates.get(0).text()), gates);
            }
        }
        return Optional.empty();
    }

    private static Optional<Gap> inPairs(Board board) {
        for (Map.Entry<Character, Integer> entry : board.counts().entrySet()) {
            CellStack stack = board.meaning(entry.getKey());
            if (stack.tile().isPaired() && entry.getValue() % 2 == 1) {
                Cell single = board.find(entry.getKey()).get(entry.getValue() - 1);
                return gap(say("editor.gap.twin", single.text()), List.of(single));
            }
        }
        return Optional.empty();
    }

    private static Optional<Gap> inGoal(Board board) {
        Predicate<CellStack> isBareTarget = stack -> stack.tile().wantsCrate() && !stack.hasCrate();
        int targets = board.count(stack -> stack.tile().wantsCrate());
        int missing = targets - board.count(CellStack::hasCrate);
        if (missing > 0) {
            return gap(say("editor.gap.crates", missing), board.find(isBareTarget));
        }
        if (board.count(isBareTarget.or(
                        stack -> stack.item().filter(Item::isGem).isPresent()))
                > 0) {
            return Optional.empty();
        }
        return gap(targets == 0 ? say("editor.gap.goal") : say("editor.gap.covered"), List.of());
    }

    private static Optional<Gap> inStarts(Board board) {
        for (int player : List.of(1, 2)) {
            if (board.count(stack -> stack.start() == player) > 1) {
                return gap(say("editor.gap.starts"), board.find(stack -> stack.start() == player));
            }
        }
        return board.count(stack -> stack.start() == 1) > 0 || board.counts().containsKey(Letters.FLOOR)
                ? Optional.empty()
                : gap(say("editor.gap.start"), List.of());
    }

    private static Optional<Gap> inSize(Board board) {
        int parts = board.count(CellStack::hasCrate) + board.count(stack -> stack.tile() instanceof Machine);
        if (parts > Plan.MAX_MOVING_PARTS) {
            return gap(say("editor.gap.parts", Plan.MAX_MOVING_PARTS, parts - Plan.MAX_MOVING_PARTS), List.of());
        }
        int letters = board.lettersInUse().own().size();
        return letters > LetterLine.MAX_LETTERS
                ? gap(say("editor.gap.letters", LetterLine.MAX_LETTERS, letters), List.of())
                : Optional.empty();
    }

    private static Optional<Gap> gap(String advice, List<Cell> cells) {
        return Optional.of(new Gap(advice, cells));
    }
}
