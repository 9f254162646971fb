package org.gemcade.swing.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gemcade.engine.Game;
import org.gemcade.engine.io.Encapsulation;

/** A game's phrases in a locale: its own, else the shared ones. A key that neither has stands for itself. */
public final class Bundles implements UnaryOperator<String> {
    private static final String SHARED = "org.gemcade";
    private static final String BUILT_IN = "org.gemcade.games.";

    private final List<ResourceBundle> bundles;

    private Bundles(Stream<Optional<ResourceBundle>> found) {
        bundles = found.flatMap(Optional::stream).distinct().toList();
    }

    /**
     * Loads the bundles of a class of game. A host's game may wrap another. It gets that one's phrases by the classes of its
     * {@code parts} or, if it wraps those as well, from the {@code builtIn} games. Neither is asked for otherwise.
     */
    public static Bundles of(
            Class<?> game, Supplier<List<Class<?>>> parts, Supplier<List<Game>> builtIn, Locale locale) {
        Optional<ResourceBundle> own = nearest(game, locale);
        Optional<ResourceBundle> shared = loadFrom(Bundles.class, SHARED, locale);
        Optional<ResourceBundle> errors = load(Bundles.class, SHARED + ".errors", locale);
        if (game.getName().startsWith(BUILT_IN)) {
            return new Bundles(Stream.of(own, shared, errors));
        }
        List<Optional<ResourceBundle>> found = new ArrayList<>(List.of(own));
        parts.get().forEach(part -> found.add(nearest(part, locale)));
        found.add(shared);
        found.add(errors);
        builtIn.get().forEach(other -> found.add(nearest(other.getClass(), locale)));
        return new Bundles(found.stream());
    }

    /** Returns these phrases behind those for a screen with no keys. */
    Bundles forTouch(Locale locale) {
        return new Bundles(Stream.concat(
                Stream.of(load(Bundles.class, SHARED + ".touch", locale)),
                bundles.stream().map(Optional::of)));
    }

    @Override
    public String apply(String key) {
        return find(key).orElse(key);
    }

    Optional<String> find(String key) {
        for (ResourceBundle bundle : bundles) {
            if (bundle.containsKey(key)) {
                return Optional.of(bundle.getString(key));
            }
        }
        return Optional.empty();
    }

    /** A game's view and rules may lie in packages below its own. */
    private static Optional<ResourceBundle> nearest(Class<?> part, Locale locale) {
        String folder = part.getPackageName();
        Optional<ResourceBundle> found = folder.equals(SHARED) ? Optional.empty() : loadFrom(part, folder, locale);
        String above = folder.substring(0, Math.max(0, folder.lastIndexOf('.')));
        return found.isPresent() || above.isEmpty() || above.equals(SHARED) ? found : loadFrom(part, above, locale);
    }

    private static Optional<ResourceBundle> loadFrom(Class<?> anchor, String folder, Locale locale) {
        return load(anchor, folder.isEmpty() ? "phrases" : folder + ".phrases", locale);
    }

    private static Optional<ResourceBundle> load(Class<?> anchor, String name, Locale locale) {
        Module module = anchor.getModule();
        try {
            ResourceBundle bundle = ResourceBundle.getBundle(name, locale, module);
            // Lacking the panel's language, the JDK would offer the JVM's before the base file.
            boolean fits = bundle.getLocale().getLanguage().equals(locale.getLanguage());
            return Optional.of(fits ? bundle : ResourceBundle.getBundle(name, Locale.ROOT, module));
        } catch (MissingResourceException none) {
            Encapsulation.complaint(anchor, "/" + name.replace('.', '/') + ".properties")
                    .ifPresent(complaint -> System.getLogger("org.gemcade")
                            .log(System.Logger.Level.WARNING, "Cannot read the phrases: " + complaint));
            return Optional.empty();
        }
    }
}
