package org.gemcade.app.editor;

import static org.gemcade.app.text.Wording.say;

import java.util.List;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.FileNames;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.ui.NoticeBar;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.pack.PackIndex;

/** Changes to the list of levels, each one step of the history. Adding to a single level makes a pack of it. */
record PackCommands(DraftEditor draftEditor, NoticeBar notices) {
    /** Adds an empty room in the look of the level before it. */
    void add() {
        add(List.of(Draft.blank().with(LevelSetting.LOOK, draftEditor.draft().get(LevelSetting.LOOK))));
    }

    void duplicate() {
        String name =
                draftEditor.document().entries().get(draftEditor.current()).label();
        add(List.of(draftEditor
                .draft()
                .with(
                        LevelSetting.TITLE,
                        PackIndex.NAME.clean(say("editor.strip.copy", name)).orElse(name))));
    }

    /** Adds all of another file's levels, under the names that they have there. */
    void add(DocumentFile file) {
        notices.note(file.warnings());
        Document other = file.opened();
        add(other.entries().stream()
                .map(entry -> {
                    String name = other.isPack() ? entry.name() : FileNames.bare(file.nameFor(other));
                    boolean hasTitle = !entry.draft().get(LevelSetting.TITLE).isEmpty();
                    return hasTitle
                            ? entry.draft()
                            : entry.draft()
                                    .with(
                                            LevelSetting.TITLE,
                                            PackIndex.NAME.clean(name).orElse(""));
                })
                .toList());
    }

    private void add(List<Draft> drafts) {
        draftEditor.release();
        if (draftEditor.document().size() + drafts.size() > PackIndex.MAX_LEVELS) {
            notices.fail(say("editor.strip.full", PackIndex.MAX_LEVELS));
        } else {
            draftEditor.edit(draftEditor.document().adding(draftEditor.current(), drafts), draftEditor.current() + 1);
        }
    }

    void makePack() {
        draftEditor.edit(draftEditor.document().asPack(), 0);
    }

    void remove() {
        Document rest = draftEditor.document().without(draftEditor.current());
        draftEditor.edit(rest, Math.min(draftEditor.current(), rest.size() - 1));
    }

    /** Tells whether there is a level some places on from the one that is being edited. */
    boolean hasNeighbour(int places) {
        int level = draftEditor.current() + places;
        return level >= 0 && level < draftEditor.document().size();
    }

    void move(int places) {
        int to = draftEditor.current() + places;
        draftEditor.edit(draftEditor.document().moved(draftEditor.current(), to), to);
    }
}
