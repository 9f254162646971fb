package org.gemcade.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTEvent;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A person at a real display, for tests tagged {@code window}: {@code @RegisterExtension final RealDisplay desk = new RealDisplay()}.
 * Each gesture returns once Swing has handled it. Afterwards keys are released and windows disposed, and an exception
 * on the event thread fails the test.
 */
public final class RealDisplay implements BeforeEachCallback, AfterEachCallback {
    private final Set<Integer> held = new HashSet<>();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final List<AWTEvent> seen = new CopyOnWriteArrayList<>();
    private final AWTEventListener watcher = seen::add;
    private Thread.UncaughtExceptionHandler usualHandler;
    private Robot robot;

    @Override
    public void beforeEach(ExtensionContext context) throws AWTException {
        robot = new Robot();
        usualHandler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> failures.add(failure));
        Toolkit.getDefaultToolkit().addAWTEventListener(watcher, AWTEvent.KEY_EVENT_MASK | AWTEvent.MOUSE_EVENT_MASK);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        held.forEach(robot::keyRelease);
        EventThread.run(() -> Stream.of(Window.getWindows()).forEach(Window::dispose));
        Toolkit.getDefaultToolkit().removeAWTEventListener(watcher);
        Thread.setDefaultUncaughtExceptionHandler(usualHandler);
        assertThat(failures).as("uncaught exceptions").isEmpty();
    }

    /** Shows content in a packed frame, and waits until that has the focus. */
    public JFrame show(Container content) {
        return open(EventThread.get(() -> {
            JFrame frame = new JFrame("Gemcade test");
            frame.setContentPane(content);
            frame.pack();
            return frame;
        }));
    }

    /** Shows a window, modal or not, and waits until it has the focus. */
    public <W extends Window> W open(W window) {
        SwingUtilities.invokeLater(() -> window.setVisible(true));
        EventThread.await("the window has the focus", window::isFocused);
        robot.waitForIdle();
        return window;
    }

    /** Waits until a component has the focus. */
    public void awaitFocus(Component component) {
        EventThread.await(component.getClass().getSimpleName() + " has the focus", component::isFocusOwner);
    }

    /** Returns what the screen shows of a component, once all that is due has been painted. */
    public int[] pixels(Component component) {
        robot.waitForIdle();
        Rectangle area = EventThread.get(() -> new Rectangle(component.getLocationOnScreen(), component.getSize()));
        return robot.createScreenCapture(area).getRGB(0, 0, area.width, area.height, null, 0, area.width);
    }

    /** Clicks the middle of a component. */
    public void click(Component component) {
        Point middle = EventThread.get(() -> {
            Point point = new Point(component.getWidth() / 2, component.getHeight() / 2);
            SwingUtilities.convertPointToScreen(point, component);
            return point;
        });
        seen.clear();
        robot.mouseMove(middle.x, middle.y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        awaitEvent(MouseEvent.MOUSE_RELEASED);
    }

    /** Taps keys one after another. */
    public void tap(int... keyCodes) {
        for (int keyCode : keyCodes) {
            seen.clear();
            robot.keyPress(keyCode);
            robot.keyRelease(keyCode);
            // Not the release, which goes astray when the key closes the window.
            awaitEvent(KeyEvent.KEY_PRESSED);
            robot.waitForIdle();
        }
    }

    /** Presses a key and keeps it down. */
    public void hold(int keyCode) {
        seen.clear();
        held.add(keyCode);
        robot.keyPress(keyCode);
        awaitEvent(KeyEvent.KEY_PRESSED);
    }

    /** Lets a held key go. */
    public void release(int keyCode) {
        seen.clear();
        held.remove(keyCode);
        robot.keyRelease(keyCode);
        awaitEvent(KeyEvent.KEY_RELEASED);
    }

    private void awaitEvent(int id) {
        EventThread.await("the input arrives", () -> seen.stream().anyMatch(event -> event.getID() == id));
    }
}
