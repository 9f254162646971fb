package org.gemcade.web;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.draw.Theme;
import org.gemcade.engine.frame.Brush;
import org.gemcade.engine.frame.Compositor;
import org.gemcade.engine.session.HostStyle;
import org.gemcade.engine.session.Session;
import org.gemcade.engine.session.SessionPainter;
import org.gemcade.engine.theme.Themer;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Node;

/** What an element shows, inside its shadow root: a canvas of whole device pixels, or why there is no game. */
final class Screen {
    static final String REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

    private static final String TOUCH_SCREEN = "(pointer: coarse)";
    private static final double MIN_FONT_PIXELS = 12;
    /** The width that the start screens need; a narrower element gets smaller text. */
    private static final double MIN_WIDTH_EM = 28;

    private final HTMLElement host;
    private final Session session;
    private final Phrasebook phrasebook;
    private final HTMLElement frame = Dom.create("div");
    private final HTMLCanvasElement canvas = (HTMLCanvasElement) Dom.create("canvas");
    private final HTMLElement notice = Dom.create("p");
    private final CanvasPlatform platform;
    private final Brush brush;
    private final Narrator narrator;
    private final Runnable reworded;
    private Compositor compositor;
    private Text noticeText = Text.literal("");
    private String language = "";
    private boolean translated;
    private String themeName = "";
    private Themer themer = new Themer(Theme.dark());

    Screen(HTMLElement host, Session session, Runnable redraw, Runnable reworded) {
        this.reworded = reworded;
        this.host = host;
        this.session = session;
        phrasebook = new Phrasebook(session::game, Dom.matches(TOUCH_SCREEN));
        platform = new CanvasPlatform(redraw);
        brush = new CanvasBrush(canvas, platform);
        compositor = new Compositor(platform);
        // A browser may wipe its canvases, as when a phone is short of memory.
        canvas.addEventListener("contextrestored", event -> {
            release();
            redraw.run();
        });
        notice.setHidden(true);
        frame.setLang("en");
        frame.appendChild(canvas);
        frame.appendChild(notice);
        narrator = new Narrator(host, frame, canvas, session, phrasebook);
        Node root = Dom.attachShadow(host);
        root.appendChild(frame);
        root.appendChild(Dom.create("i"));
    }

    /** Dresses the element for the document that it has come into. */
    void arrive() {
        Dom.style(host, Embedded.text(Screen.class, "element.css").orElseThrow());
        Dom.defaultAttribute(host, "tabindex", "0");
        Dom.defaultAttribute(host, "role", "application");
    }

    HTMLCanvasElement canvas() {
        return canvas;
    }

    HTMLElement frame() {
        return frame;
    }

    void showGame() {
        notice.setTextContent("");
        notice.setHidden(true);
        canvas.setHidden(false);
    }

    /** Shows why there is no game. */
    void showError(Text message) {
        showNotice("alert", Text.of("web.error", message));
    }

    /** Shows what the game is waiting for. */
    void showWait(String key) {
        showNotice("status", Text.of(key));
    }

    private void showNotice(String role, Text text) {
        notice.setAttribute("role", role);
        noticeText = text;
        notice.setTextContent(text.in(phrasebook));
        notice.setHidden(false);
        canvas.setHidden(true);
    }

    /** Tells a screen reader what is on show. */
    void narrate() {
        if (canvas.isHidden()) {
            narrator.describeNoGame();
        } else {
            narrator.describeGame();
        }
    }

    /** Keeps fingers for the game, or lets them scroll the page. */
    void holdTouches(boolean hold) {
        canvas.getStyle().setProperty("touch-action", hold ? "none" : "manipulation");
    }

    void draw() {
        double ratio = Dom.view(host).getDevicePixelRatio() * Dom.zoom(host);
        Box area = new Box(0, 0, (int) (frame.getClientWidth() * ratio), (int) (frame.getClientHeight() * ratio));
        if (area.isEmpty() || canvas.isHidden()) {
            return;
        }
        if (canvas.getWidth() != area.width() || canvas.getHeight() != area.height()) {
            canvas.setWidth(area.width());
            canvas.setHeight(area.height());
        }
        canvas.getStyle().setProperty("width", area.width() / ratio + "px");
        canvas.getStyle().setProperty("height", area.height() / ratio + "px");
        double fontPixels =
                Math.max(MIN_FONT_PIXELS, Math.min(Dom.fontPixels(host), frame.getClientWidth() / MIN_WIDTH_EM));
        Stage stage = new Stage(area, (int) Math.round(fontPixels * ratio), Dom.matches(REDUCED_MOTION), phrasebook);
        // A finger needs no focus, so it is never told to click for it.
        boolean focused = Dom.isFocused(host) || Dom.matches(TOUCH_SCREEN);
        int surround = themer.theme().colour(Theme.Role.SURROUND);
        HostStyle style = new HostStyle(surround, themer.inkOn(surround), true, focused);
        String family = Dom.fontFamily(host);
        platform.setFontFamily(family);
        // The size is part of it, since resizing a canvas wipes it.
        List<Object> look = List.of(
                session.round(),
                area,
                stage.em(1),
                stage.isMotionReduced(),
                themeName,
                family,
                Dom.fontStatus(),
                platform.spritesReady());
        for (Box part : compositor.draw(
                area.width(),
                area.height(),
                look,
                surface -> SessionPainter.draw(session, themer.over(surface, surround), stage, style))) {
            brush.clear(part);
            compositor.paint(brush, part);
        }
    }

    /** Lets go of every image but the canvas on show. */
    void release() {
        compositor = new Compositor(platform);
    }

    /** Takes up the nearest {@code lang}, and tells whether the words have changed. They change again once it has loaded. */
    boolean followLanguage() {
        String wanted = Languages.of(host);
        Map<String, String> phrases = Languages.phrases(wanted);
        boolean moved = !wanted.equals(language);
        if (!moved && translated != phrases.isEmpty()) {
            return false;
        }
        if (phrases.isEmpty()) {
            Languages.load(wanted).onSettled(() -> {
                reworded.run();
                return null;
            });
        }
        language = wanted;
        translated = !phrases.isEmpty();
        phrasebook.translate(phrases);
        // A screen reader, and the choice among Chinese and Japanese glyphs, go by the language that is really on show.
        frame.setLang(translated ? language : "en");
        notice.setTextContent(notice.isHidden() ? "" : noticeText.in(phrasebook));
        release();
        return true;
    }

    /** Takes up the {@code theme} attribute, and tells whether it has changed. An unknown value is the default, as in HTML. */
    boolean followTheme() {
        String name = Attributes.text(host, "theme").toLowerCase(Locale.ROOT);
        if (name.equals(themeName)) {
            return false;
        }
        themeName = name;
        themer = new Themer(
                switch (name) {
                    case "light" -> Theme.light();
                    case "high-contrast" -> Theme.highContrast();
                    default -> Theme.dark();
                });
        return true;
    }
}
