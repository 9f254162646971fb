package org.gemcade.games.maze.view;

import org.gemcade.engine.Cell;
import org.gemcade.engine.art.Effects;
import org.gemcade.engine.art.Grid;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Stage;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.Walker;

/**
 * Where things lie: the areas with walls and gaps between them, and a panel beside the board or, if narrow, below it.
 * Where the whole board's cells would be smaller than a letter, a window on it follows the player.
 */
final class Layout {
    private static final double LEAST_PANEL_WIDTH = 0.24;
    private static final double MOST_PANEL_WIDTH = 0.44;
    private static final double PANEL_HEIGHT = 0.14;

    /** Below the board, the panel has room for a lesson or four plates if that leaves the board two thirds. */
    private static final double PANEL_HEIGHT_EM = 6.5;

    /** Beside a window, likewise. */
    private static final double PANEL_WIDTH_EM = 10;

    /** A window shows the player's area, and the middle of each one that a portal can lead to. */
    private static final double WINDOW_AREAS = 2.4;

    /** As shares of a cell. */
    private static final double WALL = 0.2;

    private static final double GAP = 0.12;
    private static final double PITCH = Board.AREA_CELLS + 2 * WALL + GAP;

    private final Box board;
    private final Box window;
    private final Box panel;
    private final boolean wide;
    private final int cell;
    private final int wall;
    private final int pitch;

    Layout(Stage stage, Walker player) {
        Box area = stage.area();
        int below =
                Math.max((int) (area.height() * PANEL_HEIGHT), Math.min(stage.em(PANEL_HEIGHT_EM), area.height() / 3));
        int sideIfWide = Math.min(area.height(), (int) (area.width() * (1 - LEAST_PANEL_WIDTH)));
        int sideIfTall = Math.min(area.width(), area.height() - below);
        wide = sideIfWide >= sideIfTall;
        int room = Math.max(sideIfWide, sideIfTall);
        boolean follows = room < stage.em(Board.AREAS * PITCH);
        cell = Math.max(1, (int) (room / ((follows ? WINDOW_AREAS : Board.AREAS) * PITCH)));
        wall = Math.max(1, (int) (cell * WALL));
        int walled = Board.AREA_CELLS * cell + 2 * wall;
        int spare = follows ? cell : (room - Board.AREAS * walled) / (Board.AREAS - 1);
        pitch = walled + Math.max(0, Math.min(cell / 3, spare));
        int side = (Board.AREAS - 1) * pitch + walled;
        int gap = follows ? stage.em(0.4) : cell / 2;
        if (wide) {
            int beside = Math.min(stage.em(PANEL_WIDTH_EM), area.width() / 3);
            int across = follows ? Math.max(0, Math.min(side, area.width() - gap - beside)) : side;
            int down = follows ? Math.min(side, area.height()) : side;
            int width = Math.max(0, Math.min(area.width() - across - gap, (int) (side * MOST_PANEL_WIDTH)));
            window = new Box(area.centreX() - (across + gap + width) / 2, area.centreY() - down / 2, across, down);
            panel = new Box(window.right() + gap, window.y(), width, down);
        } else {
            int across = follows ? Math.min(side, area.width()) : side;
            int down = follows ? Math.max(0, Math.min(side, area.height() - gap - below)) : side;
            int height = Math.max(0, Math.min(area.height() - down - gap, Math.max(below, across / 4)));
            window = new Box(area.centreX() - across / 2, area.centreY() - (down + gap + height) / 2, across, down);
            panel = new Box(window.x(), window.bottom() + gap, across, height);
        }
        Cell from = Board.areaOf(player.from());
        Cell to = Board.areaOf(player.cell());
        double share = stage.isMotionReduced() ? 1 : Effects.easeOut(player.progress());
        board = new Box(
                window.x() - hidden(from.x() + (to.x() - from.x()) * share, walled, window.width(), side),
                window.y() - hidden(from.y() + (to.y() - from.y()) * share, walled, window.height(), side),
                side,
                side);
    }

    /** Returns the pixels of the board that lie before a window whose middle is on an area, as far as the edges allow. */
    private int hidden(double area, int walled, int shown, int side) {
        return Math.max(0, Math.min(side - shown, (int) Math.round(area * pitch) + (walled - shown) / 2));
    }

    /** Returns the whole board, which may reach beyond the window. */
    Box board() {
        return board;
    }

    /** Returns the part of the board that is shown. */
    Box window() {
        return window;
    }

    /** Tells whether the window shows only a part of the board. */
    boolean follows() {
        return !window.equals(board);
    }

    /** Returns the size that the panel's gaps and words go by: a cell, or what a cell would be if all were shown. */
    int unit() {
        return cell * Math.min(window.width(), window.height()) / board.width();
    }

    Box panel() {
        return panel;
    }

    /** Tells whether the panel stands beside the board. */
    boolean isWide() {
        return wide;
    }

    int cellSize() {
        return cell;
    }

    /** Returns an area's floor. */
    Box floor(Cell area) {
        int side = Board.AREA_CELLS * cell;
        return new Box(board.x() + area.x() * pitch + wall, board.y() + area.y() * pitch + wall, side, side);
    }

    /** Returns an area's floor with its wall. */
    Box walled(Cell area) {
        return floor(area).inset(-wall);
    }

    /** Returns a grid of the whole board that is right for the cells of one area. */
    Grid grid(Cell area) {
        Box floor = floor(area);
        int side = Board.CELLS * cell;
        Box whole = new Box(floor.x() - area.x() * floor.width(), floor.y() - area.y() * floor.height(), side, side);
        return Grid.centred(whole, Board.CELLS, Board.CELLS, cell);
    }

    /** Returns the cell of the board that is nearest to a pixel. */
    Cell cellAt(int x, int y) {
        return new Cell(cellAlong(x - board.x()), cellAlong(y - board.y()));
    }

    private int cellAlong(int pixels) {
        int area = Math.max(0, Math.min(Board.AREAS - 1, pixels / pitch));
        int within = Math.max(0, Math.min(Board.AREA_CELLS - 1, (pixels - area * pitch - wall) / cell));
        return area * Board.AREA_CELLS + within;
    }

    Box box(Cell place) {
        return grid(Board.areaOf(place)).box(place);
    }

    /** Returns the box that lies a share of the way from one cell to another. */
    Box between(Cell from, Cell to, double share) {
        Box start = box(from);
        Box end = box(to);
        return start.moved(
                (int) Math.round((end.x() - start.x()) * share), (int) Math.round((end.y() - start.y()) * share));
    }
}
