package org.gemcade.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.launcher.LaunchTarget;
import org.gemcade.app.launcher.LauncherWindow;
import org.gemcade.app.launcher.Version;
import org.gemcade.app.server.BotsCommand;
import org.gemcade.app.server.ServerCommand;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.Games;
import org.gemcade.games.gems.GemGame;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code gemcade} command. A subcommand reports bad input by throwing an exception whose message is fit to show. */
@Command(
        name = "gemcade",
        description = "Opens the launcher, or runs a command.",
        customSynopsis = {"gemcade [FILE]", "       gemcade COMMAND [--help] ..."},
        footer = "%nExit status: 0 fine, 1 the answer is no, 2 bad input or usage.",
        subcommands = {
            PlayCommand.class,
            FormatCommand.class,
            CheckCommand.class,
            ImportCommand.class,
            GenerateCommand.class,
            SolveCommand.class,
            VerifyCommand.class,
            EditCommand.class,
            ScoresCommand.class,
            ConnectFourCommand.class,
            ServerCommand.class,
            BotsCommand.class,
        })
public final class Cli implements Callable<Integer> {
    /** What the menu entry passes, with or without a file. No terminal shows that program's errors. */
    public static final String FROM_DESKTOP = "--from-desktop";

    private final Terminal terminal;

    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "A level, a pack, a replay, or a file that import reads.")
    @Nullable
    Path file;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Prints this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Prints the version.")
    boolean version;

    @Option(names = FROM_DESKTOP, hidden = true)
    boolean fromDesktop;

    private Cli(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Runs a command line and returns its exit status. */
    public static int run(Terminal terminal, String... args) {
        CommandLine line = new CommandLine(new Cli(terminal))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Path.class, Cli::path)
                .registerConverter(Long.class, Cli::number)
                .registerConverter(long.class, Cli::number)
                .setParameterExceptionHandler((fault, all) -> misused(terminal, fault))
                .setExecutionExceptionHandler((fault, command, parsed) -> terminal.refuse(fault));
        line.getCommandSpec().version(Version.line());
        int status = line.execute(args);
        if (terminal.out().checkError()) {
            terminal.complain("the output could not be written");
            return Terminal.BAD_INPUT;
        }
        return status;
    }

    Terminal terminal() {
        return terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (file != null && Files.notExists(file) && !playHint(file.toString()).isEmpty()) {
            throw new IOException(
                    "there is no file called " + Plain.quote(file.toString()) + playHint(file.toString()));
        }
        LauncherWindow.open(target());
        return Terminal.FINE;
    }

    private LaunchTarget target() throws IOException {
        try {
            return file == null ? LaunchTarget.continuing(new GemGame()) : LaunchTarget.read(file, Catalog.standard());
        } catch (IOException e) {
            if (fromDesktop) {
                return LaunchTarget.failed(e);
            }
            throw e;
        }
    }

    private static int misused(Terminal terminal, ParameterException fault) {
        CommandLine command = fault.getCommandLine();
        String cause = String.valueOf(fault.getMessage());
        if (command.getCommand() instanceof Cli cli && cli.file != null && Files.notExists(cli.file)) {
            cause = "there is no command called " + Plain.quote(cli.file.toString()) + playHint(cli.file.toString());
        } else if (fault instanceof UnmatchedArgumentException) {
            cause += command.getCommand() instanceof PlayCommand
                    ? "; a game's options are written NAME=VALUE"
                    : playHint(command.getCommandName());
        }
        terminal.complain(cause + " (see '" + command.getCommandSpec().qualifiedName() + " --help')");
        return Terminal.BAD_INPUT;
    }

    private static String playHint(String word) {
        return Games.all().stream().anyMatch(game -> game.id().equals(word))
                ? "; for the game in a window, write 'play " + word + "'"
                : "";
    }

    private static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new TypeConversionException(
                    Plain.quote(name) + " is no file name on this system, or needs a UTF-8 locale");
        }
    }

    private static long number(String text) {
        return Plain.number(text)
                .orElseThrow(() ->
                        new TypeConversionException(Plain.quote(text) + " is not a whole number of at most 18 digits"));
    }
}
