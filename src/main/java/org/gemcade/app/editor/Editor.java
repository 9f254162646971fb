package org.gemcade.app.editor;

import static org.gemcade.app.text.Wording.say;

import java.awt.datatransfer.Clipboard;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.gemcade.GamePanel;
import org.gemcade.app.editor.canvas.BoardCanvas;
import org.gemcade.app.editor.check.Finding;
import org.gemcade.app.editor.draft.Gap;
import org.gemcade.app.editor.panel.BrushPalette;
import org.gemcade.app.editor.panel.KeysTable;
import org.gemcade.app.editor.panel.LevelStrip;
import org.gemcade.app.editor.panel.PackForm;
import org.gemcade.app.editor.panel.ResizeForm;
import org.gemcade.app.editor.panel.SettingsForm;
import org.gemcade.app.editor.panel.StatusLine;
import org.gemcade.app.editor.panel.TestPlay;
import org.gemcade.app.editor.panel.VerdictCard;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.GemGame;
import org.jspecify.annotations.Nullable;

/** All that is in the editor's window, and the change between drawing and test play. It needs no display. */
final class Editor extends JPanel {
    private static final int SCROLL_PIXELS = 16;

    private final EditorSession bench;
    private final Dialogs dialogs;
    private final Consumer<GamePanel> prepareTest;
    private final Runnable closeWindow;
    private final BoardCanvas canvas;
    private final FileCommands fileCommands;
    private final Commands commands;
    private final SettingsForm settings;
    private final JPanel drawing = new JPanel(new MigLayout("insets 0, fill, gap 0"));
    private @Nullable TestPlay trial;

