package org.gemcade.app.editor;

import static org.gemcade.app.text.Wording.say;

import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.text.Wording;
import org.gemcade.app.ui.NoticeBar;
import org.gemcade.engine.FormatException;
import org.gemcade.games.gems.level.Level;

/** Cut, copy and paste. The clipboard holds plain level text, so a text editor or a chat can be at the other end. */
record ClipboardCommands(DraftEditor draftEditor, NoticeBar notices, Supplier<Clipboard> clipboard) {
    /** Erases only what is safely on the clipboard. */
    void cut() {
        if (copy()) {
            draftEditor.erase();
        }
    }

    boolean copy() {
        boolean copied = put(draftEditor.copy());
        if (copied && draftEditor.selection().isEmpty()) {
            notices.inform(say("editor.copy.level"));
        }
        return copied;
    }

    /** Copies a playable level as one word, with its pack's author. */
    void copyShortText(Optional<Duration> par) {
        Document.Entry entry = draftEditor.document().entries().get(draftEditor.current());
        Level level = entry.draft().toLevel().withTitle(entry.name());
        Level credited = level.author().isEmpty()
                ? level.withAuthor(draftEditor.document().about().author())
                : level;
        if (put(par.map(credited::withPar).orElse(credited).toShortText())) {
            notices.inform(say("editor.copy.short"));
        }
    }

    private boolean put(String text) {
        try {
            clipboard.get().setContents(new StringSelection(text), null);
        } catch (IllegalStateException busy) {
            notices.fail(say("editor.copy.busy"));
            return false;
        }
        return true;
    }

    void paste() {
        try {
            draftEditor.paste((String) clipboard.get().getData(DataFlavor.stringFlavor));
        } catch (UnsupportedFlavorException e) {
            notices.fail(say("editor.paste.noText"));
        } catch (FormatException e) {
            notices.fail(say("editor.paste.noLevel", Wording.reason(e)));
        } catch (IOException | IllegalStateException e) {
            notices.fail(say("editor.paste.unreadable", Wording.reason(e)));
        }
    }
}
