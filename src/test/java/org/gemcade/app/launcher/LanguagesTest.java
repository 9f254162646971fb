package org.gemcade.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.app.text.Wording.say;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JTextArea;
import org.gemcade.GamePanel;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.app.text.Language;
import org.gemcade.app.text.RestoredLanguage;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.MarkedName;
import org.gemcade.engine.Game;
import org.gemcade.games.Games;
import org.gemcade.games.gems.GemGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(RestoredLanguage.class)
class LanguagesTest {
    @TempDir
    Path data;

    private final class Start {
        final AsyncStore storage = new AsyncStore(data);
        final Launcher launcher = get(
                () -> new Launcher(Catalog.standard(), LaunchTarget.of(new GemGame()), (question, proceed) -> true));
        final LauncherStorage stored = get(() -> new LauncherStorage(launcher, storage));
        final GamePanel panel = launcher.services().panel();
        final ReplayBar replayBar = get(() -> new ReplayBar(
                launcher.services(), launcher.replays(), launcher.playback().pause()));

        Start() {
            settle();
        }

        void settle() {
            assertThat(get(() -> storage.await(store -> true))).isPresent();
        }

        void choose(String language) {
            new User(stored.settingsMenu()).click(language);
            settle();
        }

        void show(Game game) {
            run(() -> launcher.choose(game));
        }

        JMenuBar menus() {
            return get(() ->
                    new LauncherMenus(launcher, stored, new Command(say("launcher.fullScreen"), () -> {}), () -> {}));
        }

        /** Returns all that each game's controls and menus say. */
        List<String> words() {
            List<String> words = new ArrayList<>();
            for (Game game : launcher.catalog().games()) {
                show(game);
                JMenuBar menus = menus();
                words.addAll(get(() -> Stream.of(launcher, replayBar, menus)
                        .flatMap(User::within)
                        .flatMap(LanguagesTest::wordsOf)
                        .toList()));
            }
            return words;
        }
    }

    private static Stream<String> wordsOf(Component part) {
        return part instanceof JComponent own
                ? Stream.of(
                        own.getAccessibleContext().getAccessibleName(),
                        own.getToolTipText(),
                        own instanceof AbstractButton button ? button.getText() : "",
                        own instanceof JTextArea area ? area.getText() : "",
                        (String) own.getClientProperty(FlatClientProperties.PLACEHOLDER_TEXT))
                : Stream.empty();
    }

    @Test
    void aChangeOfLanguageKeepsTheRoundAndIsStored() {
        Start start = new Start();
        run(() -> {
            start.panel.start();
            start.panel.remote().advance(Duration.ofSeconds(1));
            start.panel.setPaused(true);
        });
        String round = get(start.panel::saveRound).orElseThrow().toText();

        start.choose("Deutsch");

        assertThat(get(start.panel::saveRound).orElseThrow().toText()).isEqualTo(round);
        assertThat(get(start.panel::getLocale)).isEqualTo(Locale.GERMAN);
        assertThat(new User(start.launcher).find(JButton.class, "Weiter").isEnabled())
                .isTrue();
        assertThat(new Settings(new AsyncStore(data)).language()).isEqualTo(Language.GERMAN);
    }

    @Test
    void afterAChangeEverythingReadsAsItDoesAfterAStartInThatLanguage() {
        Start changed = new Start();
        List<String> english = changed.words();

        changed.choose("日本語");

        assertThat(changed.words()).isNotEqualTo(english).isEqualTo(new Start().words());
    }

    @Test
    void aButtonHasNoLetterInBracketsForAMnemonic() {
        Language.JAPANESE.apply();

        assertThat(new User(new Start().launcher).find(JButton.class, "やり直す").getText())
                .isEqualTo("やり直す");
    }

    @Test
    void aSavedRoundIsOfferedInAnotherLanguageThanItWasSavedIn() {
        Start first = new Start();
        first.choose("Español");
        run(() -> {
            first.launcher.services().games().play(Games.parse("connect4 computer=none"));
            first.panel.start();
            first.stored.keepRound();
        });
        Start next = new Start();

        next.choose("Deutsch");

        assertThat(get(() -> User.within(next.launcher)
                        .flatMap(LanguagesTest::wordsOf)
                        .toList()))
                .anyMatch(words -> words != null && words.matches("Eine Runde wartet .*, zu zweit, .*"));
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void noMenuHasAMnemonicTwice(Language language) {
        language.apply();
        Start start = new Start();
        for (Game game : start.launcher.catalog().games()) {
            start.show(game);
            JMenuBar bar = start.menus();
            assertThat(mnemonics(bar.getComponents())).doesNotHaveDuplicates().doesNotContain((char)
                    MarkedName.of(say("launcher.name")).keyCode());
            for (Component part : User.within(bar).toList()) {
                if (part instanceof JMenu menu) {
                    assertThat(mnemonics(menu.getMenuComponents()))
                            .as(menu.getText())
                            .doesNotHaveDuplicates();
                }
            }
        }
    }

    private static List<Character> mnemonics(Component[] items) {
        return Stream.of(items)
                .filter(item -> item instanceof JMenuItem entry && entry.getMnemonic() != 0)
                .map(item -> (char) ((JMenuItem) item).getMnemonic())
                .toList();
    }
}
