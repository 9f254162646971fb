package org.gemcade.web;

import java.util.function.UnaryOperator;
import org.gemcade.engine.GameWords;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Round;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.session.Session;
import org.gemcade.engine.session.SessionPainter;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Tells a screen reader what the canvas shows: the game's name, goal and keys, and as they change its score and result. */
final class Narrator {
    private final HTMLElement host;
    private final HTMLElement canvas;
    private final Session session;
    private final UnaryOperator<String> phrases;
    private final HTMLElement briefing = Dom.create("span");
    private final HTMLElement news = Dom.create("span");
    private @Nullable Round round;
    private String state = "";
    private String name = "";
    private String description = "";

    Narrator(HTMLElement host, HTMLElement frame, HTMLElement canvas, Session session, UnaryOperator<String> phrases) {
        this.host = host;
        this.canvas = canvas;
        this.session = session;
        this.phrases = phrases;
        canvas.setAttribute("role", "img");
        news.setAttribute("role", "status");
        frame.appendChild(briefing);
        frame.appendChild(news);
    }

    void describeGame() {
        String current = SessionPainter.describe(session, phrases);
        if (current.equals(state) && session.round().equals(round)) {
            return;
        }
        state = current;
        round = session.round();
        canvas.setAttribute("aria-label", state);
        // A game that has only been loaded, or that plays itself, is no news to someone who is reading the page.
        boolean quiet = session.isReplay() || (session.phase() == Phase.READY && !Dom.isFocused(host));
        tell(
                Text.of("web.name", new GameWords(session.game(), phrases).title())
                        .in(phrases),
                SessionPainter.introduce(session, phrases),
                quiet ? "" : SessionPainter.describe(session, phrases, false));
    }

    void describeNoGame() {
        state = "";
        tell(phrases.apply("accessible.name"), "", "");
    }

    private void tell(String newName, String newDescription, String latest) {
        replace("aria-label", name, newName);
        replace("aria-description", description, newDescription);
        name = newName;
        description = newDescription;
        write(briefing, newDescription);
        write(news, latest);
    }

    /** A page's own words stay. */
    private void replace(String attribute, String old, String value) {
        if (!host.hasAttribute(attribute) || (host.getAttribute(attribute).equals(old) && !old.equals(value))) {
            host.setAttribute(attribute, value);
        }
    }

    /** Writing the same words again would have them read out again. */
    private static void write(HTMLElement element, String text) {
        if (!element.getTextContent().equals(text)) {
            element.setTextContent(text);
        }
    }
}
