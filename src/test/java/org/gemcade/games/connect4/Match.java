package org.gemcade.games.connect4;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.ResourceBundle;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.io.SvgSheet;
import org.gemcade.engine.session.Control;
import org.gemcade.engine.session.HostStyle;
import org.gemcade.engine.session.Session;
import org.gemcade.engine.session.SessionPainter;
import org.gemcade.games.connect4.rules.ConnectFourRound;

/** A running session of Connect Four whose searches run only when a test says so, and the words that it draws. */
final class Match {
    final Session session;

    Match(ConnectFourGame game) {
        session = new Session(game, () -> 1);
        session.start();
    }

    ConnectFourRound round() {
        return (ConnectFourRound) session.round();
    }

    Match tap(Control... controls) {
        for (Control control : controls) {
            session.router().press(control);
            session.router().release(control);
            settle();
        }
        return this;
    }

    /** Steers to each column and drops a disc there. */
    Match drop(int... columns) {
        for (int column : columns) {
            while (round().cursor() != column) {
                tap(round().cursor() < column ? Control.RIGHT : Control.LEFT);
            }
            tap(Control.ACTION);
        }
        return this;
    }

    /** Runs searches and ticks until there is nothing left to do. */
    Match think() {
        settle();
        for (var job = session.searches().next();
                job.isPresent();
                job = session.searches().next()) {
            job.get().work();
            job.get().deliver();
            settle();
        }
        return this;
    }

    void settle() {
        session.searches().setResting(false);
        while (session.needsTicks()) {
            session.tick();
        }
    }

    /** Draws the session and returns its words. */
    List<String> draw(int width, int height) {
        List<String> words = new ArrayList<>();
        Surface surface = new Surface() {
            @Override
            public void sprite(Sprite sprite, Box box, double scale, double opacity) {
                assertThat(sprite.anchor().orElseThrow().getResource(SvgSheet.file(sprite.source())))
                        .isNotNull();
            }

            @Override
            public void rect(Box box, int radius, int colour) {}

            @Override
            public void text(String text, int x, int centreY, Pen pen) {
                words.add(text);
            }

            @Override
            public int textWidth(String text, Pen pen) {
                return text.length() * pen.size() / 2;
            }

            @Override
            public void clip(Box box) {}
        };
        ResourceBundle phrases = ResourceBundle.getBundle("org.gemcade.games.connect4.phrases");
        Stage stage = new Stage(
                new Box(0, 0, width, height),
                12,
                false,
                key -> key.startsWith("connect4.") ? phrases.getString(key) : key);
        SessionPainter.draw(session, surface, stage, new HostStyle(0, 0, true, true));
        return words;
    }
}
