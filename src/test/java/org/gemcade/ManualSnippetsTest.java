package org.gemcade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The lines that the manual shows to hosts compile against the promised packages. */
class ManualSnippetsTest {
    /** What the snippets take for granted. */
    private static final String SURROUNDINGS = """
            import java.io.File;
            import java.nio.file.Path;
            import java.time.*;
            import java.util.*;
            import java.util.function.*;
            import javax.imageio.ImageIO;
            import javax.swing.*;
            %s
            abstract class MyApp {
                GamePanel panel; JFrame frame; JLabel label; JToolBar toolBar; JMenu menu;
                Path path, folder; File file; String svgText; Level level; Game game; Locale locale; Result result;
                java.util.prefs.Preferences prefs;

                abstract void addList(String label, List<String> values, Function<String, String> names);

                static class Coin extends Item {
                    Coin() { super("coin"); }
                    @Override public void collect(World world, Player player) {}
                }
            %s
            }
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "README.md",
                "docs/embedding.md",
                "docs/themes.md",
                "docs/level-api.md",
                "docs/replays.md",
                "docs/packs.md"
            })
    void everyBlockOfJavaCompiles(String page, @TempDir Path folder) throws IOException {
        List<String> blocks = Pattern.compile("(?s)```java\\n(.*?)```")
                .matcher(Files.readString(Path.of(page)))
                .results()
                .map(block -> block.group(1))
                .filter(block -> !block.startsWith("module "))
                .toList();
        String methods = IntStream.range(0, blocks.size())
                .mapToObj(number -> "void block" + number + "() throws Exception {\n" + blocks.get(number) + "}\n")
                .collect(Collectors.joining());
        String imports = Pattern.compile("exports ([\\w.]+);")
                .matcher(Files.readString(Path.of("src/module/java/module-info.java")))
                .results()
                .map(line -> "import " + line.group(1) + ".*;")
                .collect(Collectors.joining("\n"));
        Path source = Files.writeString(folder.resolve("MyApp.java"), SURROUNDINGS.formatted(imports, methods));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        errors,
                        errors,
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString());

        assertThat(blocks).isNotEmpty();
        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    }
}
