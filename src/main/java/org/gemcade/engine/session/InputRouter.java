package org.gemcade.engine.session;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Input;
import org.gemcade.engine.Phase;
import org.jspecify.annotations.Nullable;

/** What the people at a front end do with keys and pointer, and what that means in each phase. */
public final class InputRouter {
    private final Session session;
    private final ScreenButtons buttons;
    private final PointerSteering steering;

    /** The controls that the round believes to be down. */
    private final Set<Control> down = EnumSet.noneOf(Control.class);

    /** The cell that the round believes the pointer to be pressed on. */
    private @Nullable Cell pressed;

    InputRouter(Session session) {
        this.session = session;
        buttons = new ScreenButtons(session);
        steering = new PointerSteering(session);
    }

    /** Tells whether the game takes a control now. A key that it does not take belongs to the host. */
    public boolean takes(Control control) {
        if (session.isDemonstrating()) {
            return control != Control.ESCAPE;
        }
        Phase phase = session.phase();
        return switch (control) {
            case MAP -> session.map().isOnOffer();
            case START -> session.canProceed() || session.map().isOpen();
            case ESCAPE -> session.canPause();
            case PAUSE -> !session.game().isLive() && phase != Phase.OVER;
            case RESTART -> phase != Phase.READY && !session.game().isLive() && !session.isReplay();
            case ACTION -> phase != Phase.PLAYING || isUsed(control) || session.isTimeStopped();
            default -> isUsed(control);
        };
    }

    /** Tells whether pressing a control would do anything now, or once a paused round has resumed. */
    public boolean isPossible(Control control) {
        if (!takes(control)) {
            return false;
        }
        if (session.isDemonstrating()) {
            // Any control takes over, which only this one's name says.
            return control == Control.START;
        }
        if (session.map().isOpen()) {
            return !session.map().hides(control);
        }
        if (control.button().isEmpty() || (control == Control.ACTION && session.phase() != Phase.PLAYING)) {
            return true;
        }
        if (session.isReplay()) {
            return control == Control.LEFT || (control == Control.RIGHT && session.phase() != Phase.OVER);
        }
        if (beginsReview(control)) {
            return true;
        }
        if (isRewind(control)) {
            return session.canRewind();
        }
        return session.phase() != Phase.OVER
                && session.round().canPress(control.button().get());
    }

    /** Tells whether the round believes a control to be down. */
    public boolean isDown(Control control) {
        return down.contains(control);
    }

    /** Tells whether a control switches something that is on now. */
    public boolean isSwitchedOn(Control control) {
        if (control == Control.MAP) {
            return session.map().isOpen();
        }
        return control.button().isPresent()
                && session.round().isSwitchedOn(control.button().get());
    }

    private boolean isUsed(Control control) {
        return control.button().isPresent()
                && session.buttons().contains(control.button().get());
    }

    /** Tells whether a control is the one that rewinds this round. */
    public boolean isRewind(Control control) {
        return control == Control.UNDO && session.round().rewind().isPresent();
    }

    /** Presses a control. The front end filters auto-repeat. */
    public void press(Control control) {
        if (!takes(control) || session.takeOver() || session.map().press(control)) {
            return;
        }
        if (control == Control.PAUSE && session.phase() == Phase.READY) {
            session.togglePeek();
        } else if (control == Control.PAUSE || control == Control.ESCAPE) {
            session.setPaused(session.phase() == Phase.PLAYING);
        } else if (control == Control.RESTART) {
            session.startOver();
        } else if (control == Control.START) {
            session.proceed();
        } else if (control == Control.ACTION && session.phase() != Phase.PLAYING) {
            goOn();
        } else if (session.isReplay()) {
            if (control == Control.RIGHT && session.phase() == Phase.PAUSED) {
                session.step();
            } else if (control.button().isPresent() && isPossible(control)) {
                session.timeline().skip(control == Control.LEFT ? -Timeline.SKIP_TICKS : Timeline.SKIP_TICKS);
            }
        } else if (beginsReview(control)) {
            // A key that was meant for the round just ended must not take its result away.
            if (session.canProceed()) {
                session.startReview();
            }
        } else if (isRewind(control)) {
            rewind();
        } else {
            pressButton(control);
        }
    }

    private boolean beginsReview(Control control) {
        return (control == Control.HINT || control == Control.UNDO)
                && session.review().isPresent();
    }

