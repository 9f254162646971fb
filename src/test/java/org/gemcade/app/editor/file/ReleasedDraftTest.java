package org.gemcade.app.editor.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.gemcade.app.editor.draft.DraftText;
import org.gemcade.testing.Released;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The unsaved work that release 0.1.0's editor left behind. */
class ReleasedDraftTest {
    @Test
    void anUnfinishedDraftIsRecoveredWithItsSettingsAndItsFile(@TempDir Path folder) throws IOException {
        try (Autosave autosave = new Autosave(Released.copy("home", folder), Assertions::fail)) {
            Snapshot found = autosave.recover((snapshot, time) -> Autosave.Choice.RESTORE)
                    .orElseThrow();

            assertThat(found.file()).contains(Path.of("/home/player/levels/wine cellar.txt"));
            assertThat(DraftText.of(found.document().draft(0))).isEqualTo("""
                    format: 1
                    title: Cellar à deux
                    author: Zoë
                    lives: 5
                    time: 90
                    monsters: 2
                    seed: 42
                    xxxxxxxx
                    xooooooo
                    xopokd>o
                    xoooitso
                    xooooooo
                    """);
        }
    }
}
