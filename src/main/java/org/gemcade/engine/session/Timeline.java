package org.gemcade.engine.session;

import org.gemcade.engine.Phase;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.jspecify.annotations.Nullable;

/** A replay's timeline. A round cannot run backwards, so an earlier moment is played up to afresh, out of sight. */
final class Timeline {
    /** What an arrow key skips. */
    static final int SKIP_TICKS = 5 * Ticks.PER_SECOND;

    /** In each tick, so many creatures are moved at most. A long way is gone over several. */
    private static final int WORK_PER_TICK = 40_000;

    private static final int MOST_TICKS_PER_TICK = 3000;
    private static final double HEIGHT_EM = 2.2;

    private final Session session;
    private @Nullable RoundRunner seeker;
    private int target;
    private boolean held;
    private boolean resumes;

    Timeline(Session session) {
        this.session = session;
    }

    boolean isOnOffer() {
        return session.isReplay() && !session.isDemonstrating();
    }

    boolean isSeeking() {
        return seeker != null;
    }

    /** Tells whether the replay waits for the pointer to let go, or for a moment to be reached. */
    boolean holdsReplay() {
        return held || isSeeking();
    }

    void reset() {
        seeker = null;
        held = false;
    }

    /** Follows a pointer that is down, somewhere across the timeline's box. */
    void drag(Box box, int x) {
        seek((int) ((long) length() * (x - box.x() - box.height() / 2) / Math.max(1, box.width() - box.height())));
        held = true;
    }

    void letGo() {
        held = false;
    }

    void skip(int ticks) {
        seek(position() + ticks);
    }

    private void seek(int tick) {
        resumes = session.phase() != Phase.PAUSED;
        target = Math.max(0, Math.min(tick, length()));
        RoundRunner nearest = seeker == null ? session.runner() : seeker;
        seeker = nearest.recording().ticks() <= target ? nearest : nearest.again();
    }

    void tick() {
        if (seeker == null) {
            return;
        }
        int most = Math.min(
                MOST_TICKS_PER_TICK,
                1 + WORK_PER_TICK / Math.max(1, seeker.round().creaturesPerTick()));
        if (seeker.skipTowards(target, most)) {
            session.showMoment(seeker, resumes);
            seeker = null;
        }
    }

    private int position() {
        return isSeeking() ? target : session.runner().recording().ticks();
    }

    private int length() {
        return session.runner().replayTicks();
    }

    /** Draws it along the bottom of an area, and returns the rest of that. */
    Box draw(Surface surface, Stage stage) {
        Box area = stage.area();
        int height = Math.min(stage.em(HEIGHT_EM), area.height() / 4);
        Pen pen = new Pen(Math.max(1, height * 2 / 5), false, Palette.SOFT_INK);
        String total = " / " + Ticks.clock(Ticks.toDuration(length()));
        int words = Math.min(area.width() / 2, 2 * surface.textWidth(total, pen));
        Box box = new Box(area.x(), area.bottom() - height, area.width() - words, height);
        surface.text(Ticks.clock(Ticks.toDuration(position())) + total, box.right(), box.centreY(), pen);

        boolean isLit =
                session.router().buttons().place(ScreenButton.TIMELINE, box) != ScreenButtons.Look.PLAIN || held;
        int thick = Math.max(1, height / 6);
        Box track = Box.around(box.centreX(), box.centreY(), Math.max(0, box.width() - height), thick);
        int played = (int) ((long) track.width() * position() / Math.max(1, length()));
        int knob = height * (isLit ? 3 : 2) / 5;
        surface.rect(track, thick, Palette.RIM);
        surface.rect(new Box(track.x(), track.y(), played, thick), thick, Palette.BLUE);
        surface.rect(Box.around(track.x() + played, track.centreY(), knob, knob), knob, Palette.INK);
        return new Box(area.x(), area.y(), area.width(), area.height() - height);
    }
}
