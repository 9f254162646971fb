package org.gemcade;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_H;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_U;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Random;
import org.gemcade.engine.Phase;

/** Plays a panel with seeded random keys and pointer gestures. Time passes only while the panel's timer would run. */
final class Monkey {
    private static final List<Integer> MOVES = List.of(VK_UP, VK_DOWN, VK_LEFT, VK_RIGHT, VK_SPACE);
    private static final List<Integer> COMMANDS = List.of(VK_P, VK_ENTER, VK_U, VK_H);
    private static final int MOST_MOVES_IN_A_ROUND = 2000;
    private static final int LONG_FRAME_TICKS = 30;

    private final GamePanel panel;
    private final Random random;

    Monkey(GamePanel panel, long seed) {
        this.panel = panel;
        random = new Random(seed);
    }

    /** Makes one gesture. A key may stay down. */
    void act() {
        switch (random.nextInt(12)) {
            case 0 -> Gestures.tap(panel, pick(COMMANDS));
            case 1 -> Gestures.press(panel, pick(MOVES));
            case 2 -> MOVES.forEach(key -> Gestures.release(panel, key));
            case 3, 4, 5 -> Gestures.tap(panel, pick(MOVES));
            case 6, 7 -> mouse(MouseEvent.MOUSE_MOVED, anywhere());
            case 8 -> mouse(MouseEvent.MOUSE_EXITED, new Point(-1, -1));
            case 9 -> drag(0);
            default -> drag(panel.getHeight() / 8);
        }
    }

    /** Lets one frame of a few ticks pass, and returns how many. */
    int linger() {
        int ticks = 1 + random.nextInt(12);
        pass(ticks);
        return ticks;
    }

    /** Plays on, in long frames, until the round is over. */
    void finishRound() {
        for (int move = 0; move < MOST_MOVES_IN_A_ROUND && panel.getPhase() != Phase.OVER; move++) {
            panel.start();
            Gestures.tap(panel, pick(MOVES));
            for (int frame = 0; frame < 3 && panel.getPhase() != Phase.OVER; frame++) {
                pass(LONG_FRAME_TICKS);
            }
        }
        assertThat(panel.getPhase()).isEqualTo(Phase.OVER);
    }

    /** Gives the panel a size from two thirds of the largest up. */
    void resize(int maxWidth, int maxHeight) {
        panel.setSize(maxWidth - random.nextInt(maxWidth / 3), maxHeight - random.nextInt(maxHeight / 3));
    }

    private void pass(int ticks) {
        if (panel.isTicking()) {
            panel.frame(ticks);
        }
    }

    private void drag(int reach) {
        Point from = anywhere();
        Point to = new Point(from.x + random.nextInt(-reach, reach + 1), from.y + random.nextInt(-reach, reach + 1));
        mouse(MouseEvent.MOUSE_MOVED, from);
        mouse(MouseEvent.MOUSE_PRESSED, from);
        mouse(MouseEvent.MOUSE_DRAGGED, to);
        mouse(MouseEvent.MOUSE_RELEASED, to);
    }

    private void mouse(int id, Point at) {
        boolean down = id == MouseEvent.MOUSE_PRESSED || id == MouseEvent.MOUSE_DRAGGED;
        boolean click = id == MouseEvent.MOUSE_PRESSED || id == MouseEvent.MOUSE_RELEASED;
        int modifiers = down ? InputEvent.BUTTON1_DOWN_MASK : 0;
        int button = click ? MouseEvent.BUTTON1 : MouseEvent.NOBUTTON;
        panel.dispatchEvent(new MouseEvent(panel, id, 0, modifiers, at.x, at.y, 0, 0, 1, false, button));
    }

    private Point anywhere() {
        return new Point(random.nextInt(panel.getWidth()), random.nextInt(panel.getHeight()));
    }

    private int pick(List<Integer> keys) {
        return keys.get(random.nextInt(keys.size()));
    }
}
