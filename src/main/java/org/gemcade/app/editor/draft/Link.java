package org.gemcade.app.editor.draft;

import static org.gemcade.app.text.Wording.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.level.CellStack;
import org.gemcade.games.gems.tile.Gate;
import org.gemcade.games.gems.world.Colour;

/** Two cells that belong together: twin teleporters, or a plate and a gate that it opens. */
public record Link(Cell from, Cell to, Optional<Colour> colour) {
    /** Past this many for one colour, the links shown only tie its plates and gates together. */
    private static final int MAX_SHOWN = 100;

    /** A board after an attempt to link two cells, and what the user should be told of it. */
    public record Outcome(Board board, String remark) {}

    /** Tells whether a cell can be one end of a link. */
    public static boolean canEnd(CellStack stack) {
        return stack.tile().isPaired() || plate(stack).or(() -> gate(stack)).isPresent();
    }

    /** Returns the links to show on a board. */
    public static List<Link> on(Board board) {
        List<Link> links = new ArrayList<>();
        board.twins().forEach((one, other) -> {
            if (one.y() < other.y() || (one.y() == other.y() && one.x() < other.x())) {
                links.add(new Link(one, other, Optional.empty()));
            }
        });
        for (Colour colour : Colour.values()) {
            List<Cell> plates = plates(board, colour);
            List<Cell> gates = gates(board, colour);
            boolean few = (long) plates.size() * gates.size() <= MAX_SHOWN;
            for (int index = 0; index < plates.size(); index++) {
                for (Cell gate : few || index == 0 ? gates : gates.subList(0, 1)) {
                    links.add(new Link(plates.get(index), gate, Optional.of(colour)));
                }
            }
        }
        return links;
    }

    /** Makes two teleporters twins, or gives a plate and a gate one colour. */
    public static Outcome make(Board board, Cell first, Cell second) {
        CellStack one = board.stack(first);
        CellStack other = board.stack(second);
        if (one.tile().isPaired() && other.tile().isPaired()) {
            Board joined = Twins.joined(board, first, second);
            return new Outcome(joined, second.equals(board.twins().get(first)) ? say("editor.link.twins") : "");
        }
        if (!(plate(one).isPresent() && gate(other).isPresent())
                && !(gate(one).isPresent() && plate(other).isPresent())) {
            return new Outcome(board, say("editor.link.mismatch"));
        }
        Colour firstColour = plate(one).or(() -> gate(one)).orElseThrow();
        Colour secondColour = plate(other).or(() -> gate(other)).orElseThrow();
        if (firstColour == secondColour) {
            return setApart(board, first, second, firstColour);
        }
        return coloured(board, first, second, firstColour == Colour.PLAIN ? secondColour : firstColour);
    }

    /** A plate and a gate that share their colour with another such pair get one of their own. */
    private static Outcome setApart(Board board, Cell first, Cell second, Colour shared) {
        if (plates(board, shared).size() == 1 || gates(board, shared).size() == 1) {
            return new Outcome(board, say("editor.link.already", rule(shared)));
        }
        return Stream.of(Colour.values())
                .filter(free ->
                        plates(board, free).isEmpty() && gates(board, free).isEmpty())
                .findFirst()
                .map(free -> coloured(board, first, second, free))
                .orElse(new Outcome(board, say("editor.link.noColour", rule(shared), Colour.values().length)));
    }

    private static Outcome coloured(Board board, Cell first, Cell second, Colour colour) {
        Board changed = board;
        for (Cell cell : List.of(first, second)) {
            String kind = plate(board.stack(cell)).isPresent() ? "plate" : "gate";
            changed = changed.painted(
                    Stream.of(cell), Brush.named(colour.name(kind).replace('-', ' ')));
        }
        return new Outcome(changed, say("editor.link.made", rule(colour)));
    }

    private static String rule(Colour colour) {
        return say("editor.link.rule." + colour.name().toLowerCase(Locale.ROOT));
    }

    static List<Cell> plates(Board board, Colour colour) {
        return board.find(stack -> plate(stack).equals(Optional.of(colour)));
    }

    static List<Cell> gates(Board board, Colour colour) {
        return board.find(stack -> gate(stack).equals(Optional.of(colour)));
    }

    private static Optional<Colour> plate(CellStack stack) {
        return stack.tile().gatesHeld();
    }

    private static Optional<Colour> gate(CellStack stack) {
        return stack.tile() instanceof Gate gate ? Optional.of(gate.colour()) : Optional.empty();
    }
}
