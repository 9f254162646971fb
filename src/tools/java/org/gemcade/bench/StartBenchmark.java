package org.gemcade.bench;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.swing.SwingUtilities;

/**
 * Times a new process until its window is finished: the launcher's, and each baseline's. A window is finished when every
 * pixel inside it is what it settles to, so the board, the side panel, the menu bar and what was stored all count.
 */
public final class StartBenchmark {
    private static final int ROUNDS = 5;
    private static final int APPLICATION_ROUNDS = 31;
    private static final int POLL_MILLIS = 10;
    private static final int SETTLE_MILLIS = 2000;
    private static final int PATIENCE_MILLIS = 10_000;

    /** Watching takes a sixth of a core, which the start could use, so it begins after this much of the best time so far. */
    private static final double UNWATCHED_SHARE = 0.7;

    /** What is inside a centred window of the launcher's size, whatever frame a window manager gives it. */
    private static final Dimension INSIDE = new Dimension(1100, 730);

    /** The data folder for each start of one kind. */
    private interface Home {
        Path prepare() throws IOException;

        default ProcessBuilder give(ProcessBuilder command) throws IOException {
            command.environment().put("GEMCADE_HOME", prepare().toString());
            return command;
        }
    }

    /** A way to start a window, and the pixels that it settles to. */
    private record Start(String name, Home data, ProcessBuilder command, Picture finished) {}

    /** The pixels of a window, and those of a line down its middle, which are cheap enough to poll. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared as a whole.
    private record Picture(int[] all, int[] line) {}

    private final Robot robot = new Robot();
    private final Rectangle window = new Rectangle(INSIDE);
    private final Rectangle line;
    private final int[] desktop;

    private StartBenchmark() throws AWTException {
        Point centre = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
        window.setLocation(centre.x - INSIDE.width / 2, centre.y - INSIDE.height / 2);
        line = new Rectangle(centre.x, window.y, 1, window.height);
        desktop = KeyBenchmark.pixels(robot, line);
    }

    /**
     * Times the application in a folder, by default as last built, through its own launcher. The baseline is a bare frame
     * on the JDK that the application was linked from, as that comes: with its default class archive and no options.
     */
    public static void main(String[] args) throws Exception {
        Path image = Path.of(args.length == 0 ? "target/app/Gemcade" : args[0]);
        Path release = image.resolve("lib/runtime/release");
        String version = System.getProperty("java.version");
        if (!Files.exists(release) || !Files.readString(release).contains('"' + version + '"')) {
            throw new IllegalArgumentException("Build it with this JDK first: mvn -q -Papp -Dquick package");
        }
        System.out.printf("Java %s, %d cores%n", version, Runtime.getRuntime().availableProcessors());
        Path work = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "start");
        Home empty = () -> Files.createTempDirectory(work, "first-start");
        Home used = returningUser(work);

