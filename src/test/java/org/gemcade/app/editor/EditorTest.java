package org.gemcade.app.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import org.gemcade.app.editor.draft.BrushFamily;
import org.gemcade.app.editor.draft.DraftText;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.app.editor.tool.Tool;
import org.gemcade.app.ui.Command;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.level.Look;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(EventThread.class)
class EditorTest {
    private final Clipboard clipboard = new Clipboard("test");
    private EditorSession bench;
    private Editor editor;
    private Commands commands;

    @BeforeEach
    void open(@TempDir Path home) {
        bench = new EditorSession(home, DocumentFile.of(Level.parse("title: Hall\npoog")));
        editor = new Editor(bench, () -> clipboard, panel -> {}, () -> {});
        commands = editor.commands();
    }

    @AfterEach
    void close() {
        bench.close(true);
    }

    private static void run(Command command) {
        assertThat(command.isEnabled()).isTrue();
        command.actionPerformed(null);
    }

    private static Stream<Component> all(Component root) {
        return Stream.concat(
                Stream.of(root),
                root instanceof Container parent
                        ? Stream.of(parent.getComponents()).flatMap(EditorTest::all)
                        : Stream.empty());
    }

    private <T extends Component> T named(Class<T> type, String name) {
        return all(editor)
                .filter(type::isInstance)
                .filter(control -> name.equals(control.getAccessibleContext().getAccessibleName()))
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void nothingCanBeEditedDuringTestPlay() {
        run(commands.test);
        assertThat(((GemGame) editor.game().orElseThrow().getGame()).level().title())
                .isEqualTo("Hall");
        assertThat(List.of(commands.erase, commands.paste, commands.resize, commands.startNew))
                .noneMatch(Command::isEnabled);
        run(commands.test);
        assertThat(editor.game()).isEmpty();
        assertThat(commands.erase.isEnabled()).isTrue();
    }

    @Test
    void anUnfinishedDraftSaysWhyItCannotBePlayed() {
        bench.load(DocumentFile.blank());
        run(commands.test);
        assertThat(editor.game()).isEmpty();
        assertThat(bench.notices().text()).contains("Place a gem");
    }

    @Test
    void aCutPutsLevelTextOnTheClipboard() throws Exception {
        run(commands.selectAll);
        run(commands.cut);
        assertThat(clipboard.getData(DataFlavor.stringFlavor)).isEqualTo("poog\n");
        assertThat(bench.draftEditor().draft().board().rows()).containsExactly("oooo");
    }

    @Test
    void aClipboardWithNoLevelTextGetsANotice() {
        run(commands.paste);
        assertThat(bench.notices().text()).contains("holds no text");
        clipboard.setContents(new StringSelection("<html>"), null);
        run(commands.paste);
        assertThat(bench.notices().text()).contains("'l' is not in the legend");
    }

    @Test
    void aRefusedValueLeavesTheSettingAsItWasAndUndoRefillsTheField() {
        JTextField lives = named(JTextField.class, "Lives");
        lives.setText("10");
        lives.setText("100");
        assertThat(bench.hasUnsavedWork()).isFalse();
        lives.setText("7");
        assertThat(bench.draftEditor().draft().toLevel().lives()).isEqualTo(7);
        run(commands.undo);
        assertThat(lives.getText()).isEmpty();
        assertThat(commands.undo.isEnabled()).isFalse();
    }

    @Test
    void aRefusalNamesTheFieldAndGoesWithTheValue() {
        JTextField lives = named(JTextField.class, "Lives");
        lives.setText("abc");
        assertThat(paragraphs()).contains("Lives takes a whole number from 1 to 99, not 'abc'.");
        for (FocusListener listener : lives.getFocusListeners()) {
            listener.focusLost(new FocusEvent(lives, FocusEvent.FOCUS_LOST));
        }
        assertThat(lives.getText()).isEmpty();
        assertThat(paragraphs()).noneMatch(text -> text.contains("abc"));
    }

    private Stream<String> paragraphs() {
        return all(editor)
                .filter(part -> part instanceof JTextArea && part.isVisible())
                .map(part -> ((JTextArea) part).getText());
    }

    @Test
    void aLevelsOwnTimeShowsAsOnTheClock() {
        bench.load(DocumentFile.of(Level.parse("time: 60\npoog")));
        assertThat(named(JTextField.class, "Time").getText()).isEqualTo("1:00");
        assertThat(bench.draftEditor().draft().get(LevelSetting.TIME)).isEqualTo("60");
    }

    @Test
    void theRouteIsNotOnOfferWithoutAWin() {
        bench.load(DocumentFile.blank());
        assertThat(commands.route.isEnabled()).isFalse();
    }

    @Test
    void thePaletteAndTheBrushFollowEachOther() {
        named(JToggleButton.class, "Heart").setSelected(true);
        assertThat(bench.draftEditor().tools().brush().letter()).contains('h');
        bench.draftEditor().pick();
        assertThat(named(JToggleButton.class, "Start").isSelected()).isTrue();
    }

    @Test
    void aFamilyOffersItsVariantsAndRemembersTheLast() {
        named(JToggleButton.class, "Gate").doClick(0);
        named(JToggleButton.class, "Blue gate").doClick(0);
        named(JToggleButton.class, "Conveyor").doClick(0);
        assertThat(bench.draftEditor().tools().brush().name()).isEqualTo("conveyor up");
        named(JToggleButton.class, "Gate").doClick(0);
        assertThat(bench.draftEditor().tools().brush().name()).isEqualTo("blue gate");
    }

    @Test
    void theLookAndTheTipAreSettingsThatUndoTakesBack() {
        JComboBox<?> look = named(JComboBox.class, "Look");
        look.setSelectedItem(Look.GARDEN);
        named(JTextField.class, "Tip").setText("Mind the gate.");
        assertThat(DraftText.of(bench.draftEditor().draft()))
                .startsWith("format: 2\n")
                .contains("look: garden\ntip: Mind the gate.\n");

        bench.draftEditor().undo();
        bench.draftEditor().undo();
        assertThat(look.getSelectedItem()).isEqualTo(Look.CELLAR);
        assertThat(bench.draftEditor().draft().format()).isEqualTo(1);
    }

    @Test
    void noTwoCommandsShareAShortcutOrAMnemonicInTheirMenu() {
        JMenuBar bar = EditorBars.menus(commands);
        List<KeyStroke> shortcuts = new ArrayList<>();
        for (int index = 0; index < bar.getMenuCount(); index++) {
            List<JMenuItem> items = Stream.of(bar.getMenu(index).getMenuComponents())
                    .filter(JMenuItem.class::isInstance)
                    .map(JMenuItem.class::cast)
                    .toList();
            assertThat(items.stream().map(JMenuItem::getMnemonic))
                    .doesNotHaveDuplicates()
                    .doesNotContain(0);
            items.forEach(item -> shortcuts.add(item.getAccelerator()));
        }
        assertThat(shortcuts).doesNotContainNull().doesNotHaveDuplicates();
    }

    @Test
    void everyIconCanBeDrawn() {
        List<AbstractButton> buttons = all(editor)
                .filter(AbstractButton.class::isInstance)
                .map(AbstractButton.class::cast)
                .filter(button -> button.getIcon() != null)
                .toList();
        assertThat(buttons)
                .hasSizeGreaterThan(BrushFamily.all().size() + Tool.values().length)
                .allSatisfy(button -> {
                    BufferedImage image = new BufferedImage(40, 40, BufferedImage.TYPE_INT_ARGB);
                    button.getIcon().paintIcon(button, image.createGraphics(), 0, 0);
                    assertThat(IntStream.of(image.getRGB(0, 0, 40, 40, null, 0, 40))
                                    .anyMatch(pixel -> pixel != 0))
                            .isTrue();
                });
    }
}
