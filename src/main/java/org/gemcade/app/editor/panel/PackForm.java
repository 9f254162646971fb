package org.gemcade.app.editor.panel;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.engine.FormatException;
import org.gemcade.games.gems.pack.PackIndex;

/** A pack's title and author, and the world of the level that is being edited. */
public final class PackForm extends LiveForm {
    public PackForm(DraftEditor draftEditor) {
        super(draftEditor, "Pack");
        row(
                "Name",
                "The pack's title, shown on every start screen",
                () -> about().title(),
                (pack, typed) -> pack.with(new PackIndex(clean(typed), about().author(), about().notes(), List.of())));
        row(
                "By",
                "The author of the levels that name none",
                () -> about().author(),
                (pack, typed) -> pack.with(new PackIndex(about().title(), clean(typed), about().notes(), List.of())));
        row(
                        "World",
                        "The part of the map that begins with this level",
                        () -> draftEditor
                                .document()
                                .entries()
                                .get(draftEditor.current())
                                .world(),
                        (pack, typed) -> pack.withWorld(draftEditor.current(), clean(typed)))
                .putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "None");
        finish();
    }

    private PackIndex about() {
        return draftEditor.document().about();
    }

    private static String clean(String typed) {
        return PackIndex.NAME
                .clean(typed)
                .orElseThrow(() -> new FormatException(PackIndex.NAME.refusal("name", typed)));
    }
}
