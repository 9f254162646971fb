package org.gemcade.app.editor.panel;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.pack.PackIndex;

/** A pack's title and author, and the world of the level that is being edited. */
public final class PackForm extends LiveForm {
    public PackForm(DraftEditor draftEditor) {
        super(draftEditor, say("editor.form.pack"));
        row(
                say("editor.form.name"),
                say("editor.form.name.help"),
                () -> about().title(),
                (pack, typed) -> pack.with(
                        new PackIndex(clean("editor.form.name", typed), about().author(), about().notes(), List.of())));
        row(
                say("editor.form.by"),
                say("editor.form.by.help"),
                () -> about().author(),
                (pack, typed) -> pack.with(
                        new PackIndex(about().title(), clean("editor.form.by", typed), about().notes(), List.of())));
        row(
                        say("editor.form.world"),
                        say("editor.form.world.help"),
                        () -> draftEditor
                                .document()
                                .entries()
                                .get(draftEditor.current())
                                .world(),
                        (pack, typed) -> pack.withWorld(draftEditor.current(), clean("editor.form.world", typed)))
                .putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, say("editor.form.world.none"));
        finish();
    }

    private PackIndex about() {
        return draftEditor.document().about();
    }

    private static String clean(String labelKey, String typed) {
        return PackIndex.NAME
                .clean(typed)
                .orElseThrow(() -> new FormatException(PackIndex.NAME.refusal(Text.literal(say(labelKey)), typed)));
    }
}
