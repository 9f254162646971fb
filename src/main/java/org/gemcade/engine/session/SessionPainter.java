package org.gemcade.engine.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.gemcade.engine.Overview;
import org.gemcade.engine.Phase;
import org.gemcade.engine.View;
import org.gemcade.engine.art.Icons;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Stat;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;

/** Draws a whole session: the status bar on the host's colour, and below it a dark screen with the board and its overlays. */
public final class SessionPainter {
    private SessionPainter() {}

    /** Draws a session into the stage's area. */
    public static void draw(Session session, Surface surface, Stage stage, HostStyle style) {
        Box area = stage.area();
        surface.clip(area);
        session.router().buttons().beginFrame();
        Box screen = area.inset(stage.em(0.4));
        int radius = stage.em(0.7);
        if (session.map().isOpen()) {
            new MapPainter(session, surface, stage.withArea(screen)).draw(radius, style.focused());
            return;
        }
        if (style.statusBar()) {
            int height = Math.min(stage.em(2.5), screen.height());
            Box bar = new Box(screen.x(), area.y(), screen.width(), height + stage.em(0.4));
            Box rest = BarButtons.drawInBar(session, surface, stage.withArea(bar));
            StatusBar.draw(StatusBar.stats(session), surface, stage.withArea(rest), style);
            screen = new Box(screen.x(), screen.y() + height, screen.width(), screen.height() - height);
        }
        Box board = screen.inset(stage.em(0.4));
        if (board.isEmpty()) {
            return;
        }
        surface.rect(screen, radius, Palette.SCREEN);
        if (session.timeline().isOnOffer()) {
            screen = session.timeline().draw(surface, stage.withArea(screen));
            board = screen.inset(stage.em(0.4));
            if (board.isEmpty()) {
                return;
            }
        }
        surface.clip(board);
        Overlays overlays = new Overlays(session, surface, stage.withArea(screen), radius);
        drawBoard(session, surface, stage.withArea(board), overlays, style.focused());
        surface.clip(screen);
        if (session.phase() == Phase.PLAYING) {
            RewindOverlay.draw(session, surface, stage.withArea(screen), radius, style.focused());
            DeadEndNotice.draw(session, surface, stage.withArea(screen), style);
        }
        overlays.draw(style.focused());
        if (!style.statusBar()) {
            BarButtons.drawInCorner(session, surface, stage.withArea(screen));
        }
    }

    private static void drawBoard(Session session, Surface surface, Stage board, Overlays overlays, boolean focused) {
        View view = session.runner().view();
        Overview overview = view.overview().orElse(null);
        Stage beside = overview == null ? board : overlays.makeRoom(overview, board, focused);
        if (overview != null && session.phase() == Phase.READY) {
            overview.draw(surface, beside);
        } else {
            view.draw(surface, board);
        }
    }

    /** Returns the state in a sentence, for a screen reader. */
    public static String describe(Session session, UnaryOperator<String> phrases) {
        return describe(session, phrases, true);
    }

    /** Returns the state, with or without the clock, which changes too often to be read out at each change. */
    public static String describe(Session session, UnaryOperator<String> phrases, boolean withClock) {
        if (session.map().isOpen()) {
            return MapPainter.describe(session).in(phrases);
        }
        List<String> parts = new ArrayList<>();
        parts.add(Text.of("phase." + session.phase().name().toLowerCase(Locale.ROOT))
                .in(phrases));
        session.round().ending().ifPresent(ending -> parts.add(ending.headline().in(phrases)));
        if (session.finale().isShowing()) {
            parts.add(session.finale().describe().in(phrases));
        }
        DeadEndNotice.cause(session)
                .ifPresent(cause -> parts.addAll(List.of(DeadEndNotice.HEADLINE.in(phrases), cause.in(phrases))));
        for (Stat stat : StatusBar.stats(session)) {
            if (withClock || !stat.icon().equals(Icons.CLOCK)) {
                parts.add(stat.label().in(phrases) + " " + stat.value().in(phrases));
            }
        }
        return String.join(", ", parts);
    }

    /** Returns what the start screen says, for a screen reader: the title, the goal and the keys. */
    public static String introduce(Session session, UnaryOperator<String> phrases) {
        Briefing briefing = session.runner().view().briefing();
        List<String> parts = new ArrayList<>();
        parts.add(briefing.title().in(phrases));
        parts.add(briefing.goal().in(phrases));
        briefing.tip().ifPresent(tip -> parts.add(tip.in(phrases)));
        parts.add(briefing.keys().in(phrases));
        return String.join(". ", parts).replace(".. ", ". ");
    }
}
