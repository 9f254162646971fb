package org.gemcade.app;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.gemcade.app.cli.Cli;
import org.gemcade.app.cli.Terminal;
import org.gemcade.app.launcher.LaunchTarget;
import org.gemcade.app.launcher.LauncherWindow;
import org.gemcade.games.gems.GemGame;

/** The entry point of the runnable jar. */
public final class Main {
    private Main() {}

    /** Runs a command, or opens the launcher. */
    public static void main(String[] args) {
        boolean plain = args.length == 0 || (args.length == 1 && args[0].equals(Cli.FROM_DESKTOP));
        int status = plain ? launch() : Cli.run(Terminal.system(), args);
        // A window that has opened keeps the program alive.
        if (status != Terminal.FINE) {
            System.exit(status);
        }
    }

    /** With nothing to parse, the parser's start-up time is saved. The level is read while Swing starts. */
    private static int launch() {
        CompletableFuture<LaunchTarget> campaign =
                CompletableFuture.supplyAsync(() -> LaunchTarget.continuing(new GemGame()));
        try {
            LauncherWindow.open(campaign);
            return Terminal.FINE;
        } catch (IOException e) {
            return Terminal.system().refuse(e);
        }
    }
}
