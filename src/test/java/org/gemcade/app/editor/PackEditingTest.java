package org.gemcade.app.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Result;
import org.gemcade.engine.session.Control;
import org.gemcade.engine.session.Session;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(EventThread.class)
class PackEditingTest {
    private EditorSession bench;
    private PackCommands commands;
    private Path folder;

    @TempDir
    Path home;

    @BeforeEach
    void openAPlainFolder() throws IOException {
        folder = Files.createDirectory(home.resolve("class"));
        Files.writeString(folder.resolve("a.txt"), "#,P,G");
        Files.writeString(folder.resolve("b.txt"), "pogg");
        Files.writeString(folder.resolve("c.txt"), "poggg");
        bench = new EditorSession(home, DocumentFile.open(folder));
        commands = new PackCommands(bench.draftEditor(), bench.notices());
    }

    @AfterEach
    void close() {
        bench.close(true);
    }

    private List<String> names() {
        return bench.document().entries().stream().map(Document.Entry::name).toList();
    }

    private static List<Integer> gemsIn(Path pack) throws IOException {
        Campaign campaign = Campaign.readUnrated(pack);
        return IntStream.rangeClosed(1, campaign.size())
                .mapToObj(number -> campaign.level(number).gems())
                .toList();
    }

    @Test
    void everyChangeToTheListIsOneStepToUndo() {
        commands.move(2);
        commands.duplicate();
        bench.draftEditor().turnTo(0);
        commands.remove();
        commands.add();
        assertThat(names()).containsExactly("c", "Untitled", "a", "a (copy)");
        for (int step = 0; step < 4; step++) {
            bench.draftEditor().undo();
        }
        assertThat(names()).containsExactly("a", "b", "c");
        assertThat(bench.hasUnsavedWork()).isFalse();
    }

    @Test
    void aNewOrderIsSavedWithoutTouchingTheLevels() throws IOException {
        commands.move(2);
        bench.save(folder);
        assertThat(gemsIn(folder)).containsExactly(2, 3, 1);
        assertThat(folder.resolve("a.txt")).hasContent("#,P,G");
    }

    @Test
    void aRemovedLevelIsSetAsideAndComesBackWithUndo() throws IOException {
        commands.remove();
        bench.save(folder);
        assertThat(gemsIn(folder)).containsExactly(2, 3);
        assertThat(folder.resolve("a.txt.removed")).hasContent("#,P,G");
        bench.draftEditor().undo();
        bench.save(folder);
        assertThat(gemsIn(folder)).containsExactly(1, 2, 3);
    }

    @Test
    void aLevelWhoseNameNoIndexCanListGetsAnother() throws IOException {
        Files.move(folder.resolve("a.txt"), folder.resolve(" a.txt"));
        bench.load(DocumentFile.open(folder));
        bench.save(folder);
        assertThat(gemsIn(folder)).containsExactly(1, 2, 3);
    }

    @Test
    void aSaveIntoAnotherFolderLeavesItsLevelsAlone() throws IOException {
        Path other = Files.createDirectory(home.resolve("other"));
        Files.writeString(other.resolve("b.txt"), "gggggp");
        bench.save(other);
        assertThat(gemsIn(other)).containsExactly(1, 2, 3);
        assertThat(other.resolve("b.txt")).hasContent("gggggp");
    }

    @Test
    void twoLevelsOfOneTitleGetAFileEach() throws IOException {
        commands.duplicate();
        bench.draftEditor().turnTo(0);
        commands.duplicate();
        bench.save(home.resolve("class.zip"));
        assertThat(gemsIn(home.resolve("class.zip"))).containsExactly(1, 1, 1, 2, 3);
    }

    @Test
    void playFromHereStartsAtTheLevelOnShowAndSkipsUnfinishedOnes() {
        commands.add();
        bench.draftEditor().turnTo(2);
        GemGame game = TestRun.ofPack(bench).game();
        assertThat(List.of(game.levelNumber(), game.level().gems())).containsExactly(2, 2);
    }

    @Test
    void aWinOfOnesOwnIsKeptWithThePackUntilTheBoardChanges() throws IOException {
        // Opened within this one event, so that the solver's own win cannot have arrived.
        bench.close(true);
        bench = new EditorSession(home, DocumentFile.open(folder));
        TestRun run = TestRun.ofLevel(bench, 1);
        Session session = new Session(run.game(), () -> 1);
        session.start();
        session.router().press(Control.RIGHT);
        IntStream.range(0, 100).forEach(tick -> session.tick());
        Result win = session.takeResults().get(0);
        assertThat(run.record(run.game(), win)).isTrue();
        bench.save(folder);
        assertThat(Campaign.readUnrated(folder).level(1).proof().map(Replay::toText))
                .contains(win.replay().orElseThrow().toText());

        bench.draftEditor().resize(4, 1, new Cell(0, 0));
        bench.save(folder);
        assertThat(Campaign.readUnrated(folder).level(1).proof()).isEmpty();
    }
}
