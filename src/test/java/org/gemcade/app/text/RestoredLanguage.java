package org.gemcade.app.text;

import java.util.Locale;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Lets a test choose any language, and afterwards puts back English and the JVM's own locale. */
public final class RestoredLanguage implements BeforeEachCallback, AfterEachCallback {
    private Locale usual;
    private Locale formats;
    private String systems;

    @Override
    public void beforeEach(ExtensionContext context) {
        usual = Locale.getDefault();
        formats = Locale.getDefault(Locale.Category.FORMAT);
        systems = System.getProperty("user.language");
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Wording.use(Locale.ENGLISH);
        Locale.setDefault(usual);
        Locale.setDefault(Locale.Category.FORMAT, formats);
        System.setProperty("user.language", systems);
    }
}
