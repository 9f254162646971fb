package org.gemcade.app.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.testing.EventThread.get;

import java.util.Locale;
import javax.swing.JPanel;
import javax.swing.plaf.metal.MetalLookAndFeel;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(RestoredLanguage.class)
class LanguageTest {
    @ParameterizedTest
    @CsvSource({"de, de", "es, es", "ja, ja", "en, en", "fr, en", "'', en"})
    void theSystemsLanguageIsUsedIfItIsOneOfOursWhateverWasChosenBefore(String systems, String used) {
        System.setProperty("user.language", systems);
        Language.JAPANESE.apply();

        Language.SYSTEM.apply();

        assertThat(Wording.locale().getLanguage()).isEqualTo(used);
    }

    @ParameterizedTest
    @CsvSource({"ENGLISH, Cancel", "GERMAN, Abbrechen", "SPANISH, Cancelar", "JAPANESE, 取消"})
    void swingsOwnDialogsFollowOnAGermanSystem(Language language, String cancel) {
        Locale.setDefault(Locale.GERMANY);

        language.apply();

        assertThat(get(() -> new MetalLookAndFeel()
                        .getDefaults()
                        .getString("FileChooser.cancelButtonText", new JPanel().getLocale())))
                .isEqualTo(cancel);
    }
}
