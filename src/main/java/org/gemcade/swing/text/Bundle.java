package org.gemcade.swing.text;

import java.util.ArrayList;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.Optional;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import org.gemcade.engine.io.Encapsulation;
import org.gemcade.engine.io.Translations;
import org.jspecify.annotations.Nullable;

/**
 * One resource bundle in one locale. For Gemcade's own, its translation comes between a host's files and the English.
 *
 * @param hosts the host's files for the locale, such as {@code phrases_de_AT} and {@code phrases_de}, where we have one too
 */
record Bundle(
        String name,
        ResourceBundle phrases,
        List<ResourceBundle> hosts,
        @Nullable ResourceBundle translation) {
    private static final String OURS = "org.gemcade.";

    static Optional<Bundle> load(Class<?> anchor, String name, Locale locale) {
        Module module = anchor.getModule();
        try {
            ResourceBundle phrases = inLanguage(name, locale, module);
            if (!name.startsWith(OURS) || !Translations.LANGUAGES.contains(locale.getLanguage())) {
                return Optional.of(new Bundle(name, phrases, List.of(), null));
            }
            ResourceBundle translation = ResourceBundle.getBundle(OURS + "translation", locale);
            return Optional.of(new Bundle(name, phrases, localFiles(name, locale, module), translation));
        } catch (MissingResourceException none) {
            Encapsulation.complaint(anchor, "/" + name.replace('.', '/') + ".properties")
                    .ifPresent(complaint -> System.getLogger("org.gemcade")
                            .log(System.Logger.Level.WARNING, "Cannot read the phrases: " + complaint));
            return Optional.empty();
        }
    }

    /** Lacking the panel's language, the JDK would offer the JVM's before the base file. */
    private static ResourceBundle inLanguage(String name, Locale locale, Module module) {
        ResourceBundle bundle = ResourceBundle.getBundle(name, locale, module);
        boolean fits = bundle.getLocale().getLanguage().equals(locale.getLanguage());
        return fits ? bundle : ResourceBundle.getBundle(name, Locale.ROOT, module);
    }

    private static List<ResourceBundle> localFiles(String name, Locale locale, Module module) {
        List<ResourceBundle> files = new ArrayList<>();
        ResourceBundle.Control standard = ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT);
        for (Locale candidate : standard.getCandidateLocales(name, locale)) {
            ResourceBundle file = inLanguage(name, candidate, module);
            if (!file.getLocale().equals(Locale.ROOT)) {
                files.add(file);
            }
        }
        return files;
    }

    Optional<String> find(String key) {
        boolean known = phrases.containsKey(key);
        if (translation != null && hosts.stream().noneMatch(file -> itselfHolds(file, key))) {
            Optional<String> ours = Translations.keyOf(name, key, known, translation::containsKey);
            if (ours.isPresent()) {
                return Optional.of(translation.getString(ours.get()));
            }
        }
        return known ? Optional.of(phrases.getString(key)) : Optional.empty();
    }

    /** A bundle's own methods also ask its parents, the last of which is the English. */
    private static boolean itselfHolds(ResourceBundle file, String key) {
        if (file instanceof PropertyResourceBundle properties) {
            return properties.handleGetObject(key) != null;
        }
        return file instanceof ListResourceBundle list ? list.handleGetObject(key) != null : file.containsKey(key);
    }
}
