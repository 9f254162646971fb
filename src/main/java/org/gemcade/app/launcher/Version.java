package org.gemcade.app.launcher;

import java.util.Objects;

/** The application's version. */
public final class Version {
    private Version() {}

    /** Returns the name and the version that the jar's manifest gives. */
    public static String line() {
        return "Gemcade "
                + Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}
