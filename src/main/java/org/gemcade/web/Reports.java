package org.gemcade.web;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.gemcade.engine.Game;
import org.gemcade.engine.LevelSeries;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Replay;
import org.gemcade.engine.ReplayCheck;
import org.gemcade.engine.Result;
import org.gemcade.engine.io.Digest;
import org.gemcade.games.Games;
import org.gemcade.games.gems.GemGame;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** The plain objects that a page is handed. */
final class Reports {
    private Reports() {}

    static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    static JSObject phase(Phase phase) {
        return text("phase", word(phase));
    }

    /** Returns the number of a level, or 0 for a game that has none. */
    static int level(Game game) {
        return game instanceof GemGame gems && gems.playsOwnLevels()
                ? gems.levelNumber()
                : game.series().map(LevelSeries::current).orElse(0);
    }

    /** Returns the key of the table in which the desktop ranks a game's rounds, or null if it ranks none. */
    static @Nullable String table(Game game) {
        return game.scoreKey().map(key -> game.id() + "-" + Digest.of(key)).orElse(null);
    }

    static JSObject text(String name, @Nullable String value) {
        return of(name, value == null ? null : JSString.valueOf(value));
    }

    static JSObject of(String name, @Nullable JSObject value) {
        JSMapLike<JSObject> report = JSObjects.create();
        report.set(name, value);
        return report;
    }

    static JSMapLike<JSObject> scores(List<Integer> scores) {
        JSArray<JSNumber> all = new JSArray<>();
        scores.forEach(score -> all.push(JSNumber.valueOf(score.intValue())));
        JSMapLike<JSObject> report = JSObjects.create();
        report.set("score", all.get(0));
        report.set("scores", all);
        return report;
    }

    static JSMapLike<JSObject> result(Result result) {
        JSMapLike<JSObject> report = scores(result.scores());
        report.set("game", JSString.valueOf(result.game().id()));
        report.set("outcome", JSString.valueOf(word(result.outcome())));
        report.set("stars", JSNumber.valueOf(result.stars()));
        report.set("livesLost", JSNumber.valueOf(result.livesLost()));
        report.set("seconds", JSNumber.valueOf(result.duration().toMillis() / 1000.0));
        report.set("hadHelp", JSBoolean.valueOf(result.hadHelp()));
        OptionalInt points = result.rankedPoints();
        report.set("points", points.isPresent() ? JSNumber.valueOf(points.getAsInt()) : null);
        result.replay().ifPresent(replay -> report.set("replay", JSString.valueOf(replay.toText())));
        return report;
    }

    /** Plays a replay through the rules, and returns its result and whether that is the one it claims. */
    static JSObject verify(String text) {
        Replay replay = Replay.parse(text);
        ReplayCheck.Report check = check(replay).finish();
        Result result =
                check.result().orElseThrow(() -> new IllegalArgumentException("the replay ends before its round does"));
        JSMapLike<JSObject> report = result(result);
        report.set("holds", JSBoolean.valueOf(check.holds()));
        return report;
    }

    private static ReplayCheck check(Replay replay) {
        try {
            return new ReplayCheck(replay, Games.find(replay.gameId(), Games.builtIn()));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("this replay cannot be checked here: " + e.getMessage(), e);
        }
    }
}
