package org.gemcade.app.text;

import java.util.Locale;

/** A choice of language for the application's windows. */
public enum Language {
    /** The system's, or English where that is none of the others. */
    SYSTEM("system"),
    ENGLISH("en"),
    GERMAN("de"),
    SPANISH("es"),
    JAPANESE("ja");

    private final String code;

    Language(String code) {
        this.code = code;
    }

    /** Returns the language with a code. Any other code stands for the system's. */
    public static Language of(String code) {
        for (Language language : values()) {
            if (language.code.equalsIgnoreCase(code)) {
                return language;
            }
        }
        return SYSTEM;
    }

    /** Returns what it is stored as. */
    public String code() {
        return code;
    }

    /** Returns the locale that it comes to on this system. */
    public Locale locale() {
        // Not the default locale, which follows the last choice.
        Language spoken = this == SYSTEM ? of(System.getProperty("user.language", "")) : this;
        return spoken == SYSTEM ? Locale.ENGLISH : Locale.forLanguageTag(spoken.code);
    }

    /** Makes it the language of all that is said from now on, in Swing's own dialogs too. Only for a window's sake. */
    public void apply() {
        Wording.use(locale());
        // Swing has no bundle named English, so it would prefer the default locale's.
        Locale formats = Locale.getDefault(Locale.Category.FORMAT);
        Locale.setDefault(locale());
        Locale.setDefault(Locale.Category.FORMAT, formats);
    }
}
