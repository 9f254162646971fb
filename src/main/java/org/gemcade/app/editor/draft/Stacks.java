package org.gemcade.app.editor.draft;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.games.gems.level.CellStack;

/** What drawing and erasing make of a cell, which has up to three layers: ground, an item, and a monster or start. */
public final class Stacks {
    private Stacks() {}

    /** Returns a stack with a brush in its layer, less whatever cannot share a cell with that. Floor clears the cell. */
    public static CellStack painted(CellStack stack, Brush brush) {
        if (brush.equals(Brush.FLOOR)) {
            return brush.stack();
        }
        List<Brush> kept = List.of(brush);
        for (Brush old : Brush.layersOf(stack)) {
            List<Brush> more = Stream.concat(kept.stream(), Stream.of(old))
                    .sorted(Comparator.comparingInt(Stacks::height))
                    .toList();
            // Both halves of a pair have one letter, so a thing on one half would part them.
            boolean fits = height(old) != height(brush)
                    && more.stream().noneMatch(layer -> layer.stack().tile().isPaired())
                    && piled(more).isPresent();
            kept = fits ? more : kept;
        }
        return piled(kept).orElseThrow();
    }

    /** Returns a stack without its uppermost layer. */
    public static CellStack peeled(CellStack stack) {
        if (stack.start() > 0 || stack.monster().isPresent()) {
            return new CellStack(stack.tile(), stack.item(), Optional.empty(), 0);
        }
        return stack.item().isPresent() ? CellStack.of(stack.tile()) : Brush.FLOOR.stack();
    }

    /** Returns a stack in which whatever points has turned. */
    static CellStack turned(CellStack stack, Orientation orientation) {
        List<Brush> layers = Brush.layersOf(stack).stream()
                .map(layer -> layer.turned(orientation))
                .sorted(Comparator.comparingInt(Stacks::height))
                .toList();
        return stack.tile().isPaired() ? stack : piled(layers).orElse(stack);
    }

    /** Returns what a level file calls a stack. */
    static String words(CellStack stack) {
        return Brush.layersOf(stack).stream().map(Brush::name).collect(Collectors.joining(" on "));
    }

    private static Optional<CellStack> piled(List<Brush> fromTheGroundUp) {
        Optional<CellStack> pile = Optional.of(fromTheGroundUp.get(0).stack());
        for (Brush brush : fromTheGroundUp.subList(1, fromTheGroundUp.size())) {
            pile = pile.flatMap(brush.stack()::on);
        }
        return pile;
    }

    private static int height(Brush brush) {
        return brush.isStart() || brush.stack().monster().isPresent()
                ? 2
                : brush.stack().item().isPresent() ? 1 : 0;
    }
}
