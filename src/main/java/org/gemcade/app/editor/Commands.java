package org.gemcade.app.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.Action;
import org.gemcade.app.editor.canvas.BoardCanvas;
import org.gemcade.app.editor.panel.Symbol;
import org.gemcade.app.editor.tool.Easel;
import org.gemcade.app.editor.tool.Kit;
import org.gemcade.app.editor.tool.Mirror;
import org.gemcade.app.editor.tool.Tool;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;

/** Everything that the user can do in the editor, with its name, icon and shortcut, and when it is on offer. */
final class Commands {
    final Command startNew;
    final Command open;
    final Command save;
    final Command saveAs;
    final Command close;
    final Command undo;
    final Command redo;
    final Command cut;
    final Command copy;
    final Command paste;
    final Command erase;
    final Command selectAll;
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
    final Command keys;

    private final Editor editor;
    private final List<Runnable> updates = new ArrayList<>();

    Commands(Editor editor, Workbench bench, Filing filing, Clipping clipping, BoardCanvas canvas) {
        this.editor = editor;
        Easel easel = bench.easel();
        Kit kit = easel.kit();
        startNew = Symbol.NEW.on(editing("&New", "menu N", filing::startNew));
        open = editing("&Open…", "menu O", filing::open).glyph(Glyph.OPEN);
        save = editing("&Save", "menu S", filing::save).glyph(Glyph.SAVE);
        saveAs = editing("Save &as…", "menu shift S", filing::saveAs);
        close = new Command("&Close", editor::close).shortcut("menu W");

        undo = Symbol.UNDO.on(editing("&Undo", "menu Z", easel::undo, easel::canUndo));
        redo = Symbol.REDO.on(editing("&Redo", "menu Y", easel::redo, easel::canRedo));
        cut = onBoard("Cu&t", "menu X", clipping::cut, () -> easel.selection().isPresent());
        copy = editing("&Copy", "menu C", clipping::copy);
        paste = onBoard("&Paste", "menu V", clipping::paste, () -> true);
        erase = onBoard("&Erase", "DELETE", easel::erase, () -> true);
        selectAll = onBoard("Select &all", "menu A", easel::selectAll, () -> true);

        for (Tool tool : Tool.values()) {
            Command take = onBoard(name(tool), "menu " + (tools.size() + 1), () -> kit.take(tool), () -> true);
            tools.add(Symbol.on(ticked(take, () -> kit.tool() == tool), tool));
        }
        Runnable flipLeftRight = () ->
                kit.take(new Mirror(!kit.mirror().leftRight(), kit.mirror().topBottom()));
        Runnable flipTopBottom = () ->
                kit.take(new Mirror(kit.mirror().leftRight(), !kit.mirror().topBottom()));
        mirrorLeftRight = Symbol.MIRROR_LEFT_RIGHT.on(editing("&Mirror left and right", "menu M", flipLeftRight));
        mirrorTopBottom = Symbol.MIRROR_TOP_BOTTOM.on(editing("Mirror &top and bottom", "menu shift M", flipTopBottom));
        ticked(mirrorLeftRight, () -> kit.mirror().leftRight());
        ticked(mirrorTopBottom, () -> kit.mirror().topBottom());

        zoomIn = Symbol.ZOOM_IN.on(editing("Zoom &in", "menu EQUALS", () -> canvas.zoom(true)));
        zoomOut = Symbol.ZOOM_OUT.on(editing("Zoom &out", "menu MINUS", () -> canvas.zoom(false)));
        fit = Symbol.FIT.on(editing("&Fit to the window", "menu 0", canvas::fit));

        settings = editing("Title and &settings", "menu L", editor::editSettings);
        resize = editing("Resi&ze…", "menu R", editor::askForSize);
        test = new Command("&Test play", () -> editor.toggleTest(1))
                .shortcut("F5")
                .glyph(Glyph.PLAY);
        testForTwo = editing("Test for t&wo players", "shift F5", () -> editor.toggleTest(2));
        back = Symbol.BACK.on(new Command("Back to the editor", editor::stopTest).shortcut("F5"));
        BooleanSupplier won = () -> bench.finding().win().isPresent();
        route = Symbol.ROUTE.on(
                editing("Show the &route", "F4", () -> canvas.setRouteShown(!canvas.isRouteShown()), won));
        ticked(route, canvas::isRouteShown);
        watch = Symbol.WATCH.on(editing("Watch the sol&ver win", "F6", editor::watchWin, won));
        BooleanSupplier faulty = () -> !bench.finding().faults().isEmpty();
        locate = Symbol.LOCATE.on(onBoard("Go to the next &fault", "F7", editor::goToFault, faulty));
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

    private Command ticked(Command command, BooleanSupplier on) {
        command.putValue(Action.SELECTED_KEY, false);
        updates.add(() -> command.putValue(Action.SELECTED_KEY, on.getAsBoolean()));
        return command;
    }
}
