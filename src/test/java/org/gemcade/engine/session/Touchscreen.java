package org.gemcade.engine.session;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.function.UnaryOperator;
import org.gemcade.Phrases;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;

/** A session with no keyboard: it notes what is drawn, in a real font's measures, and clicks on it. */
public final class Touchscreen implements Surface {
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, false);

    /** A line of text or a sprite's file name, and where it was drawn. */
    public record Drawn(String what, Box box) {}

    /** A filled rectangle. */
    public record Fill(Box box, int colour) {}

    public final Session session;
    public final Properties phrases = new Properties();
    public final List<Drawn> texts = new ArrayList<>();
    public final List<Drawn> sprites = new ArrayList<>();
    public final List<Fill> fills = new ArrayList<>();
    public final Box area;
    public boolean statusBar = true;
    public boolean focused = true;
    private UnaryOperator<String> otherwise = UnaryOperator.identity();

    public Touchscreen(Game game, int width, int height) {
        this(new Session(game, () -> 1), width, height);
    }

    public Touchscreen(Session session, int width, int height) {
        this.session = session;
        area = new Box(0, 0, width, height);
        load(Session.class, "/org/gemcade/phrases.properties");
        load(Session.class, "/org/gemcade/web/phrases.properties");
        load(session.game().getClass(), "phrases.properties");
    }

    private void load(Class<?> anchor, String name) {
        try (InputStream in = anchor.getResourceAsStream(name)) {
            if (in != null) {
                phrases.load(new InputStreamReader(in, StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Speaks a language from now on. Keys keep their English names. */
    public Touchscreen in(String language) {
        otherwise = Phrases.of(session.game(), Locale.forLanguageTag(language));
        phrases.keySet().removeIf(key -> !key.toString().startsWith("key."));
        return this;
    }

    public Stage stage() {
        return new Stage(area, 12, false, key -> phrases.getProperty(key, otherwise.apply(key)));
    }

    public Touchscreen draw() {
        texts.clear();
        sprites.clear();
        fills.clear();
        SessionPainter.draw(session, this, stage(), new HostStyle(0, 0, statusBar, focused));
        return this;
    }

    public Touchscreen ticks(int count) {
        for (int tick = 0; tick < count; tick++) {
            session.tick();
        }
        return draw();
    }

    /** Plays on until the result can be read. */
    public Touchscreen finish() {
        session.start();
        while (session.phase() == Phase.PLAYING) {
            session.tick();
        }
        return ticks(Session.RESULT_LOCK_TICKS);
    }

    public List<String> words() {
        return texts.stream().map(Drawn::what).toList();
    }

    /** Returns where some words were last drawn. */
    public Box find(String words) {
        return texts.get(words().lastIndexOf(words)).box();
    }

    public Touchscreen press(Box box) {
        session.router().pointerDown(box.centreX(), box.centreY());
        return draw();
    }

    public Touchscreen move(Box box) {
        session.router().pointerMoved(box.centreX(), box.centreY());
        return draw();
    }

    public Touchscreen release() {
        session.router().pointerUp();
        return draw();
    }

    public Touchscreen click(Box box) {
        return press(box).release();
    }

    public Touchscreen click(String words) {
        return click(draw().find(words));
    }

    @Override
    public void sprite(Sprite sprite, Box box, double scale, double opacity) {
        sprites.add(new Drawn(sprite.source(), box));
    }

    @Override
    public void rect(Box box, int radius, int colour) {
        fills.add(new Fill(box, colour));
    }

    @Override
    public void text(String text, int x, int centreY, Pen pen) {
        texts.add(new Drawn(text, new Box(x, centreY - pen.size() / 2, textWidth(text, pen), pen.size())));
    }

    /** A machine may have no Japanese font, so those characters count as the squares that they are. */
    @Override
    public int textWidth(String text, Pen pen) {
        String latin = text.replaceAll("[^\\x00-\\u2DFF]", "");
        Font font = new Font(Font.DIALOG, pen.bold() ? Font.BOLD : Font.PLAIN, pen.size());
        return (int) Math.ceil(font.getStringBounds(latin, SMOOTH).getWidth())
                + pen.size() * (text.codePointCount(0, text.length()) - latin.length());
    }

    @Override
    public void clip(Box box) {}
}