        StartBenchmark benchmark = new StartBenchmark();
        String launcher = image.resolve("bin/Gemcade").toString();
        List<Start> starts = List.of(
                benchmark.rehearse("bare JFrame", empty, "-cp", baselineClasses(), StartBaseline.Bare.class.getName()),
                benchmark.rehearse("application, first start", empty, new ProcessBuilder(launcher)),
                benchmark.rehearse("application, returning user", used, new ProcessBuilder(launcher)),
                benchmark.rehearse(
                        "the same, with the board's art to draw",
                        withoutArt(returningUser(work)),
                        new ProcessBuilder(launcher)));
        benchmark.compare(starts, APPLICATION_ROUNDS, work);
    }

    static void run(Path jar) throws Exception {
        String classes = baselineClasses();
        String withLibraries = classes + File.pathSeparator + jar;
        Path work = Files.createTempDirectory(jar.toAbsolutePath().getParent(), "start");
        Home empty = () -> Files.createTempDirectory(work, "first-start");
        Home used = returningUser(work);
        Path archive = work.resolve("classes.jsa");
        String archived = "-XX:SharedArchiveFile=" + archive;

        StartBenchmark benchmark = new StartBenchmark();
        benchmark.rehearse(
                "archiving", used, "-XX:ArchiveClassesAtExit=" + archive, "-Xlog:disable", "-jar", jar.toString());
        List<Start> starts = List.of(
                benchmark.rehearse("bare JFrame", empty, "-cp", classes, StartBaseline.Bare.class.getName()),
                benchmark.rehearse(
                        "FlatLaf, a menu and five controls",
                        empty,
                        "-cp",
                        withLibraries,
                        StartBaseline.Controls.class.getName()),
                benchmark.rehearse(
                        "the same and one SVG", empty, "-cp", withLibraries, StartBaseline.Art.class.getName()),
                benchmark.rehearse("first start", empty, "-jar", jar.toString()),
                benchmark.rehearse("returning user", used, "-jar", jar.toString()),
                benchmark.rehearse(
                        "returning user, with a class archive", used, "-Xshare:on", archived, "-jar", jar.toString()),
                benchmark.rehearse(
                        "the same without the C2 compiler",
                        used,
                        "-XX:TieredStopAtLevel=1",
                        archived,
                        "-jar",
                        jar.toString()));
        benchmark.compare(starts, ROUNDS, work);
        Files.delete(archive);
    }

    private static Home returningUser(Path work) throws Exception {
        Path folder = Files.createTempDirectory(work, "returning-user");
        SwingUtilities.invokeAndWait(() -> ReturningUser.fill(folder));
        return () -> folder;
    }

    /** As after an update: only the icons and the first level's art come with the application. */
    private static Home withoutArt(Home data) {
        return () -> {
            Path folder = data.prepare();
            Files.deleteIfExists(folder.resolve("art.cache"));
            return folder;
        };
    }

    private static String baselineClasses() throws URISyntaxException {
        return Path.of(StartBaseline.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
    }

    /** Times the starts in turn, and prints each median and its ratio to the first. */
    private void compare(List<Start> starts, int rounds, Path work) throws IOException, InterruptedException {
        double[][] millis = new double[starts.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int row = 0; row < starts.size(); row++) {
                double best = Arrays.stream(millis[row], 0, round)
                        .filter(Double::isFinite)
                        .min()
                        .orElse(0);
                millis[row][round] = time(starts.get(row), (long) (best * UNWATCHED_SHARE), work);
            }
        }
        for (int row = 0; row < starts.size(); row++) {
            double median = Stopwatch.percentile(millis[row], 50);
            System.out.printf(
                    "  %s: %.0f ms, ratio %.2f%n",
                    starts.get(row).name(), median, median / Stopwatch.percentile(millis[0], 50));
        }
    }

    private Start rehearse(String name, Home data, String... arguments) throws IOException, InterruptedException {
        ProcessBuilder command =
                new ProcessBuilder(ProcessHandle.current().info().command().orElseThrow());
        command.command().addAll(List.of(arguments));
        return rehearse(name, data, command);
    }

    /** Starts a program once, to learn what its finished window looks like. */
    private Start rehearse(String name, Home data, ProcessBuilder command) throws IOException, InterruptedException {
        Process process = data.give(command.inheritIO()).start();
        try {
            KeyBenchmark.await(Stopwatch.start(), () -> !shows(line, desktop), POLL_MILLIS);
            int[] seen = KeyBenchmark.pixels(robot, window);
            Thread.sleep(SETTLE_MILLIS);
            while (!shows(window, seen)) {
                seen = KeyBenchmark.pixels(robot, window);
                Thread.sleep(SETTLE_MILLIS);
            }
            return new Start(name, data, command, new Picture(seen, KeyBenchmark.pixels(robot, line)));
        } finally {
            end(process);
        }
    }

    /** Returns infinity, which a median bears, for a start that never settles to the same pixels. It keeps a picture of that. */
    private double time(Start start, long unwatchedMillis, Path pictures) throws IOException, InterruptedException {
        ProcessBuilder command = start.data().give(start.command());
        Stopwatch watch = Stopwatch.start();
        Process process = command.start();
        try {
            Thread.sleep(unwatchedMillis);
            while (watch.wallMillis() < PATIENCE_MILLIS) {
                if (shows(line, start.finished().line())) {
                    // Read before the whole window is, which takes a while to compare.
                    double millis = watch.wallMillis();
                    if (shows(window, start.finished().all())) {
                        return millis;
                    }
                }
                Thread.sleep(POLL_MILLIS);
            }
            Path picture = Files.createTempFile(pictures, "unfinished", ".png");
            ImageIO.write(robot.createScreenCapture(window), "png", picture.toFile());
            System.out.printf("  %s: one start never looked like the first; see %s%n", start.name(), picture);
            return Double.POSITIVE_INFINITY;
        } finally {
            end(process);
        }
    }

    private void end(Process process) throws InterruptedException {
        process.destroy();
        process.waitFor();
        KeyBenchmark.await(Stopwatch.start(), () -> shows(line, desktop), POLL_MILLIS);
    }

    private boolean shows(Rectangle area, int[] pixels) {
        return Arrays.equals(KeyBenchmark.pixels(robot, area), pixels);
    }
}
