package org.gemcade.app.editor.panel;

import java.util.Locale;
import javax.swing.Action;
import javax.swing.Icon;
import org.gemcade.app.editor.tool.Tool;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.SvgIcon;
import org.gemcade.engine.draw.Sprite;

/** The editor's own line icons. Each is an SVG file beside this class, and takes the colour of the text. */
public enum EditorIcon {
    NEW,
    UNDO,
    REDO,
    MIRROR_LEFT_RIGHT,
    MIRROR_TOP_BOTTOM,
    ZOOM_IN,
    ZOOM_OUT,
    FIT,
    ROUTE,
    WATCH,
    LOCATE,
    BACK,
    TURN_LEFT,
    TURN_RIGHT,
    FLIP_LEFT_RIGHT,
    FLIP_TOP_BOTTOM,
    ADD,
    REMOVE,
    EARLIER,
    LATER,
    EXPORT;

    private static final int SIZE = 16;
    private static final int TOOL_SIZE = 20;

    /** Gives a command this icon, and returns it. */
    public Command on(Command command) {
        command.putValue(Action.LARGE_ICON_KEY, icon(this, SIZE));
        return command;
    }

    /** Gives a command a tool's icon, and returns it. */
    public static Command on(Command command, Tool tool) {
        command.putValue(Action.LARGE_ICON_KEY, icon(tool, TOOL_SIZE));
        return command;
    }

    /** Returns the icon that is named after a constant. */
    static Icon icon(Enum<?> constant, int size) {
        String file = constant.name().toLowerCase(Locale.ROOT).replace('_', '-') + ".svg";
        return SvgIcon.of(Sprite.resource(EditorIcon.class, file), size);
    }
}
