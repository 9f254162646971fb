package org.gemcade.app.linked;

import org.gemcade.app.Main;

/** The entry point of the application that has its own Java. */
public final class Start {
    private Start() {}

    /** Runs a command, or opens the launcher. */
    public static void main(String[] args) {
        // The other libraries. With --add-reads instead, Java 17 would not take the module graph from the archive.
        Start.class.getModule().addReads(ClassLoader.getSystemClassLoader().getUnnamedModule());
        Main.main(args);
    }
}
