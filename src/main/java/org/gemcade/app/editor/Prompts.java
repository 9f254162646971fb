package org.gemcade.app.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** What the editor has to ask of the user. */
interface Prompts {
    /** Returns the index of the answer. The first is the default; the last is what closing the question means. */
    int ask(String question, String... answers);

    Optional<Path> fileToOpen(Optional<Path> near);

    Optional<Path> folderToOpen(Optional<Path> near);

    Optional<Path> fileToSave(String title, Optional<Path> near, String suggestedName);

    /** Asks for a folder or a zip. */
    Optional<Path> packToSave(Optional<Path> near, String suggestedName);

    /**
     * Waits for something, without letting the user edit meanwhile.
     *
     * @param skip the words for going on without it
     * @return false if the user cancelled
     */
    boolean await(CompletableFuture<?> event, String message, String skip);
}
