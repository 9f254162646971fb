package org.gemcade.app.cli;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** What the commands under {@code gemcade} share. Picocli fills in their fields. */
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    @Nullable
    Cli parent;

    /** Does the work and returns the exit status. An exception's message is shown as bad input. */
    abstract int run(Terminal terminal) throws IOException;

    @Override
    public final Integer call() throws IOException {
        return run(Objects.requireNonNull(parent).terminal());
    }
}
