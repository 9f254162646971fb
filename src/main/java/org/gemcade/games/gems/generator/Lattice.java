package org.gemcade.games.gems.generator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;

/** Evenly spaced lines across a board, and the choice of which neighbours among a grid of nodes to link. */
final class Lattice {
    /** Two nodes side by side; {@code to} is right of or below {@code from}. */
    record Link(Cell from, Cell to) {}

    private Lattice() {}

    /** Returns positions from {@code first} to {@code last}, at least {@code pitch} apart, that mirror each other. */
    static List<Integer> lines(int first, int last, int pitch) {
        int span = last - first;
        int gaps = Math.max(1, span / pitch);
        // An odd span has no middle cell for a line to lie on.
        gaps -= span % 2 == 1 && gaps % 2 == 0 ? 1 : 0;
        List<Integer> lines = new ArrayList<>();
        for (int i = 0; i <= gaps; i++) {
            lines.add(2 * i <= gaps ? first + i * span / gaps : last - (gaps - i) * span / gaps);
        }
        return lines;
    }

    /**
     * Returns links that, with their images, join every node: Kruskal's spanning tree, and each link that it does not
     * need with a chance.
     */
    static List<Link> links(int columns, int rows, int loopPercent, Sketch sketch) {
        List<Link> possible = new ArrayList<>();
        for (Cell node : new Area(0, 0, columns - 1, rows - 1).cells()) {
            Stream.of(node.step(Direction.RIGHT), node.step(Direction.DOWN))
                    .filter(next -> next.isWithin(columns, rows))
                    .forEach(next -> possible.add(new Link(node, next)));
        }
        sketch.random().shuffle(possible);
        Map<Cell, Cell> parents = new HashMap<>();
        Set<Area> decided = new HashSet<>();
        List<Link> chosen = new ArrayList<>();
        for (Link link : possible) {
            List<Link> images = images(link, sketch.symmetry(), columns, rows);
            boolean isNew = decided.add(Area.between(link.from(), link.to()));
            images.forEach(image -> decided.add(Area.between(image.from(), image.to())));
            boolean isNeeded = !root(parents, link.from()).equals(root(parents, link.to()));
            if (isNew && (isNeeded || sketch.random().nextInt(100) < loopPercent)) {
                chosen.add(link);
                images.forEach(image -> parents.put(root(parents, image.from()), root(parents, image.to())));
            }
        }
        return chosen;
    }

    /** Mirrors the link's midpoint, on a grid twice as fine. */
    private static List<Link> images(Link link, Symmetry symmetry, int columns, int rows) {
        Cell midpoint = new Cell(
                link.from().x() + link.to().x(), link.from().y() + link.to().y());
        return symmetry.images(midpoint, 2 * columns - 1, 2 * rows - 1).stream()
                .map(at -> new Link(new Cell(at.x() / 2, at.y() / 2), new Cell((at.x() + 1) / 2, (at.y() + 1) / 2)))
                .collect(Collectors.toList());
    }

    private static Cell root(Map<Cell, Cell> parents, Cell node) {
        Cell root = node;
        while (!parents.getOrDefault(root, root).equals(root)) {
            root = parents.getOrDefault(root, root);
        }
        parents.put(node, root);
        return root;
    }
}
