package org.gemcade.app.editor;

import static org.gemcade.app.text.Wording.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.Action;
import org.gemcade.app.editor.canvas.BoardCanvas;
import org.gemcade.app.editor.check.Finding;
import org.gemcade.app.editor.draft.Orientation;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.app.editor.panel.EditorIcon;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.editor.tool.Mirror;
import org.gemcade.app.editor.tool.Tool;
import org.gemcade.app.editor.tool.ToolChoice;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;

/** Everything that the user can do in the editor, with its name, icon and shortcut, and when it is on offer. */
final class Commands {
    final Command startNew;
    final Command newPack;
    final Command open;
    final Command openFolder;
    final Command save;
    final Command saveAs;
    final Command export;
    final Command close;
    final Command undo;
    final Command redo;
    final Command cut;
    final Command copy;
    final Command copyShortText;
    final Command paste;
    final Command erase;
    final Command selectAll;
    final List<Command> turns;
    final List<Command> tools = new ArrayList<>();
    final Command mirrorLeftRight;
    final Command mirrorTopBottom;
    final Command zoomIn;
    final Command zoomOut;
    final Command fit;
    final Command settings;
    final Command resize;
    final Command test;
    final Command testForTwo;
    final Command back;
    final Command route;
    final Command watch;
    final Command locate;
    final Command makePack;
    final Command addLevel;
    final Command addFile;
    final Command duplicate;
    final Command rename;
    final Command remove;
    final Command earlier;
    final Command later;
    final Command previous;
    final Command next;
    final Command playFromHere;
    final Command keys;

    private final Editor editor;
    private final List<Runnable> updates = new ArrayList<>();

    Commands(
            Editor editor,
            EditorSession bench,
            FileCommands fileCommands,
            ClipboardCommands clipboardCommands,
            BoardCanvas canvas) {
        this.editor = editor;
        DraftEditor draftEditor = bench.draftEditor();
        ToolChoice toolChoice = draftEditor.tools();
        startNew = EditorIcon.NEW.on(
                editing("editor.file.new", "menu N", () -> fileCommands.startNew(DocumentFile.blank())));
        newPack = editing("editor.file.newPack", "menu shift N", () -> fileCommands.startNew(DocumentFile.blankPack()));
        open = editing("editor.file.open", "menu O", fileCommands::open).glyph(Glyph.OPEN);
        openFolder = editing("editor.file.openFolder", "menu shift O", fileCommands::openFolder);
        save = editing("editor.file.save", "menu S", fileCommands::save).glyph(Glyph.SAVE);
        saveAs = editing("editor.file.saveAs", "menu shift S", fileCommands::saveAs);
        export = EditorIcon.EXPORT.on(editing("editor.file.export", "menu E", fileCommands::export));
        close = new Command(say("editor.file.close"), editor::close).shortcut("menu W");

        undo = EditorIcon.UNDO.on(editing("editor.edit.undo", "menu Z", draftEditor::undo, draftEditor::canUndo));
        redo = EditorIcon.REDO.on(editing("editor.edit.redo", "menu Y", draftEditor::redo, draftEditor::canRedo));
        cut = onBoard(
                "editor.edit.cut",
                "menu X",
                clipboardCommands::cut,
                () -> draftEditor.selection().isPresent());
        copy = editing("editor.edit.copy", "menu C", clipboardCommands::copy);
        BooleanSupplier playable = () -> bench.finding().state() != Finding.State.UNFINISHED;
        copyShortText = editing(
                "editor.edit.copyShort",
                "menu shift C",
                () -> clipboardCommands.copyShortText(bench.par(draftEditor.draft())),
                playable);
        paste = onBoard("editor.edit.paste", "menu V", clipboardCommands::paste, () -> true);
        erase = onBoard("editor.edit.erase", "DELETE", draftEditor::erase, () -> true);
        selectAll = onBoard("editor.edit.selectAll", "menu A", draftEditor::selectAll, () -> true);
        turns = List.of(
                EditorIcon.TURN_LEFT.on(
                        turn("editor.edit.turnLeft", "menu shift T", draftEditor, Orientation.TURNED_LEFT)),
                EditorIcon.TURN_RIGHT.on(
                        turn("editor.edit.turnRight", "menu T", draftEditor, Orientation.TURNED_RIGHT)),
                EditorIcon.FLIP_LEFT_RIGHT.on(
                        turn("editor.edit.flipLeftRight", "menu F", draftEditor, Orientation.flipped(true, false))),
                EditorIcon.FLIP_TOP_BOTTOM.on(turn(
                        "editor.edit.flipTopBottom", "menu shift F", draftEditor, Orientation.flipped(false, true))));

        for (Tool tool : Tool.values()) {
            Command take = onBoard(key(tool), "menu " + (tools.size() + 1), () -> toolChoice.take(tool), () -> true);
            tools.add(EditorIcon.on(ticked(take, () -> toolChoice.tool() == tool), tool));
        }
        Runnable flipLeftRight = () -> toolChoice.take(
                new Mirror(!toolChoice.mirror().leftRight(), toolChoice.mirror().topBottom()));
        Runnable flipTopBottom = () -> toolChoice.take(
                new Mirror(toolChoice.mirror().leftRight(), !toolChoice.mirror().topBottom()));
        mirrorLeftRight =
                EditorIcon.MIRROR_LEFT_RIGHT.on(editing("editor.tools.mirrorLeftRight", "menu M", flipLeftRight));
        mirrorTopBottom =
                EditorIcon.MIRROR_TOP_BOTTOM.on(editing("editor.tools.mirrorTopBottom", "menu shift M", flipTopBottom));
        ticked(mirrorLeftRight, () -> toolChoice.mirror().leftRight());
        ticked(mirrorTopBottom, () -> toolChoice.mirror().topBottom());

        zoomIn = EditorIcon.ZOOM_IN.on(editing("editor.view.zoomIn", "menu EQUALS", () -> canvas.zoom(true)));
        zoomOut = EditorIcon.ZOOM_OUT.on(editing("editor.view.zoomOut", "menu MINUS", () -> canvas.zoom(false)));
        fit = EditorIcon.FIT.on(editing("editor.view.fit", "menu 0", canvas::fit));

        settings = editing("editor.level.settings", "menu L", editor::editSettings);
        resize = editing("editor.level.resize", "menu R", editor::askForSize);
        test = new Command(say("editor.level.test"), () -> editor.toggleTest(1))
                .shortcut("F5")
                .glyph(Glyph.PLAY);
        testForTwo = editing("editor.level.testForTwo", "shift F5", () -> editor.toggleTest(2));
        back = EditorIcon.BACK.on(new Command(say("editor.button.back"), editor::stopTest).shortcut("F5"));
        BooleanSupplier won = () -> bench.finding().win().isPresent();
        route = EditorIcon.ROUTE.on(editing(
                "editor.level.route",
                "F4",
                () -> canvas.setRouteShown(!canvas.isRouteShown()),
                () -> bench.finding().hasRoute()));
        ticked(route, canvas::isRouteShown);
        watch = EditorIcon.WATCH.on(editing("editor.level.watch", "F6", editor::watchWin, won));
        BooleanSupplier faulty = () -> !bench.finding().faults().isEmpty();
        locate = EditorIcon.LOCATE.on(onBoard("editor.level.locate", "F7", editor::goToFault, faulty));
        PackCommands pack = new PackCommands(draftEditor, bench.notices());
        BooleanSupplier isPack = () -> bench.document().isPack();
        makePack = editing("editor.pack.make", "menu shift P", pack::makePack, () -> !isPack.getAsBoolean());
        addLevel = EditorIcon.ADD.on(editing("editor.pack.add", "menu I", pack::add));
        addFile = editing(
                        "editor.pack.addFile",
                        "menu shift I",
                        () -> fileCommands.pick().ifPresent(pack::add))
                .glyph(Glyph.OPEN);
        duplicate = editing("editor.pack.duplicate", "menu D", pack::duplicate).glyph(Glyph.COPY);
        rename = editing("editor.pack.rename", "F2", editor::editSettings);
        remove = EditorIcon.REMOVE.on(editing(
                "editor.pack.remove",
                "menu shift DELETE",
                pack::remove,
                () -> bench.document().size() > 1));
        earlier = EditorIcon.EARLIER.on(
                editing("editor.pack.earlier", "menu shift PAGE_UP", () -> pack.move(-1), () -> pack.hasNeighbour(-1)));
        later = EditorIcon.LATER.on(
                editing("editor.pack.later", "menu shift PAGE_DOWN", () -> pack.move(1), () -> pack.hasNeighbour(1)));
        previous = editing(
                "editor.pack.previous",
                "menu PAGE_UP",
                () -> draftEditor.turnTo(draftEditor.current() - 1),
                () -> pack.hasNeighbour(-1));
        next = editing(
                "editor.pack.next",
                "menu PAGE_DOWN",
                () -> draftEditor.turnTo(draftEditor.current() + 1),
                () -> pack.hasNeighbour(1));
        playFromHere = editing("editor.pack.play", "menu F5", editor::playFromHere, isPack)
                .glyph(Glyph.PLAY);

        keys = new Command(say("editor.help.keys"), editor::showKeys).shortcut("F1");
    }

