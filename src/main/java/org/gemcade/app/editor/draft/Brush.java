package org.gemcade.app.editor.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.gemcade.engine.Direction;
import org.gemcade.games.gems.level.BuiltInKinds;
import org.gemcade.games.gems.level.CellStack;
import org.gemcade.games.gems.world.Colour;
import org.gemcade.games.gems.world.Kind;

/**
 * One thing that can be drawn: a built-in kind in one colour or direction, or a start.
 *
 * @param name as a level file calls it, such as {@code red key} or {@code conveyor left}
 * @param stack what it makes of bare floor
 */
public record Brush(String name, CellStack stack) {
    public static final Brush FLOOR = ofKind("floor");
    public static final Brush WALL = ofKind("wall");
    public static final Brush START = new Brush("start", CellStack.start(1));
    public static final Brush SECOND_START = new Brush("second start", CellStack.start(2));

    private static final List<Brush> ALL = Stream.concat(
                    BuiltInKinds.BY_NAME.keySet().stream().sorted().map(Brush::ofKind), Stream.of(START, SECOND_START))
            .toList();

    private static Brush ofKind(String name) {
        return new Brush(name.replace('-', ' '), CellStack.of(BuiltInKinds.named(name)));
    }

    public static List<Brush> all() {
        return ALL;
    }

    public static Brush named(String name) {
        return ALL.stream().filter(brush -> brush.name.equals(name)).findFirst().orElseThrow();
    }

    /** Returns the brush for a built-in letter in any of its spellings. */
    public static Optional<Brush> spelled(char sign) {
        return Letters.NONE.meaning(sign).map(stack -> layersOf(stack).get(0));
    }

    /** Returns the brushes that make up a stack, from the top down. Floor is among them only where it is bare. */
    public static List<Brush> layersOf(CellStack stack) {
        List<Brush> layers = new ArrayList<>();
        if (stack.start() > 0) {
            layers.add(stack.start() == 1 ? START : SECOND_START);
        }
        stack.monster().map(Brush::of).ifPresent(layers::add);
        stack.item().map(Brush::of).ifPresent(layers::add);
        if (layers.isEmpty() || !stack.tile().isPlain()) {
            layers.add(of(stack.tile()));
        }
        return layers;
    }

    private static Brush of(Kind kind) {
        CellStack alone = CellStack.of(kind);
        return ALL.stream()
                .filter(brush -> brush.stack.equals(alone))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the patroller that sets off in a direction. */
    public static Brush patroller(Direction heading) {
        return named("patroller " + words(heading));
    }

    public Kind kind() {
        return stack.top();
    }

    /** Returns its built-in letter, if it has one. */
    public Optional<Character> letter() {
        return Letters.builtInFor(stack);
    }

    /** Tells whether it is a player's start, of which a board has one. */
    public boolean isStart() {
        return stack.start() > 0;
    }

    /** Returns its name without colour or direction. */
    public String family() {
        return isStart() ? name : kind().name().replace(colour().name(""), "").replace('-', ' ');
    }

    Colour colour() {
        return Stream.of(Colour.values())
                .filter(colour -> colour != Colour.PLAIN && kind().name().startsWith(colour.name("")))
                .findFirst()
                .orElse(Colour.PLAIN);
    }

    /** Returns the way that it points, if its name says. */
    public Optional<Direction> heading() {
        return Stream.of(Direction.values())
                .filter(way -> name.equals(kind().name() + " " + words(way)))
                .findFirst();
    }

    /** Returns this brush as it is after a turn or in a mirror: whatever points turns too. */
    public Brush turned(Orientation orientation) {
        return heading()
                .map(way -> named(family() + " " + words(orientation.apply(way))))
                .orElse(this);
    }

    static String words(Direction way) {
        return way.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
