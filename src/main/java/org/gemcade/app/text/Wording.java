package org.gemcade.app.text;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import org.gemcade.Phrases;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.GemGame;
import org.jspecify.annotations.Nullable;

/**
 * Says things in the language of the application's windows. That is English until a window asks for another, so the
 * command line never speaks anything else.
 *
 * <p>A key's first word names its bundle, as in {@code editor.save}. Any other key is the library's.
 */
public final class Wording {
    private static final List<String> BUNDLES = List.of("ui", "launcher", "editor", "lobby");

    private static volatile Wording current = new Wording(Locale.ENGLISH);

    private final Locale locale;
    private volatile @Nullable UnaryOperator<String> library;

    private Wording(Locale locale) {
        this.locale = locale;
    }

    /** Sets the language of what is said, and of the components that are made, from now on. */
    public static void use(Locale locale) {
        current = new Wording(locale);
        JComponent.setDefaultLocale(locale);
    }

    public static Locale locale() {
        return current.locale;
    }

    /** Returns a phrase with its arguments filled in, as by {@link Text#of}. */
    public static String say(String key, Object... arguments) {
        return say(Text.of(key, arguments));
    }

    public static String say(Text text) {
        return text.in(current::phrase);
    }

    /** Returns a phrase in a language that need not be the windows', as for what is stored. */
    public static String sayIn(Locale locale, String key, Object... arguments) {
        return Text.of(key, arguments).in(new Wording(locale)::phrase);
    }

    /** Returns a day as a language writes it in figures. */
    public static String date(Locale locale, LocalDate day) {
        return DateTimeFormatter.ofPattern(sayIn(locale, "ui.datePattern"), locale)
                .format(day);
    }

    /** Returns an exception's message, translated if it is the library's. */
    public static String reason(Throwable fault) {
        return say(Phrases.explain(fault));
    }

    /** Java would fall back on the system's language, and in a linked application it takes no {@code Control}. */
    private ResourceBundle bundle(String name) {
        ResourceBundle found = ResourceBundle.getBundle(name, locale);
        boolean fits = found.getLocale().getLanguage().equals(locale.getLanguage());
        return fits ? found : ResourceBundle.getBundle(name, Locale.ROOT);
    }

    private String phrase(String key) {
        String name = key.substring(0, Math.max(0, key.indexOf('.')));
        if (BUNDLES.contains(name)) {
            return bundle("org.gemcade.app.text." + name).getString(key);
        }
        UnaryOperator<String> phrases = library;
        if (phrases == null) {
            phrases = Phrases.of(new GemGame(), locale);
            library = phrases;
        }
        return phrases.apply(key);
    }
}
