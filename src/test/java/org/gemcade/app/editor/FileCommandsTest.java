package org.gemcade.app.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.SecondaryLoop;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.DraftText;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.pack.PackIndex;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(EventThread.class)
class FileCommandsTest {
    private final Deque<String> answers = new ArrayDeque<>();
    private final List<String> questions = new ArrayList<>();
    private Optional<Path> chosenFile = Optional.empty();
    private boolean patient = true;
    private EditorSession bench;
    private FileCommands fileCommands;
    private Path path;

    @TempDir
    Path home;

    private final class User implements Prompts {
        @Override
        public int ask(String question, String... offered) {
            questions.add(question);
            return Stream.of(offered)
                    .map(text -> text.replace("&", ""))
                    .toList()
                    .indexOf(answers.remove());
        }

        @Override
        public Optional<Path> fileToOpen(Optional<Path> near) {
            return chosenFile;
        }

        @Override
        public Optional<Path> folderToOpen(Optional<Path> near) {
            return chosenFile;
        }

        @Override
        public Optional<Path> fileToSave(String title, Optional<Path> near, String suggestedName) {
            questions.add(suggestedName);
            return chosenFile;
        }

        @Override
        public Optional<Path> packToSave(Optional<Path> near, String suggestedName) {
            return chosenFile;
        }

        @Override
        public boolean await(CompletableFuture<?> event, String message, String skip) {
            if (patient) {
                SecondaryLoop modal =
                        Toolkit.getDefaultToolkit().getSystemEventQueue().createSecondaryLoop();
                var unused = event.orTimeout(60, TimeUnit.SECONDS).whenComplete((answer, late) -> modal.exit());
                modal.enter();
            }
            return true;
        }
    }

    @BeforeEach
    void openALevel() throws IOException {
        path = Files.writeString(home.resolve("hall.txt"), "seed: 9\npar: 50\npoog");
        start(DocumentFile.open(path));
    }

    private void start(DocumentFile file) {
        bench = new EditorSession(home, file);
        fileCommands = new FileCommands(bench, new User(), () -> {});
    }

    @AfterEach
    void close() {
        bench.close(true);
        assertThat(answers).as("answers that were never asked for").isEmpty();
    }

    private void draw(char letter, int column) {
        bench.draftEditor().tools().take(Brush.spelled(letter).orElseThrow());
        bench.draftEditor().moveTo(new Cell(column, 0));
        bench.draftEditor().press(false);
        bench.draftEditor().release();
    }

    private List<String> rows() {
        return bench.draftEditor().draft().board().rows();
    }

    @Test
    void aSaveRightAfterAStrokeWaitsForThatStrokesPar() {
        draw('g', 1);
        assertThat(fileCommands.save()).isTrue();
        assertThat(path).hasContent("format: 1\npar: 1\nseed: 9\npgog");
        assertThat(bench.hasUnsavedWork()).isFalse();
    }

    @Test
    void aSaveThatDoesNotWaitWritesNoOutdatedPar() {
        patient = false;
        draw('g', 1);
        fileCommands.save();
        assertThat(path).hasContent("format: 1\nseed: 9\npgog");
    }

    @Test
    void nothingIsAskedWhenNothingWouldBeLost() {
        draw('g', 1);
        bench.draftEditor().undo();
        fileCommands.startNew(DocumentFile.blank());
        assertThat(questions).isEmpty();
        assertThat(bench.draftEditor().draft()).isEqualTo(Draft.blank());
    }

    @Test
    void newAndOpenAskAndCancelKeepsTheWork() throws IOException {
        draw('k', 1);
        chosenFile = Optional.of(Files.writeString(home.resolve("other.txt"), "gp"));
        answers.addAll(List.of("Cancel", "Cancel"));
        fileCommands.startNew(DocumentFile.blank());
        fileCommands.open();
        assertThat(rows()).containsExactly("pkog");
        answers.add("Don't save");
        fileCommands.open();
        assertThat(rows()).containsExactly("gp");
        assertThat(path).content().endsWith("poog");
    }

