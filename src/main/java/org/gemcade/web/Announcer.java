package org.gemcade.web;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Progress;
import org.gemcade.engine.Result;
import org.gemcade.engine.session.Session;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.dom.html.HTMLElement;

/** Fires an element's events. Each change is noted before it is told, so a listener may call back. */
final class Announcer {
    private final HTMLElement host;
    private final Session session;
    private final Supplier<@Nullable String> tables;

    /** Empty at first: the scores that a game is loaded with are no news. */
    private List<Integer> scores = List.of();

    private Phase phase = Phase.READY;
    private Progress progress = Progress.empty();

    /** Below 0 at first: the level that a game is loaded with is no news. */
    private int level = -1;

    /** Empty at first, for the same reason. */
    private @Nullable String table = "";

    Announcer(HTMLElement host, Session session, Supplier<@Nullable String> tables) {
        this.tables = tables;
        this.host = host;
        this.session = session;
    }

    void announce() {
        List<Result> results = session.takeResults();
        List<Integer> before = scores;
        scores = session.scores();
        if (!before.isEmpty() && !scores.equals(before)) {
            Dom.fire(host, "score", Reports.scores(scores));
        }
        if (!progress.equals(session.progress().get())) {
            progress = session.progress().get();
            Dom.fire(host, "progress", Reports.text("progress", progress.toText()));
        }
        int levelBefore = level;
        level = Reports.level(session.game());
        if (levelBefore >= 0 && level != levelBefore) {
            Dom.fire(host, "level", Reports.of("level", JSNumber.valueOf(level)));
        }
        String tableBefore = table;
        table = tables.get();
        if (!"".equals(tableBefore) && !Objects.equals(table, tableBefore)) {
            Dom.fire(host, "table", Reports.text("table", table));
        }
        if (phase != session.phase()) {
            phase = session.phase();
            Dom.fire(host, "phase", Reports.phase(phase));
        }
        results.forEach(result -> Dom.fire(host, "game-over", Reports.result(result)));
    }
}
