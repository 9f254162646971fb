package org.gemcade.app.editor.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Optional;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.games.gems.level.LevelSetting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentFileTest {
    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("level.txt"), text);
    }

    @Test
    void savingKeepsTheSeedWritesTheParAndLeavesDefaultsOut() throws IOException {
        Path path = file("seed: -42\n#,P,.,G");
        DocumentFile file = DocumentFile.open(path);
        file.save(file.opened(), path, any -> Optional.of(Duration.ofSeconds(2)));
        assertThat(path).hasContent("format: 1\npar: 2\nseed: -42\nxpog\n");
    }

    @Test
    void anUnfinishedDraftCanBeSavedAndOpenedAgain() throws IOException {
        Draft draft = Draft.blank().with(LevelSetting.TITLE, "Later");
        Path path = folder.resolve("later.txt");
        DocumentFile.blank().save(Document.of(draft), path, any -> Optional.empty());
        assertThat(DocumentFile.open(path).opened().draft(0)).isEqualTo(draft);
    }

    @Test
    void aMissingOrEmptyFileOpensBlank() throws IOException {
        assertThat(DocumentFile.open(folder.resolve("new.txt")).opened().draft(0))
                .isEqualTo(Draft.blank());
        assertThat(DocumentFile.open(file("\uFEFF\r\n")).opened().draft(0)).isEqualTo(Draft.blank());
    }

    @Test
    void aFileThatIsNoLevelIsRefusedInTheGamesOwnWords() {
        assertThatThrownBy(() -> DocumentFile.open(file("pg\nq!"))).hasMessageContaining("line 2, column 1");
        assertThatThrownBy(() -> DocumentFile.open(file("format: 3\npo"))).hasMessageContaining("newer");
        assertThatThrownBy(() -> DocumentFile.open(file("p,g\no;o"))).hasMessageContaining("one separator");
    }

    @Test
    void aFailedSaveSaysWhyAndLeavesTheWorkUnsavedAndTheOldFileWhole() throws IOException {
        Path path = file("pog");
        DocumentFile file = DocumentFile.open(path);
        Document changed = Document.of(file.opened().draft(0).with(LevelSetting.LIVES, "5"));
        assertThatThrownBy(() -> file.save(changed, folder.resolve("gone/level.txt"), any -> Optional.empty()))
                .hasMessageContaining("its folder does not exist");
        assertThat(file.holds(changed)).isFalse();
        assertThat(file.path()).contains(path);
        assertThat(path).hasContent("pog");
    }

    @Test
    void aWriteByAnotherProgramIsNoticed() throws IOException {
        Path path = file("pog");
        DocumentFile file = DocumentFile.open(path);
        file.save(file.opened(), path, any -> Optional.empty());
        assertThat(file.isChangedElsewhere()).isFalse();
        Files.setLastModifiedTime(path, FileTime.fromMillis(0));
        assertThat(file.isChangedElsewhere()).isTrue();
    }
}
