package org.gemcade.games.gems.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.gemcade.engine.FormatException;
import org.gemcade.games.gems.Campaign;
import org.junit.jupiter.api.Test;

class ShortTextTest {
    private static final Level LEVEL = Level.parse("title: Höhle\ntip: Push\nletter: q = gem on ice\np$*q\noxog");

    @Test
    void everyCampaignLevelComesBackFromOneWord() {
        Campaign campaign = Campaign.standard();
        for (int number = 1; number <= campaign.size(); number++) {
            String text = campaign.level(number).toShortText();

            assertThat(text).matches("GL1-[\\w-]{20,1000}");
            assertThat(Level.parse(text)).isEqualTo(campaign.level(number));
        }
    }

    @Test
    void aTextOfVersionOneKeepsItsMeaning() {
        assertThat(Level.parse("GL1-eJxLyy_KTSyxUjDkKsksyUm1UghOzSvhKshP5wIAeD8Ijw"))
                .isEqualTo(Level.parse("title: Sent\npog"));
    }

    @Test
    void whatMailDoesToItIsUndone() {
        String text = LEVEL.toShortText();

        assertThat(Level.parse(" \u201C" + text + "\u201D. Have fun")).isEqualTo(LEVEL);
        assertThat(Level.parse("> " + text.substring(0, 30) + "\r\n> " + text.substring(30) + "\r\n"))
                .isEqualTo(LEVEL);
    }

    @Test
    void aCutOrChangedOneIsRefused() {
        String text = LEVEL.toShortText();
        for (int at = "GL1-eJ".length(); at < text.length() - 2; at++) {
            String cut = text.substring(0, at);
            assertThatThrownBy(() -> Level.parse(cut)).hasMessageContaining("cut short");
        }
        String changed = text.substring(0, 30) + (text.charAt(30) == 'A' ? 'B' : 'A') + text.substring(31);
        assertThatThrownBy(() -> Level.parse(changed)).hasMessageContaining("damaged");
    }

    @Test
    void oneThatSwellsPastALevelsLimitOrIsNewerIsRefused() {
        assertThatThrownBy(() -> Level.parse(ShortText.of("pg" + " ".repeat(3 << 20))))
                .hasMessageContaining("more than a level can");
        assertThatThrownBy(() -> Level.parse("GL2-eJabc"))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        e -> assertThat(e.isNewerFormat()).isTrue());
    }

    @Test
    void aTitleThatStartsAlikeIsStillATitle() {
        assertThat(Level.parse("GL1-easy\n\npog").title()).isEqualTo("GL1-easy");
    }
}