    @Test
    void aFileThatCannotBeOpenedLeavesTheWorkAsItIs() throws IOException {
        draw('k', 1);
        chosenFile = Optional.of(Files.writeString(home.resolve("letter.txt"), "pg\np?"));
        answers.add("Don't save");
        fileCommands.open();
        assertThat(rows()).containsExactly("pkog");
        assertThat(bench.notices().text()).contains("Not opened", "line 2, column 2");
    }

    @Test
    void aFailedSaveSaysWhyAndStopsTheEditorFromMovingOn() throws IOException {
        draw('k', 1);
        Files.delete(path);
        Files.createDirectory(path);
        Files.setLastModifiedTime(path, FileTime.fromMillis(0));
        answers.addAll(List.of("Save", "Replace"));
        assertThat(fileCommands.mayLeave()).isFalse();
        assertThat(bench.notices().text()).contains("Not saved", "a folder");
        assertThat(bench.hasUnsavedWork()).isTrue();
    }

    @Test
    void aPlayableFileIsNotReplacedByAnUnfinishedDraftUnasked() {
        draw('o', 3);
        answers.add("Cancel");
        assertThat(fileCommands.save()).isFalse();
        assertThat(questions).singleElement().asString().contains("Place a gem");
        assertThat(path).content().endsWith("poog");
    }

    @Test
    void anUnnamedLevelIsOfferedItsTitleAsAName() {
        bench.load(DocumentFile.of(Level.parse("title: The Hall / II\npg")));
        assertThat(fileCommands.save()).isFalse();
        assertThat(questions).containsExactly("the-hall-ii.txt");
    }

    @Test
    void restoredWorkIsUnsavedAndStillBelongsToItsFile() {
        draw('o', 3);
        bench.close(false);
        start(DocumentFile.blank());
        answers.add("Restore");
        fileCommands.recover();
        assertThat(rows()).containsExactly("pooo");
        assertThat(bench.hasUnsavedWork()).isTrue();
        assertThat(bench.file().path()).contains(path);
    }

    @Test
    void aParThatWasChosenOutlivesAStroke() {
        bench.draftEditor().edit(bench.draftEditor().draft().with(LevelSetting.PAR, "75"));
        draw('g', 1);
        fileCommands.save();
        assertThat(path).hasContent("format: 1\npar: 1:15\nseed: 9\npgog");
    }

    @Test
    void anExportedPackPlaysInItsOrderUnderItsName() throws IOException {
        bench.draftEditor()
                .edit(
                        bench.document()
                                .adding(0, List.of(DraftText.parse("title: Attic\npgg")))
                                .with(PackIndex.parse("title: Class 4\nauthor: Room 12")),
                        1);
        chosenFile = Optional.of(home.resolve("class"));
        fileCommands.export();
        Campaign pack = Campaign.read(home.resolve("class.zip"));
        assertThat(questions).containsExactly("class-4.zip");
        assertThat(List.of(pack.level(1).gems(), pack.level(2).gems())).containsExactly(1, 2);
        assertThat(pack.title()).isEqualTo("Class 4");
    }

    @Test
    void aPackWithAnUnfinishedLevelIsNotExportedAndShowsThatLevel() {
        bench.draftEditor().edit(bench.document().adding(0, List.of(Draft.blank())), 0);
        fileCommands.export();
        assertThat(questions).isEmpty();
        assertThat(bench.notices().text()).contains("Not exported", "Level 2");
        assertThat(bench.draftEditor().current()).isEqualTo(1);
    }

    @Test
    void aLevelWithNoWinIsNotPassedOnUnasked() {
        draw('x', 1);
        answers.add("Cancel");
        fileCommands.export();
        assertThat(questions).singleElement().asString().contains("no known win");
    }

    @Test
    void workThatWasSavedOrGivenUpIsNotOfferedBack() {
        draw('k', 1);
        fileCommands.save();
        bench.close(false);
        start(DocumentFile.blank());
        draw('k', 1);
        bench.close(true);
        start(DocumentFile.blank());
        fileCommands.recover();
        assertThat(questions).isEmpty();
    }
}