    private void rewind() {
        if (session.canRewind()) {
            session.reopen();
            steering.stop();
            pressButton(Control.UNDO);
        }
    }

    private void pressButton(Control control) {
        if (session.phase() == Phase.READY) {
            session.start();
        }
        if (session.phase() == Phase.PLAYING) {
            if (steersPlayerOne(control)) {
                steering.stop();
            }
            down.add(control);
            session.runner()
                    .send(new Input.Press(
                            control.player(session.game()), control.button().orElseThrow()));
        }
    }

    /** Releases a control. Where two steer the same player the same way, the later release counts. */
    public void release(Control control) {
        session.map().release(control);
        int player = control.player(session.game());
        if (down.remove(control)
                && down.stream()
                        .noneMatch(other ->
                                other.button().equals(control.button()) && other.player(session.game()) == player)) {
            session.runner().send(new Input.Release(player, control.button().orElseThrow()));
        }
    }

    /** Presses the pointer on a pixel. Beside the buttons of a start, pause or result screen that goes on, and is no move. */
    public void pointerDown(int x, int y) {
        if (session.takeOver()) {
            return;
        }
        buttons.move(x, y);
        if (buttons.isPointedAt()) {
            if (!session.joinsFlurry()) {
                buttons.press();
            }
        } else if (session.phase() == Phase.PLAYING) {
            session.runner()
                    .view()
                    .cellAt(x, y)
                    .filter(session.runner().view()::admitsClick)
                    .ifPresent(cell -> point(Input.Gesture.DOWN, cell));
            if (down.stream().noneMatch(this::steersPlayerOne)) {
                steering.press(x, y);
            }
        } else {
            goOn();
        }
    }

    /**
     * Puts a finger on a running game, and tells whether it is free to swipe. If it is, its moves are not to be passed
     * on, and it walks the player only once it lifts or has rested, so that a swipe does not begin with a stray step.
     */
    public boolean fingerDown(int x, int y) {
        pointerMoved(x, y);
        if (buttons.isPointedAt() || session.runner().view().cellAt(x, y).isPresent()) {
            pointerDown(x, y);
            return false;
        }
        if (down.stream().noneMatch(this::steersPlayerOne)) {
            steering.rest(x, y);
        }
        return true;
    }

    /** Moves the pointer, pressed or not, and tells whether that may have changed anything. */
    public boolean pointerMoved(int x, int y) {
        boolean buttonsChanged = buttons.move(x, y);
        steering.move(x, y);
        Optional<Cell> cell = session.runner().view().cellAt(x, y);
        session.runner().view().hover(cell);
        if (pressed != null && cell.isPresent() && !cell.get().equals(pressed)) {
            point(Input.Gesture.DRAG, cell.get());
        }
        return cell.isPresent() || buttonsChanged || steering.needsTicks();
    }

    /** Releases the pointer. */
    public void pointerUp() {
        steering.release();
        if (pressed != null) {
            point(Input.Gesture.UP, pressed);
        }
        buttons.release();
    }

    /** Takes the pointer away in mid-press: no button acts, and a walk ends. */
    public void pointerCancelled() {
        buttons.cancel();
        steering.stop();
        pointerUp();
    }

    /** Takes the pointer off the board. */
    public void pointerLeft() {
        buttons.leave();
        session.runner().view().hover(Optional.empty());
    }

    /** Releases everything, for when no release will arrive. */
    public void letGo() {
        session.map().letGo();
        List.copyOf(down).forEach(this::release);
        pointerCancelled();
    }

    /** Sends what the pointer steers in the coming tick. */
    void tick() {
        steering.tick();
        buttons.tick();
    }

    /** Tells whether the pointer will steer, although the round may be waiting. */
    boolean needsTicks() {
        return steering.needsTicks();
    }

    ScreenButtons buttons() {
        return buttons;
    }

    private boolean steersPlayerOne(Control control) {
        return control.player(session.game()) == 0
                && control.button().filter(Button.ARROWS::contains).isPresent();
    }

    private void point(Input.Gesture gesture, Cell cell) {
        pressed = gesture == Input.Gesture.UP ? null : cell;
        session.runner().send(new Input.Pointer(gesture, cell));
    }

    private void goOn() {
        if (session.map().isOpen()) {
            return;
        }
        if (session.phase() == Phase.PAUSED) {
            session.setPaused(false);
        } else {
            session.proceedUnlessFlurry();
        }
    }
}