    Editor(EditorSession bench, Supplier<Clipboard> clipboard, Consumer<GamePanel> prepareTest, Runnable closeWindow) {
        super(new MigLayout("insets 0, fill, gap 0, wrap, hidemode 3", "[fill]"));
        this.bench = bench;
        this.prepareTest = prepareTest;
        this.closeWindow = closeWindow;
        dialogs = new Dialogs(this);
        DraftEditor draftEditor = bench.draftEditor();
        canvas = new BoardCanvas(draftEditor, bench::finding);
        fileCommands = new FileCommands(bench, dialogs, canvas::fit);
        commands = new Commands(
                this, bench, fileCommands, new ClipboardCommands(draftEditor, bench.notices(), clipboard), canvas);
        settings = new SettingsForm(draftEditor, commands.resize);
        VerdictCard verdict = new VerdictCard(commands.route, commands.watch, commands.locate);

        JPanel side = new JPanel(
                new MigLayout("insets 0 12 8 12, wrap, gap 14, novisualpadding, hidemode 3", "[232!, fill]"));
        side.add(verdict);
        side.add(settings);
        PackForm packForm = new PackForm(draftEditor);
        JPanel west = new JPanel(new MigLayout("insets 0, wrap, gap 0, novisualpadding, hidemode 3", "[fill]"));
        west.add(new BrushPalette(draftEditor));
        west.add(packForm, "gap 11 8 10 8, width 0:0:");
        // Here a notice can come and go without moving the board under a stroke.
        JPanel east =
                new JPanel(new MigLayout("insets 0, fill, gap 0, wrap", "[fill]", "[grow, fill, shrinkprio 200][]"));
        east.add(column(side), "hmin 0");
        // A long one takes the column's room first, and then scrolls.
        JPanel notice = new JPanel(new MigLayout("insets 0, hidemode 3", "[256!, fill]"));
        notice.add(bench.notices(), "gap 12 12 6 0, width 0:0:");
        east.add(column(notice), "width 0:0:, hmin 0");
        LevelStrip strip = new LevelStrip(draftEditor, bench::finding, commands.rename, commands.remove);
        JPanel packBar =
                new JPanel(new MigLayout("insets 6 8 0 12, fillx, gap 12, novisualpadding", "[grow, fill][fill]"));
        packBar.add(strip.inScrollPane(), "width 0:0:, hmin pref");
        packBar.add(EditorBars.packButtons(commands), "top");

        drawing.add(EditorBars.toolbar(commands), "north");
        drawing.add(
                new StatusLine(draftEditor, canvas, commands.zoomOut, commands.zoomIn, commands.fit, commands.turns),
                "south");
        drawing.add(packBar, "south, hidemode 3");
        drawing.add(column(west), "west, wmin pref");
        drawing.add(east, "east, wmin pref");
        drawing.add(canvas.inScrollPane(), "grow, push, width 0:0:, height 0:0:");
        for (String key : List.of("ESCAPE", "ENTER")) {
            drawing.registerKeyboardAction(
                    event -> focusBoard(), KeyStroke.getKeyStroke(key), WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
        }
        add(drawing, "grow, push, width 0:0:, height 0:0:");

        bench.onChange(() -> {
            commands.update();
            canvas.refresh();
            strip.refresh();
            packBar.setVisible(bench.document().isPack());
            packForm.setVisible(bench.document().isPack());
            verdict.display(bench.finding());
            settings.showDefaults(bench.finding());
        });
    }

    private static JScrollPane column(JComponent content) {
        JScrollPane pane =
                new JScrollPane(
                        content, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER) {
                    /** Its height follows its content's. */
                    @Override
                    public boolean isValidateRoot() {
                        return false;
                    }
                };
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.getVerticalScrollBar().setUnitIncrement(SCROLL_PIXELS);
        return pane;
    }

    Commands commands() {
        return commands;
    }

    FileCommands fileCommands() {
        return fileCommands;
    }

    BoardCanvas canvas() {
        return canvas;
    }

    /** Returns the game of the test play under way. */
    Optional<GamePanel> game() {
        return Optional.ofNullable(trial).map(TestPlay::game);
    }

    boolean isTesting() {
        return trial != null;
    }

    /** Closes the window, unless the user would rather keep their work. */
    void close() {
        stopTest();
        if (fileCommands.mayLeave()) {
            bench.close(true);
            closeWindow.run();
        }
    }

    void focusBoard() {
        canvas.requestFocusInWindow();
    }

    void editSettings() {
        settings.edit();
    }

    void askForSize() {
        ResizeForm form = new ResizeForm(bench.draftEditor().draft().board());
        dialogs.fillIn(form, say("editor.resize"), say("editor.resize.apply"), () -> form.applyTo(bench.draftEditor()));
    }

    void showKeys() {
        dialogs.tell(new KeysTable(), say("editor.keys"));
    }

    void goToFault() {
        List<Cell> faults = bench.finding().faults();
        bench.draftEditor().cancel();
        bench.draftEditor()
                .moveTo(faults.get((faults.indexOf(bench.draftEditor().cursor()) + 1) % faults.size()));
        canvas.revealCursor();
    }

    /** Starts test play, or ends it. */
    void toggleTest(int players) {
        if (isTesting()) {
            stopTest();
        } else {
            play(() -> TestRun.ofLevel(bench, players));
        }
    }

    void playFromHere() {
        play(() -> TestRun.ofPack(bench));
    }

    private void play(Supplier<TestRun> making) {
        bench.draftEditor().release();
        Optional<Gap> gap = bench.draftEditor().draft().gap();
        if (gap.isPresent()) {
            bench.notices().inform(say("editor.test.unplayable", gap.get().advice()));
            return;
        }
        TestRun run = making.get();
        TestPlay shown = startTest(run.game());
        if (bench.finding().state() == Finding.State.NOT_FOUND) {
            shown.tell(say("editor.test.prove"));
        }
        shown.game().addGameListener(result -> {
            if (!shown.game().isWatching() && run.record((GemGame) shown.game().getGame(), result)) {
                shown.tell(say("editor.test.proven"));
            }
        });
    }

    void watchWin() {
        bench.finding().win().ifPresent(win -> {
            GemGame game = new GemGame(bench.draftEditor().draft().toLevel());
            startTest(game).game().watch(game, win.proof().orElseThrow());
        });
    }

    private TestPlay startTest(GemGame game) {
        GamePanel panel = new GamePanel(game);
        prepareTest.accept(panel);
        panel.setLocale(Wording.locale());
        TestPlay started = new TestPlay(panel, commands.back);
        trial = started;
        add(started, "grow, push, width 0:0:, height 0:0:");
        panel.requestFocusInWindow();
        drawing.setVisible(false);
        revalidate();
        commands.update();
        return started;
    }

    void stopTest() {
        if (trial != null) {
            drawing.setVisible(true);
            focusBoard();
            remove(trial);
            trial = null;
            revalidate();
            repaint();
            commands.update();
        }
    }
}
