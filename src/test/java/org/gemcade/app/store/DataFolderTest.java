package org.gemcade.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, NOTHING, /me/.local/share/gemcade",
        "Linux, XDG_DATA_HOME, /set/gemcade",
        "Mac OS X, NOTHING, /me/Library/Application Support/Gemcade",
        "Windows 11, APPDATA, /set/Gemcade",
        "Windows 11, GEMCADE_HOME, /set"
    })
    void dataLivesWhereThePlatformKeepsIt(String system, String variable, Path expected) {
        assertThat(DataFolder.locate(Map.of(variable, "/set"), system, Path.of("/me")))
                .isEqualTo(expected);
    }
}
