package org.gemcade.tools;

import java.util.Arrays;
import java.util.List;
import org.gemcade.bench.ChaserBenchmark;
import org.gemcade.bench.GeneratorBenchmark;
import org.gemcade.bench.SokobanBenchmark;
import org.gemcade.bench.SolverBenchmark;
import org.gemcade.bench.StartBenchmark;
import org.gemcade.bench.Suite;
import org.gemcade.games.connect4.solver.Benchmark;
import org.gemcade.games.connect4.solver.BookMaker;
import org.gemcade.games.connect4.solver.Trial;
import org.gemcade.games.connect4.solver.Tuner;
import org.gemcade.games.match3.rules.DealBenchmark;
import org.gemcade.online.server.NodesBenchmark;
import org.gemcade.online.server.ServerBenchmark;

/** Runs a benchmark or tool by its name: {@code mvn -q -Ptools -Drun="NAME ARGUMENTS"}. */
public final class Tools {
    private static final int BAD_USAGE = 2;

    private interface Main {
        void run(String[] args) throws Exception;
    }

    private record Tool(String name, String arguments, String job, Main main) {}

    private static final List<Tool> ALL = List.of(
            new Tool("suite", "[PART...]", "measures what a panel costs its host", Suite::main),
            new Tool(
                    "app-start",
                    "[FOLDER]",
                    "times the start of the application with its own Java",
                    StartBenchmark::main),
            new Tool("generator", "[SEEDS [WIDTH HEIGHT]]", "times the gem game's generator", GeneratorBenchmark::main),
            new Tool("solver", "", "times the gem game's solver", SolverBenchmark::main),
            new Tool("sokoban", "FILE", "solves and times a file of Sokoban puzzles", SokobanBenchmark::main),
            new Tool("chasers", "", "times the gem game's chasing monsters", ChaserBenchmark::main),
            new Tool(
                    "contact-sheet", "FILE [THEME [FOLDER]]", "draws all of the gem game's levels", ContactSheet::main),
            new Tool("pictures", "", "redraws the manual's pictures; needs ffmpeg", ManualPictures::main),
            new Tool("deal", "", "times match-3's dealing", DealBenchmark::main),
            new Tool("connect4-solver", "SET [LINES] [compare]", "solves and times positions", Benchmark::main),
            new Tool("connect4-tuner", "SET SET NODES [plain]", "tunes move order; NODES in millions", Tuner::main),
            new Tool("connect4-trial", "GAMES first|second", "plays the perfect player against others", Trial::main),
            new Tool("connect4-book", "FILE", "writes the opening book", BookMaker::main),
            new Tool("server", "[RACERS...]", "loads the server and a bare relay", ServerBenchmark::main),
            new Tool("nodes", "", "loads one node, and two that relay through Valkey", NodesBenchmark::main));

    private Tools() {}

    /** Takes a tool's name and its arguments. With no name, lists the tools. */
    public static void main(String[] args) throws Exception {
        if (args.length == 0) {
            System.out.println("mvn -q -Ptools -Drun=\"NAME ARGUMENTS\"");
            ALL.forEach(tool -> System.out.printf("  %-16s %-23s %s%n", tool.name(), tool.arguments(), tool.job()));
            return;
        }
        try {
            named(args[0]).main().run(Arrays.copyOfRange(args, 1, args.length));
        } catch (IllegalArgumentException badUsage) {
            System.err.println(args[0] + ": " + badUsage.getMessage());
            System.exit(BAD_USAGE);
        }
    }

    private static Tool named(String name) {
        return ALL.stream()
                .filter(tool -> tool.name().equals(name))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(
                        "The tools are " + ALL.stream().map(Tool::name).toList()));
    }
}
