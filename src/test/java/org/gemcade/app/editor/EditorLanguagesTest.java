package org.gemcade.app.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Component;
import java.awt.Container;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.gemcade.app.editor.convert.Dialect;
import org.gemcade.app.editor.convert.Import;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.BrushNames;
import org.gemcade.app.editor.draft.DraftText;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.app.text.Wording;
import org.gemcade.games.gems.level.CellStack;
import org.gemcade.games.gems.level.Level;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(EventThread.class)
class EditorLanguagesTest {
    private final Locale usual = JComponent.getDefaultLocale();
    private final Clipboard clipboard = new Clipboard("test");
    private final List<EditorSession> benches = new ArrayList<>();
    private EditorSession bench;

    @TempDir
    Path home;

    @AfterEach
    void close() {
        benches.forEach(each -> each.close(true));
        Wording.use(Locale.ENGLISH);
        JComponent.setDefaultLocale(usual);
    }

    private Editor open(Locale locale, String level) {
        Wording.use(locale);
        bench = new EditorSession(home, DocumentFile.of(Level.parse(level)));
        benches.add(bench);
        return new Editor(bench, () -> clipboard, panel -> {}, () -> {});
    }

    private static <T> Stream<T> all(Component root, Class<T> type) {
        Stream<Component> children =
                root instanceof Container parent ? Stream.of(parent.getComponents()) : Stream.empty();
        return Stream.concat(
                Stream.of(root).filter(type::isInstance).map(type::cast), children.flatMap(child -> all(child, type)));
    }

    private static void assertOwnMnemonics(Component[] items) {
        assertThat(Stream.of(items).filter(JMenuItem.class::isInstance).map(item -> ((JMenuItem) item).getMnemonic()))
                .doesNotHaveDuplicates()
                .allMatch(key -> key >= 'A' && key <= 'Z');
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "es", "ja"})
    void everyMenuAndItemHasAMnemonicOfItsOwn(String language) {
        Component[] menus = EditorBars.menus(
                        open(Locale.forLanguageTag(language), "poog").commands())
                .getComponents();
        assertOwnMnemonics(menus);
        Stream.of(menus).forEach(menu -> assertOwnMnemonics(((JMenu) menu).getMenuComponents()));
    }

    @Test
    void everyBrushAndStackHasAName() {
        Wording.use(Locale.JAPANESE);
        Stream<CellStack> stacks = Brush.all().stream()
                .flatMap(upper -> Brush.all().stream().flatMap(lower -> upper.stack().on(lower.stack()).stream()));
        assertThat(Stream.concat(Brush.all().stream().map(BrushNames::of), stacks.map(BrushNames::of)))
                .noneMatch(name -> name.matches(".*[a-z].*"));
    }

    @Test
    void theLowerThingOfAStackIsDeclined() {
        Wording.use(Locale.GERMAN);
        CellStack stack = Brush.named("crate")
                .stack()
                .on(Brush.named("red plate").stack())
                .orElseThrow();
        assertThat(BrushNames.of(stack)).isEqualTo("Kiste auf roter Platte");
    }

    @Test
    void aBrushWithNoPhraseGoesByItsName() {
        assertThat(BrushNames.of(new Brush("lava pool", Brush.WALL.stack()))).isEqualTo("lava pool");
    }

    @Test
    void aRefusalNamesItsFieldByItsLabel() {
        Editor editor = open(Locale.GERMAN, "poog");
        for (String label : List.of("Titel", "Welt")) {
            all(editor, JTextField.class)
                    .filter(field -> label.equals(field.getAccessibleContext().getAccessibleName()))
                    .forEach(field -> field.setText("x".repeat(500)));
            assertThat(all(editor, JTextArea.class).map(JTextArea::getText)).anyMatch(text -> text.contains(label));
        }
    }

    @Test
    void testPlayIsInTheEditorsLanguage() {
        Editor editor = open(Locale.JAPANESE, "poog");
        editor.toggleTest(1);
        assertThat(editor.game().orElseThrow().getLocale()).isEqualTo(Locale.JAPANESE);
    }

    @Test
    void whatIsWrittenOfAnUntitledLevelIsTheSameInEveryLanguage() throws Exception {
        List<Object> codes = new ArrayList<>();
        for (Locale locale : List.of(Locale.ENGLISH, Locale.GERMAN)) {
            open(locale, "par: 9\npoog").commands().copyShortText.actionPerformed(null);
            codes.add(clipboard.getData(DataFlavor.stringFlavor));
            Path folder = home.resolve(locale.getLanguage());
            bench.file().save(bench.document().asPack(), folder, draft -> Optional.empty());
            assertThat(folder.resolve("untitled.txt")).hasContent("format: 1\npar: 9\npoog");
        }
        assertThat(codes.get(1)).isEqualTo(codes.get(0));
        assertThat(bench.document().entries().get(0).label()).isEqualTo("Unbenannt");
    }

    @Test
    void countsTakeTheirNumber() {
        assertThatThrownBy(() -> DraftText.parse("poog\nx")).hasMessage("line 2: this row has 1 cell, the first 4");
        Wording.use(Locale.GERMAN);
        assertThat(DraftText.parse("p**$").gap().orElseThrow().advice()).endsWith("noch 1 Kiste.");
        assertThat(DraftText.parse("p***$").gap().orElseThrow().advice()).endsWith("noch 2 Kisten.");
    }

    @Test
    void anImportTellsOfItsLossesInTheWindowsLanguage() throws IOException {
        Wording.use(Locale.GERMAN);
        Path maze = Files.writeString(home.resolve("maze.txt"), "######\n#S?.G#\n######");
        assertThat(Import.read(maze, Dialect.MAZE).losses())
                .map(Wording::say)
                .singleElement()
                .asString()
                .endsWith("'?' bedeutet in einem Textlabyrinth nichts; daraus wird Boden");
    }
}
