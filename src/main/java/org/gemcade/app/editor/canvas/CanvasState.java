package org.gemcade.app.editor.canvas;

import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gemcade.app.editor.check.Finding;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.Link;
import org.gemcade.app.editor.draft.Region;
import org.gemcade.app.editor.draft.Stacks;
import org.gemcade.app.editor.tool.Mirror;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.level.CellStack;
import org.gemcade.games.gems.level.Look;
import org.gemcade.games.gems.view.StillBoard;

/** All that the canvas shows. Comparing one with the last gives the little that needs painting again. */
record CanvasState(
        Board board,
        Look look,
        Cell cursor,
        Optional<Brush> held,
        Optional<Region> selection,
        Mirror mirror,
        boolean linksShown,
        Optional<Cell> linkAnchor,
        Finding finding,
        boolean routeShown) {

    /** Returns the cells that differ from an earlier state's. */
    List<Region> changesSince(CanvasState old) {
        if (!board.whole().equals(old.board.whole())
                || look != old.look
                || !board.spellsAs(old.board)
                || !selection.equals(old.selection)
                || !mirror.equals(old.mirror)
                || !finding.equals(old.finding)
                || linksShown != old.linksShown
                || (linksShown && !board.equals(old.board))
                || linkAnchor.isPresent()
                || old.linkAnchor.isPresent()
                || routeShown != old.routeShown) {
            return List.of(board.whole());
        }
        List<Region> changes = new ArrayList<>();
        Stream.concat(cursors().stream(), old.cursors().stream())
                .forEach(cell -> changes.add(Region.between(cell, cell)));
        for (int y = 0; y < board.height(); y++) {
            String row = board.rows().get(y);
            String before = old.board.rows().get(y);
            for (int x = 0; x < row.length() && !row.equals(before); x++) {
                if (row.charAt(x) != before.charAt(x)) {
                    Cell cell = new Cell(x, y);
                    if (board.stack(cell).tile().isPaired()
                            || old.board.stack(cell).tile().isPaired()) {
                        return List.of(board.whole());
                    }
                    // A cell takes its art from its neighbours.
                    int reach = StillBoard.REACH_CELLS;
                    changes.add(Region.between(new Cell(x - reach, y - reach), new Cell(x + reach, y + reach)));
                }
            }
        }
        return changes;
    }

    private static int layers(CellStack stack) {
        return Brush.layersOf(stack).size();
    }

    /** Returns the cursor's reflections, and last the cursor. */
    private List<Cell> cursors() {
        return mirror.images().stream()
                .map(image -> image.reflect(cursor, board))
                .toList();
    }

    void paint(Graphics2D g, BoardLayout layout, Tiles tiles, boolean focused) {
        int pixels = (int) Math.ceil(layout.tile() * g.getTransform().getScaleX());
        tiles.paint(g, board, look, layout, pixels);
        CanvasOverlays overlays = new CanvasOverlays(g, layout, board);
        finding.placed().ifPresent(placed -> {
            placed.extras().forEach((cell, brush) -> {
                if (board.contains(cell) && board.isBare(cell)) {
                    overlays.ghost(cell, () -> tiles.of(brush, look, pixels));
                }
            });
            finding.win()
                    .filter(win -> routeShown)
                    .ifPresent(win -> overlays.route(placed.level().plan().start(), win.route()));
        });
        // Only where it would add to the cell: over what it would replace, both are a blur.
        held.map(brush -> Stacks.painted(board.stack(cursor), brush))
                .filter(stack -> board.isBare(cursor) || layers(stack) > layers(board.stack(cursor)))
                .ifPresent(stack -> overlays.ghost(cursor, () -> tiles.of(stack, look, pixels)));
        if (linksShown) {
            Link.on(board).forEach(overlays::link);
        }
        linkAnchor.ifPresent(anchor -> overlays.loose(anchor, cursor));
        overlays.faults(finding.faults());
        overlays.axes(mirror);
        selection.ifPresent(overlays::selection);
        cursors().forEach(cell -> overlays.cursor(cell, focused && cell.equals(cursor)));
    }
}
