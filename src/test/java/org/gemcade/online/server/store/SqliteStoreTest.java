package org.gemcade.online.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends StoreContract {
    @TempDir
    Path folder;

    @Override
    String newDatabase() {
        return Database.urlOf(folder.resolve("100% #1 & more.db"));
    }

    @Test
    void aFileThatIsNoDatabaseIsRefusedAndLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("notes.txt"), "My shopping list, which is no database.");

        assertThatIOException()
                .isThrownBy(() -> Database.open(Database.urlOf(file)))
                .withMessageContaining("not a database");
        assertThat(file).hasContent("My shopping list, which is no database.");
    }
}
