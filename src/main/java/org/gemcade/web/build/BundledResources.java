package org.gemcade.web.build;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.teavm.metaprogramming.CompileTime;
import org.teavm.metaprogramming.Meta;
import org.teavm.metaprogramming.Metaprogramming;
import org.teavm.metaprogramming.Value;

/**
 * Embeds the art, phrases and levels of the engine and the games as plain strings. TeaVM's own resources are Base64,
 * which gzip packs far worse.
 */
@CompileTime
public final class BundledResources {
    private static final String WANTED = "org/gemcade/((engine|games|web)/.*|(phrases|touch|errors)\\.properties)";
    private static final String UNWANTED = ".*\\.class|.*/connect4/solver/.*";

    private BundledResources() {}

    /** Returns the files by their paths, with a character for each byte. */
    public static Map<String, String> all() {
        Map<String, String> files = new HashMap<>();
        putAll(files);
        return files;
    }

    @Meta
    private static native void putAll(Map<String, String> files);

    @SuppressWarnings("UnusedMethod") // TeaVM runs it while compiling, to write the body of the native one.
    private static void putAll(Value<Map<String, String>> files) throws IOException {
        Path root = Path.of(Objects.requireNonNull(Metaprogramming.environment().property("gemcade.classes")));
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
                String name = root.relativize(file).toString().replace('\\', '/');
                if (name.matches(WANTED) && !name.matches(UNWANTED)) {
                    String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
                    Metaprogramming.emit(() -> {
                        files.get().put(name, bytes);
                    });
                }
            }
        }
    }
}
