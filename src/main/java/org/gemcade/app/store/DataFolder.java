package org.gemcade.app.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where Gemcade keeps its data. */
public final class DataFolder {
    private DataFolder() {}

    /** Returns {@code GEMCADE_HOME}, or else Gemcade's place in the platform's usual data folder. It creates nothing. */
    public static Path locate() {
        return locate(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    static Path locate(Map<String, String> environment, String system, Path userHome) {
        return variable(environment, "GEMCADE_HOME").orElseGet(() -> {
            if (system.startsWith("Windows")) {
                return variable(environment, "APPDATA")
                        .orElse(userHome.resolve("AppData/Roaming"))
                        .resolve("Gemcade");
            }
            if (system.startsWith("Mac")) {
                return userHome.resolve("Library/Application Support/Gemcade");
            }
            return variable(environment, "XDG_DATA_HOME")
                    .orElse(userHome.resolve(".local/share"))
                    .resolve("gemcade");
        });
    }

    private static Optional<Path> variable(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
