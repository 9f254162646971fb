/**
 * Gemcade and the libraries that draw its windows, as one module to link into the application's Java.
 *
 * <p>Java drops a class archive when a jar in it has moved or has another date, as after any copy. Of linked modules it
 * checks only the size. The other libraries, picocli and the server's, stay on the class path and out of the archive.
 */
@SuppressWarnings("removal") // Java 22 folded jdk.crypto.ec into java.base, and keeps it as an empty module.
open module org.gemcade {
    requires java.desktop;
    requires java.logging;
    requires java.net.http;
    requires java.sql;
    // For the other libraries.
    requires java.management;
    requires java.naming;
    requires java.security.jgss;
    requires java.security.sasl;
    requires jdk.management;
    requires jdk.unsupported;
    // Found as services: screen readers on Windows, charsets, TLS, locales, and the site in its jar.
    requires jdk.accessibility;
    requires jdk.charsets;
    requires jdk.crypto.ec;
    requires jdk.localedata;
    requires jdk.zipfs;

    uses com.formdev.flatlaf.FlatDefaultsAddon;
    uses com.github.weisj.jsvg.logging.LogManager;
    uses org.gemcade.engine.Game;
}
