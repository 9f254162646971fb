package org.gemcade.app.editor.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.DraftText;
import org.gemcade.engine.io.TemporaryFiles;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.pack.PackIndex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class AutosaveTest {
    private static final Snapshot UNFINISHED = new Snapshot(
            Document.of(Draft.blank().with(LevelSetting.TITLE, "No gem yet")),
            Optional.of(Path.of("/my levels/100%.txt")));

    @TempDir
    Path home;

    private final List<String> notices = new CopyOnWriteArrayList<>();

    /** An editor in a process of its own. It keeps rewriting its draft until it is killed or its parent goes. */
    static final class Victim {
        public static void main(String[] args) throws IOException {
            Autosave autosave = new Autosave(Path.of(args[0]), System.err::println);
            Thread drawing = new Thread(() -> {
                for (int lives = 0; ; lives++) {
                    Draft draft =
                            UNFINISHED.document().draft(0).with(LevelSetting.LIVES, String.valueOf(1 + lives % 99));
                    autosave.keep(Optional.of(new Snapshot(Document.of(draft), UNFINISHED.file())));
                    LockSupport.parkNanos(1_000_000);
                }
            });
            drawing.setDaemon(true);
            drawing.start();
            System.exit(System.in.read());
        }
    }

    private List<Snapshot> offers(Autosave.Choice choice) {
        List<Snapshot> offered = new ArrayList<>();
        try (Autosave next = new Autosave(home, notices::add)) {
            next.recover((snapshot, time) -> {
                offered.add(snapshot);
                return choice;
            });
        }
        return offered;
    }

    private void leaveBehind(Snapshot snapshot) {
        try (Autosave autosave = new Autosave(home, notices::add)) {
            autosave.keep(Optional.of(snapshot));
        }
    }

    private List<Path> stored(String suffix) throws IOException {
        Files.createDirectories(home.resolve("drafts"));
        try (Stream<Path> files = Files.list(home.resolve("drafts"))) {
            return files.filter(file -> file.toString().endsWith(suffix)).toList();
        }
    }

    private void awaitDrafts(int count) throws IOException, InterruptedException {
        while (stored(".draft").size() != count) {
            Thread.sleep(10);
        }
    }

    @Test
    @Timeout(120)
    void aDraftIsLeftAloneWhileItsProcessLivesAndOfferedOnceThatIsKilled() throws Exception {
        Process victim = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName(),
                        home.toString())
                .start();
        try {
            awaitDrafts(1);
            assertThat(offers(Autosave.Choice.DISCARD)).isEmpty();
        } finally {
            victim.destroyForcibly().waitFor();
        }
        assertThat(offers(Autosave.Choice.LATER)).singleElement().satisfies(found -> {
            assertThat(found.document().draft(0).with(LevelSetting.LIVES, ""))
                    .isEqualTo(UNFINISHED.document().draft(0));
            assertThat(found.file()).isEqualTo(UNFINISHED.file());
        });
        assertThat(notices).isEmpty();
    }

    @Test
    @Timeout(120)
    void twoEditorsInOneProcessKeepTheirOwnDrafts() throws Exception {
        Snapshot other = new Snapshot(Document.of(DraftText.parse("pg")), Optional.empty());
        try (Autosave one = new Autosave(home, notices::add);
                Autosave two = new Autosave(home, notices::add)) {
            one.keep(Optional.of(UNFINISHED));
            two.keep(Optional.of(other));
            awaitDrafts(2);
            assertThat(offers(Autosave.Choice.DISCARD)).isEmpty();
        }
        assertThat(offers(Autosave.Choice.LATER)).containsExactlyInAnyOrder(UNFINISHED, other);
    }

    @Test
    void aDraftIsOfferedUntilItIsDiscarded() throws IOException {
        leaveBehind(UNFINISHED);
        assertThat(offers(Autosave.Choice.LATER)).containsExactly(UNFINISHED);
        assertThat(offers(Autosave.Choice.RESTORE)).containsExactly(UNFINISHED);
        assertThat(offers(Autosave.Choice.DISCARD)).containsExactly(UNFINISHED);
        assertThat(stored("")).isEmpty();
    }

    @Test
    void aRestoredDraftGoesOnceItIsSaved() throws IOException {
        leaveBehind(UNFINISHED);
        try (Autosave next = new Autosave(home, notices::add)) {
            assertThat(next.recover((snapshot, time) -> Autosave.Choice.RESTORE))
                    .contains(UNFINISHED);
            assertThat(offers(Autosave.Choice.DISCARD)).isEmpty();
            next.keep(Optional.empty());
        }
        assertThat(stored("")).isEmpty();
    }

    @Test
    void aDraftThatWasCutShortIsSetAsideWithANotice() throws IOException {
        leaveBehind(UNFINISHED);
        String cut = UNFINISHED.toText().replace("x".repeat(20) + "\nend\n", "");
        Files.writeString(stored(".draft").get(0), cut);
        assertThat(offers(Autosave.Choice.DISCARD)).isEmpty();
        assertThat(stored(".damaged").get(0)).hasContent(cut);
        assertThat(notices).singleElement().asString().contains("set aside");
    }

    @Test
    void onlyADraftOfFormat2IsStoredAsVersion2() {
        Snapshot newer = new Snapshot(Document.of(DraftText.parse("letter: 1 = gem on ice\n1**")), Optional.empty());
        assertThat(newer.toText()).startsWith("gemcade-draft: 2\n");
        assertThat(Snapshot.parse(newer.toText())).isEqualTo(newer);
        assertThat(UNFINISHED.toText()).startsWith("gemcade-draft: 1\n");
    }

    @Test
    void aPackIsStoredWholeAsVersion3() {
        Document pack = UNFINISHED
                .document()
                .adding(0, List.of(DraftText.parse("title: One, two: 100%\npg")))
                .withWorld(1, "Später, on")
                .with(PackIndex.parse("title: Class 4\nauthor: Room 12"));
        Snapshot snapshot = new Snapshot(pack, Optional.of(Path.of("/my levels/class.zip")));
        assertThat(snapshot.toText()).startsWith("gemcade-draft: 3\n");
        assertThat(Snapshot.parse(snapshot.toText())).isEqualTo(snapshot);
    }

    @Test
    void aNewerVersionsDraftIsLeftAsItIs() throws IOException {
        leaveBehind(UNFINISHED);
        Path file = Files.writeString(stored(".draft").get(0), "gemcade-draft: 4\nwho knows");
        assertThat(offers(Autosave.Choice.DISCARD)).isEmpty();
        assertThat(file).hasContent("gemcade-draft: 4\nwho knows");
        assertThat(notices).singleElement().asString().contains("newer version");
    }

    @Test
    void aFolderThatCannotBeWrittenMeansOneNotice() throws IOException {
        Files.writeString(home.resolve("drafts"), "in the way");
        try (Autosave autosave = new Autosave(home, notices::add)) {
            autosave.keep(Optional.of(UNFINISHED));
            autosave.keep(Optional.of(new Snapshot(Document.of(Draft.blank()), Optional.empty())));
        }
        assertThat(notices).singleElement().asString().contains("Autosave is not working", "drafts");
    }

    @Test
    void whatAKilledEditorLeftHalfWrittenIsClearedButNotARunningOnesLock() throws IOException {
        Path drafts = home.resolve("drafts");
        DraftLock running = DraftLock.fresh(drafts);
        Files.writeString(drafts.resolve(".gemcade-1.tmp"), "half");
        Files.writeString(drafts.resolve("dead.draft.lock"), "");
        Files.writeString(drafts.resolve("kept.draft"), UNFINISHED.toText());
        Files.writeString(drafts.resolve("kept.draft.lock"), "");
        for (Path file : TemporaryFiles.entriesOf(drafts)) {
            assertThat(file.toFile().setLastModified(0)).isTrue();
        }

        assertThat(offers(Autosave.Choice.LATER)).containsExactly(UNFINISHED);
        assertThat(drafts.toFile().list())
                .containsExactlyInAnyOrder(
                        "kept.draft", "kept.draft.lock", running.file().getFileName() + ".lock");
        running.release();
    }
}
