package org.gemcade.app.text;

import java.util.Locale;

/** A choice of language for the application's windows. */
public enum Language {
    /** The system's, or English where that is none of the others. */
    SYSTEM("system", ""),
    ENGLISH("en", "English"),
    GERMAN("de", "Deutsch"),
    SPANISH("es", "Español"),
    JAPANESE("ja", "日本語");

    private final String code;
    private final String ownName;

    Language(String code, String ownName) {
        this.code = code;
        this.ownName = ownName;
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

    /** Returns a language's own name for itself, so that whoever cannot read the present one finds theirs. */
    public String label() {
        return this == SYSTEM ? Wording.say("launcher.language.system") : ownName;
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
