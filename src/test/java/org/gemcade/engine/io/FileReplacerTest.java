package org.gemcade.engine.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileReplacerTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void create() throws IOException {
        file = Files.writeString(folder.resolve("hall.txt"), "the old level");
    }

    /** Writes as a user who may change the file, but not give one away. */
    private void writeAsGuest(FileReplacer.Overwrite overwrite) throws IOException {
        new FileReplacer((from, to) -> false, overwrite).replace(file, "new".getBytes(StandardCharsets.UTF_8));
    }

    private List<Path> others() {
        return TemporaryFiles.entriesOf(folder).stream()
                .filter(entry -> !entry.equals(file))
                .toList();
    }

    @Test
    void aSaveKeepsOwnerGroupAndPermissions() throws IOException {
        try {
            Files.setAttribute(file, "unix:uid", 4321);
            Files.setAttribute(file, "unix:gid", 8765);
        } catch (IOException | UnsupportedOperationException e) {
            abort("this user cannot give a file away");
        }
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Object before = identity();
        TextFiles.write(file, "new");

        assertThat(file).hasContent("new");
        assertThat(Files.readAttributes(file, "unix:uid,gid"))
                .containsEntry("uid", 4321)
                .containsEntry("gid", 8765);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
        assertThat(identity()).as("replaced in one step").isNotEqualTo(before);
        assertThat(others()).isEmpty();
    }

    @Test
    void whereOwnershipCannotBeCarriedOverTheFileIsOverwrittenBehindABackup() throws IOException {
        Object before = identity();
        writeAsGuest((target, content) -> {
            assertThat(others())
                    .singleElement()
                    .satisfies(backup -> assertThat(backup).hasContent("the old level"));
            FileReplacer.overwrite(target, content);
        });

        assertThat(file).hasContent("new");
        assertThat(identity()).isEqualTo(before);
        assertThat(others()).isEmpty();
    }

    @Test
    void aFailedOverwriteIsUndone() {
        AtomicBoolean full = new AtomicBoolean(true);
        assertThatIOException()
                .isThrownBy(() -> writeAsGuest((target, content) -> {
                    if (full.getAndSet(false)) {
                        failHalfWay(target);
                    }
                    FileReplacer.overwrite(target, content);
                }))
                .withMessage("No space left on device");

        assertThat(file).hasContent("the old level");
        assertThat(others()).isEmpty();
    }

    @Test
    void ifItCannotBeUndoneTheBackupIsNamedAndNeverCleared() throws IOException {
        assertThatIOException()
                .isThrownBy(() -> writeAsGuest((target, content) -> failHalfWay(target)))
                .withMessageEndingWith(
                        "its old content is in " + others().get(0).getFileName());
        assertThat(others().get(0).toFile().setLastModified(0)).isTrue();
        TextFiles.write(file, "newer");

        assertThat(others())
                .singleElement()
                .satisfies(backup -> assertThat(backup).hasContent("the old level"));
    }

    private static void failHalfWay(Path target) throws IOException {
        Files.writeString(target, "n");
        throw new IOException("No space left on device");
    }

    private Object identity() throws IOException {
        return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    }
}
