package org.gemcade.app.editor;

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
        startNew =
                EditorIcon.NEW.on(editing("&New level", "menu N", () -> fileCommands.startNew(DocumentFile.blank())));
        newPack = editing("New &pack", "menu shift N", () -> fileCommands.startNew(DocumentFile.blankPack()));
        open = editing("&Open…", "menu O", fileCommands::open).glyph(Glyph.OPEN);
        openFolder = editing("Open &folder…", "menu shift O", fileCommands::openFolder);
        save = editing("&Save", "menu S", fileCommands::save).glyph(Glyph.SAVE);
        saveAs = editing("Save &as…", "menu shift S", fileCommands::saveAs);
        export = EditorIcon.EXPORT.on(editing("&Export as a zip…", "menu E", fileCommands::export));
        close = new Command("&Close", editor::close).shortcut("menu W");

        undo = EditorIcon.UNDO.on(editing("&Undo", "menu Z", draftEditor::undo, draftEditor::canUndo));
        redo = EditorIcon.REDO.on(editing("&Redo", "menu Y", draftEditor::redo, draftEditor::canRedo));
        cut = onBoard(
                "Cu&t",
                "menu X",
                clipboardCommands::cut,
                () -> draftEditor.selection().isPresent());
        copy = editing("&Copy", "menu C", clipboardCommands::copy);
        BooleanSupplier playable = () -> bench.finding().state() != Finding.State.UNFINISHED;
        copyShortText = editing(
                "Copy as a &short text",
                "menu shift C",
                () -> clipboardCommands.copyShortText(bench.par(draftEditor.draft())),
                playable);
        paste = onBoard("&Paste", "menu V", clipboardCommands::paste, () -> true);
        erase = onBoard("&Erase", "DELETE", draftEditor::erase, () -> true);
        selectAll = onBoard("Select &all", "menu A", draftEditor::selectAll, () -> true);
        turns = List.of(
                EditorIcon.TURN_LEFT.on(turn("Turn &left", "menu shift T", draftEditor, Orientation.TURNED_LEFT)),
                EditorIcon.TURN_RIGHT.on(turn("Turn r&ight", "menu T", draftEditor, Orientation.TURNED_RIGHT)),
                EditorIcon.FLIP_LEFT_RIGHT.on(
                        turn("&Flip left and right", "menu F", draftEditor, Orientation.flipped(true, false))),
                EditorIcon.FLIP_TOP_BOTTOM.on(
                        turn("Flip top and &bottom", "menu shift F", draftEditor, Orientation.flipped(false, true))));

        for (Tool tool : Tool.values()) {
            Command take = onBoard(name(tool), "menu " + (tools.size() + 1), () -> toolChoice.take(tool), () -> true);
            tools.add(EditorIcon.on(ticked(take, () -> toolChoice.tool() == tool), tool));
        }
        Runnable flipLeftRight = () -> toolChoice.take(
                new Mirror(!toolChoice.mirror().leftRight(), toolChoice.mirror().topBottom()));
        Runnable flipTopBottom = () -> toolChoice.take(
                new Mirror(toolChoice.mirror().leftRight(), !toolChoice.mirror().topBottom()));
        mirrorLeftRight = EditorIcon.MIRROR_LEFT_RIGHT.on(editing("&Mirror left and right", "menu M", flipLeftRight));
        mirrorTopBottom =
                EditorIcon.MIRROR_TOP_BOTTOM.on(editing("Mirror &top and bottom", "menu shift M", flipTopBottom));
        ticked(mirrorLeftRight, () -> toolChoice.mirror().leftRight());
        ticked(mirrorTopBottom, () -> toolChoice.mirror().topBottom());

        zoomIn = EditorIcon.ZOOM_IN.on(editing("Zoom &in", "menu EQUALS", () -> canvas.zoom(true)));
        zoomOut = EditorIcon.ZOOM_OUT.on(editing("Zoom &out", "menu MINUS", () -> canvas.zoom(false)));
        fit = EditorIcon.FIT.on(editing("&Fit to the window", "menu 0", canvas::fit));

        settings = editing("Title and &settings", "menu L", editor::editSettings);
        resize = editing("Resi&ze…", "menu R", editor::askForSize);
        test = new Command("&Test play", () -> editor.toggleTest(1))
                .shortcut("F5")
                .glyph(Glyph.PLAY);
        testForTwo = editing("Test for t&wo players", "shift F5", () -> editor.toggleTest(2));
        back = EditorIcon.BACK.on(new Command("Back to the editor", editor::stopTest).shortcut("F5"));
        BooleanSupplier won = () -> bench.finding().win().isPresent();
        route = EditorIcon.ROUTE.on(editing(
                "Show the &route",
                "F4",
                () -> canvas.setRouteShown(!canvas.isRouteShown()),
                () -> bench.finding().hasRoute()));
        ticked(route, canvas::isRouteShown);
        watch = EditorIcon.WATCH.on(editing("Watch the w&in", "F6", editor::watchWin, won));
        BooleanSupplier faulty = () -> !bench.finding().faults().isEmpty();
        locate = EditorIcon.LOCATE.on(onBoard("Go to the next &fault", "F7", editor::goToFault, faulty));
        PackCommands pack = new PackCommands(draftEditor, bench.notices());
        BooleanSupplier isPack = () -> bench.document().isPack();
        makePack = editing("&Make a pack of this level", "menu shift P", pack::makePack, () -> !isPack.getAsBoolean());
        addLevel = EditorIcon.ADD.on(editing("&Add a level", "menu I", pack::add));
        addFile = editing(
                        "Add from a &file…",
                        "menu shift I",
                        () -> fileCommands.pick().ifPresent(pack::add))
                .glyph(Glyph.OPEN);
        duplicate = editing("&Duplicate the level", "menu D", pack::duplicate).glyph(Glyph.COPY);
        rename = editing("Re&name the level", "F2", editor::editSettings);
        remove = EditorIcon.REMOVE.on(editing(
                "&Remove the level",
                "menu shift DELETE",
                pack::remove,
                () -> bench.document().size() > 1));
        earlier = EditorIcon.EARLIER.on(
                editing("Move it &earlier", "menu shift PAGE_UP", () -> pack.move(-1), () -> pack.hasNeighbour(-1)));
        later = EditorIcon.LATER.on(
                editing("Move it &later", "menu shift PAGE_DOWN", () -> pack.move(1), () -> pack.hasNeighbour(1)));
        previous = editing(
                "Pre&vious level",
                "menu PAGE_UP",
                () -> draftEditor.turnTo(draftEditor.current() - 1),
                () -> pack.hasNeighbour(-1));
        next = editing(
                "Ne&xt level",
                "menu PAGE_DOWN",
                () -> draftEditor.turnTo(draftEditor.current() + 1),
                () -> pack.hasNeighbour(1));
        playFromHere = editing("&Play from here", "menu F5", editor::playFromHere, isPack)
                .glyph(Glyph.PLAY);

        keys = new Command("&Keys and mouse", editor::showKeys).shortcut("F1");
    }

    /** Brings every command's state into line with the editor's. */
    void update() {
        updates.forEach(Runnable::run);
    }

    private static String name(Tool tool) {
        return switch (tool) {
            case PENCIL -> "&Pencil";
            case LINE -> "&Line";
            case RECTANGLE -> "&Rectangle";
            case BLOCK -> "Solid rect&angle";
            case FILL -> "&Fill";
            case ERASER -> "&Eraser";
            case PICKER -> "Pic&ker";
            case SELECT -> "&Select";
            case LINK -> "L&ink";
        };
    }

    private Command editing(String name, String shortcut, Runnable work) {
        return editing(name, shortcut, work, () -> true);
    }

    /** Returns a command that is not on offer during test play. */
    private Command editing(String name, String shortcut, Runnable work, BooleanSupplier possible) {
        Command command = new Command(name, () -> {
                    work.run();
                    update();
                })
                .shortcut(shortcut);
        updates.add(() -> command.setEnabled(!editor.isTesting() && possible.getAsBoolean()));
        return command;
    }

    /** Returns a command after which the keys go to the board. */
    private Command onBoard(String name, String shortcut, Runnable work, BooleanSupplier possible) {
        return editing(
                name,
                shortcut,
                () -> {
                    work.run();
                    editor.focusBoard();
                },
                possible);
    }

    private Command turn(String name, String shortcut, DraftEditor draftEditor, Orientation turn) {
        return onBoard(
                name,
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
