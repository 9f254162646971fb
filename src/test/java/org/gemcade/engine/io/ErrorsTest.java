package org.gemcade.engine.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ErrorsTest {
    private static final Pattern KEY = Pattern.compile("\"(error\\.\\w+)\"");

    @Test
    void theSourceUsesEveryPhraseAndNoOther() throws IOException {
        Set<String> used = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                KEY.matcher(Files.readString(file)).results().forEach(key -> used.add(key.group(1)));
            }
        }

        assertThat(PhraseFile.read(Errors.class, "/org/gemcade/errors.properties")
                        .keySet())
                .containsExactlyInAnyOrderElementsOf(used);
    }

    static Stream<Exception> faults() {
        Text text = Text.of("error.line", 3, Text.of("error.noGrid"));
        return Stream.of(new FormatException(text), new BadValue(text), new FileFault(text));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aSerialisedFaultKeepsItsMessageInEnglish(Exception fault) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(fault);
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            Exception copy = (Exception) in.readObject();

            assertThat(copy).hasMessage("line 3: there is no grid");
            assertThat(Explained.of(copy).in(key -> key)).isEqualTo("line 3: there is no grid");
        }
    }

    @Test
    void aFilesFailureIsPrintableWhoeverWordedItsCause() {
        for (Exception cause : new Exception[] {new IOException("b\u001B"), new FormatException("b\u001B")}) {
            IOException failure = TextFiles.failure("a\n", cause);

            assertThat(failure).hasMessage("aU+000A: bU+001B");
            assertThat(Errors.inEnglish(Explained.of(failure))).isEqualTo(failure.getMessage());
        }
    }

    @Test
    void aRefusalMayStartWithAFormsLabel() {
        Text refusal = ValueRule.time(99).or("none").refusal(Text.literal("Time limit"), " soon ");

        assertThat(Errors.inEnglish(refusal))
                .isEqualTo("Time limit takes a time (90 or 1:30) from 1 to 99 seconds or 'none', not 'soon'");
    }

    @Test
    void anOptionMayHaveVeryManyWords() {
        assertThat(ValueRule.oneOf(Collections.nCopies(50_000, "a"))).hasToString("a, ".repeat(49_998) + "a or a");
    }
}
