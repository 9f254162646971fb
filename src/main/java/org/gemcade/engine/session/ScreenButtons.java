package org.gemcade.engine.session;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.Phase;
import org.gemcade.engine.draw.Box;
import org.jspecify.annotations.Nullable;

/** The buttons as last drawn, and what the pointer does to them. One acts when it is pressed and then released in place. */
final class ScreenButtons {
    /** How a button is drawn. */
    enum Look {
        PLAIN,
        HOVERED,
        PRESSED
    }

    private record Target(ScreenButton button, int level, Box box, Phase phase) {}

    private final Session session;
    private final List<Target> targets = new ArrayList<>();

    /** It keeps the box that it was pressed in, since gaining the focus changes a card's words and so its layout. */
    private @Nullable Target armed;

    private @Nullable Box pointer;
    private boolean confirmingRetry;

    /** Whether a click on Rewind still holds the undo button down, since any moment after the dead end is of no use. */
    private boolean leavingDeadEnd;

    ScreenButtons(Session session) {
        this.session = session;
    }

    /** Forgets the last frame's buttons. */
    void beginFrame() {
        targets.clear();
    }

    /** Makes a box of this frame a button, and returns how to draw it. */
    Look place(ScreenButton button, Box box) {
        return place(button, 0, box);
    }

    /** Does the same for one of many buttons of a kind, each for a level. */
    Look place(ScreenButton button, int level, Box box) {
        Target target = new Target(button, level, box, session.phase());
        targets.add(target);
        if (armed != null) {
            return armed.button() == button && armed.level() == level && isPointedAt(armed) ? Look.PRESSED : Look.PLAIN;
        }
        return isPointedAt(target) ? Look.HOVERED : Look.PLAIN;
    }

    /** Follows the pointer, and tells whether that may change the picture. */
    boolean move(int x, int y) {
        boolean entering = pointer == null;
        Target before = pointedAt();
        pointer = new Box(x, y, 1, 1);
        drag();
        Target after = pointedAt();
        return entering || armed != null || (before == null ? after != null : !before.equals(after));
    }

    void leave() {
        pointer = null;
    }

    /** Tells whether there is a pointer on the component. */
    boolean hasPointer() {
        return pointer != null;
    }

    boolean isPointedAt() {
        return pointedAt() != null;
    }

    /** Presses the button under the pointer. */
    void press() {
        armed = pointedAt();
        drag();
        if (isRewinding()) {
            session.router().press(Control.UNDO);
        }
    }

    private void drag() {
        if (armed != null && pointer != null && armed.button() == ScreenButton.TIMELINE) {
            session.timeline().drag(armed.box(), pointer.x());
        }
    }

    void release() {
        session.timeline().letGo();
        Target released = armed;
        leavingDeadEnd |= isRewinding();
        armed = null;
        tick();
        if (released != null && isPointedAt(released)) {
            act(released);
        }
    }

    /** Lets go without acting. */
    void cancel() {
        session.timeline().letGo();
        if (isRewinding() || leavingDeadEnd) {
            stopRewinding();
        }
        armed = null;
        confirmingRetry = false;
    }

    /** Ends a rewind whose button has been released, once no dead end is left to take back. */
    void tick() {
        if (leavingDeadEnd
                && !(session.canRewind() && DeadEndNotice.cause(session).isPresent())) {
            stopRewinding();
        }
    }

    private void stopRewinding() {
        leavingDeadEnd = false;
        session.router().release(Control.UNDO);
    }

    private boolean isRewinding() {
        return armed != null && armed.button() == ScreenButton.REWIND;
    }

    /** Tells whether Retry has been pressed once in this pause. It takes two presses to give up a round. */
    boolean isConfirmingRetry() {
        return confirmingRetry;
    }

    private void act(Target target) {
        switch (target.button()) {
            case MAP, BACK -> session.map().toggle();
            case LEVEL -> session.map().choose(target.level());
            case PAGE -> session.map().select(target.level());
            case PLAY, NEXT -> session.proceed();
            case RESUME -> session.setPaused(false);
            case PAUSE -> session.setPaused(true);
            case REWIND, TIMELINE -> {}
            case REVIEW -> session.startReview();
            case RESTART -> session.startOver();
            case RETRY -> {
                if (session.phase() == Phase.PAUSED && !confirmingRetry) {
                    confirmingRetry = true;
                } else {
                    session.restart();
                }
            }
        }
    }

    private @Nullable Target pointedAt() {
        return targets.stream().filter(this::isPointedAt).findFirst().orElse(null);
    }

    private boolean isPointedAt(Target target) {
        return pointer != null
                && target.phase() == session.phase()
                && target.box().overlaps(pointer);
    }
}
