package org.gemcade.app.editor.draft;

import static org.gemcade.app.text.Wording.say;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.pack.PackIndex;

/**
 * What one editor works on: a single level, or a pack of one or more. Immutable.
 *
 * @param about a pack's title, author and notes, with no entries
 */
public record Document(boolean isPack, PackIndex about, List<Document.Entry> entries) {
    /** No file's name starts so. */
    private static final String NEW = "/";

    /**
     * One level in its world.
     *
     * @param id what it is known by, however it is changed or moved: the name of the file that it was read from, if any
     */
    public record Entry(String id, Draft draft, String world) {
        public static Entry of(Draft draft, String world) {
            return new Entry(NEW + UUID.randomUUID(), draft, world);
        }

        /** Returns its title, or else the name of its file. Files get this, so it is the same in every language. */
        public String name() {
            String title = draft.get(LevelSetting.TITLE);
            return !title.isEmpty() ? title : id.startsWith(NEW) ? "Untitled" : FileNames.bare(id);
        }

        /** Returns its name for people. */
        public String label() {
            return draft.get(LevelSetting.TITLE).isEmpty() && id.startsWith(NEW) ? say("editor.untitled") : name();
        }

        private Entry in(String other) {
            return new Entry(id, draft, other);
        }
    }

    public Document {
        about = about.withEntries(List.of());
        entries = List.copyOf(entries);
    }

    /** Returns a single level. */
    public static Document of(Draft draft) {
        return new Document(false, PackIndex.NONE, List.of(new Entry(NEW, draft, "")));
    }

    /** Returns a pack of levels that have been read. */
    public static Document of(PackIndex index, List<Draft> drafts) {
        List<Entry> entries = new ArrayList<>();
        for (PackIndex.Entry entry : index.entries()) {
            entries.add(new Entry(entry.file(), drafts.get(entries.size()), entry.world()));
        }
        return new Document(true, index, entries);
    }

    public int size() {
        return entries.size();
    }

    public Draft draft(int index) {
        return entries.get(index).draft();
    }

    public List<Draft> drafts() {
        return entries.stream().map(Entry::draft).toList();
    }

    public Document asPack() {
        return new Document(true, about, entries);
    }

    /** Returns this with another title, author and notes. */
    public Document with(PackIndex described) {
        return new Document(isPack, described, entries);
    }

    public Document with(int index, Draft draft) {
        Entry old = entries.get(index);
        return changed(list -> list.set(index, new Entry(old.id(), draft, old.world())));
    }

    /** Returns the pack with more levels after one, in its world. */
    public Document adding(int after, List<Draft> drafts) {
        String world = entries.get(after).world();
        return asPack().changed(list -> list.addAll(
                after + 1, drafts.stream().map(draft -> Entry.of(draft, world)).toList()));
    }

    public Document without(int index) {
        return changed(list -> list.remove(index));
    }

    /** Returns this with a level in another's place, and in that one's world. */
    public Document moved(int from, int to) {
        return changed(list -> list.add(to, list.remove(from).in(entries.get(to).world())));
    }

    /** Returns this with a world that begins at a level and lasts until the next one begins. */
    public Document withWorld(int first, String world) {
        String old = entries.get(first).world();
        return changed(list -> {
            for (int at = first; at < size() && list.get(at).world().equals(old); at++) {
                list.set(at, list.get(at).in(world));
            }
        });
    }

    private Document changed(Consumer<List<Entry>> change) {
        List<Entry> list = new ArrayList<>(entries);
        change.accept(list);
        return new Document(isPack, about, list);
    }
}
