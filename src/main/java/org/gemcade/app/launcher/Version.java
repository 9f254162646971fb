package org.gemcade.app.launcher;

import java.lang.module.ModuleDescriptor;
import java.util.Optional;

/** The application's version. */
public final class Version {
    private Version() {}

    /** Returns the name and the version that the jar's manifest gives, or the linked application's module. */
    public static String line() {
        String version = Optional.ofNullable(Version.class.getPackage().getImplementationVersion())
                .or(() -> Optional.ofNullable(Version.class.getModule().getDescriptor())
                        .flatMap(ModuleDescriptor::rawVersion))
                .orElse("(unpackaged)");
        return "Gemcade " + version;
    }
}
