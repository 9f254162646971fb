package org.gemcade.swing.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gemcade.engine.Game;

/** A game's phrases in a locale: its own, else the shared ones. A key that neither has stands for itself. */
public final class Bundles implements UnaryOperator<String> {
    private static final String SHARED = "org.gemcade";
    private static final String BUILT_IN = "org.gemcade.games.";

    private final List<Bundle> bundles;

    private Bundles(Stream<Optional<Bundle>> found) {
        bundles = found.flatMap(Optional::stream).distinct().toList();
    }

    /**
     * Loads the bundles of a class of game. A host's game may wrap another. It gets that one's phrases by the classes of its
     * {@code parts} or, if it wraps those as well, from the {@code builtIn} games. Neither is asked for otherwise.
     */
    public static Bundles of(
            Class<?> game, Supplier<List<Class<?>>> parts, Supplier<List<Game>> builtIn, Locale locale) {
        boolean mayWrap = !game.getName().startsWith(BUILT_IN);
        List<Optional<Bundle>> found = new ArrayList<>(List.of(nearest(game, locale)));
        if (mayWrap) {
            parts.get().forEach(part -> found.add(nearest(part, locale)));
        }
        found.add(shared("phrases", locale));
        found.add(shared("errors", locale));
        if (mayWrap) {
            builtIn.get().forEach(other -> found.add(nearest(other.getClass(), locale)));
        }
        return new Bundles(found.stream());
    }

    /** Returns these phrases behind those for a screen with no keys. */
    Bundles forTouch(Locale locale) {
        return new Bundles(Stream.concat(
                Stream.of(shared("touch", locale)), bundles.stream().map(Optional::of)));
    }

    @Override
    public String apply(String key) {
        return find(key).orElse(key);
    }

    Optional<String> find(String key) {
        for (Bundle bundle : bundles) {
            Optional<String> phrase = bundle.find(key);
            if (phrase.isPresent()) {
                return phrase;
            }
        }
        return Optional.empty();
    }

    /** A game's view and rules may lie in packages below its own. */
    private static Optional<Bundle> nearest(Class<?> part, Locale locale) {
        String folder = part.getPackageName();
        Optional<Bundle> found = folder.equals(SHARED) ? Optional.empty() : loadFrom(part, folder, locale);
        String above = folder.substring(0, Math.max(0, folder.lastIndexOf('.')));
        return found.isPresent() || above.isEmpty() || above.equals(SHARED) ? found : loadFrom(part, above, locale);
    }

    private static Optional<Bundle> loadFrom(Class<?> anchor, String folder, Locale locale) {
        return Bundle.load(anchor, folder.isEmpty() ? "phrases" : folder + ".phrases", locale);
    }

    private static Optional<Bundle> shared(String file, Locale locale) {
        return Bundle.load(Bundles.class, SHARED + "." + file, locale);
    }
}