    /** Brings every command's state into line with the editor's. */
    void update() {
        updates.forEach(Runnable::run);
    }

    private static String key(Tool tool) {
        return switch (tool) {
            case PENCIL -> "editor.tools.pencil";
            case LINE -> "editor.tools.line";
            case RECTANGLE -> "editor.tools.rectangle";
            case BLOCK -> "editor.tools.block";
            case FILL -> "editor.tools.fill";
            case ERASER -> "editor.tools.eraser";
            case PICKER -> "editor.tools.picker";
            case SELECT -> "editor.tools.select";
            case LINK -> "editor.tools.link";
        };
    }

    private Command editing(String key, String shortcut, Runnable work) {
        return editing(key, shortcut, work, () -> true);
    }

    /** Returns a command that is not on offer during test play. */
    private Command editing(String key, String shortcut, Runnable work, BooleanSupplier possible) {
        Command command = new Command(say(key), () -> {
                    work.run();
                    update();
                })
                .shortcut(shortcut);
        updates.add(() -> command.setEnabled(!editor.isTesting() && possible.getAsBoolean()));
        return command;
    }

    /** Returns a command after which the keys go to the board. */
    private Command onBoard(String key, String shortcut, Runnable work, BooleanSupplier possible) {
        return editing(
                key,
                shortcut,
                () -> {
                    work.run();
                    editor.focusBoard();
                },
                possible);
    }

    private Command turn(String key, String shortcut, DraftEditor draftEditor, Orientation turn) {
        return onBoard(
                key,
                shortcut,
                () -> draftEditor.turn(turn),
                () -> draftEditor.selection().isPresent());
    }

    private Command ticked(Command command, BooleanSupplier on) {
        command.putValue(Action.SELECTED_KEY, false);
        updates.add(() -> command.putValue(Action.SELECTED_KEY, on.getAsBoolean()));
        return command;
    }
}
