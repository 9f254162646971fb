package org.gemcade.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.gemcade.engine.Ticks;
import org.gemcade.testing.EventThread;

/**
 * Compares playing each game in a full-HD window with plain ways to animate one, and with a game engine.
 *
 * <p>Once the JIT compiler is quiet, each scene gets five readings of 3 s. A frame runs from the tick until the X
 * server has drawn it, and its garbage is what Swing's thread allocates meanwhile. Random keys play every scene but the
 * first. The baseline of fifty rectangles shows what Swing itself costs for as many moving things. The engine needs
 * Java 21.
 */
final class PlayBenchmark {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;

    private static final int ROUNDS = 5;
    private static final int SECONDS = 3;
    private static final int ENGINE_WARM_UP_SECONDS = 20;

    private final int width;
    private final int height;

    private PlayBenchmark(int scale) {
        width = WIDTH / scale;
        height = HEIGHT / scale;
    }

    /** Measures every scene at the display's scale, or only those whose names are given. */
    public static void main(String... names) throws Exception {
        PlayBenchmark benchmark = new PlayBenchmark(Integer.getInteger("sun.java2d.uiScale", 1));
        benchmark.measure(Scene.all().stream()
                .filter(scene -> names.length == 0 || List.of(names).contains(scene.name()))
                .toList());
        BenchWindow.clear();
    }

    /** A JVM has one scale for life, so this takes another. The window has as many device pixels. */
    static void runDoubled() throws Exception {
        if (java("-Dsun.java2d.uiScale=2", PlayBenchmark.class.getName())
                        .inheritIO()
                        .start()
                        .waitFor()
                != 0) {
            throw new AssertionError("The benchmark at double scale failed");
        }
    }

    private void measure(List<Scene> scenes) throws Exception {
        List<Watch.Reading> sprites =
                animate(Baseline.cachedSprites(Scene.patrollers().game(), width, height));
        print("all cached sprites", sprites);
        List<Watch.Reading> blits = animate(Baseline.blit(width, height));
        print("whole-window blit", blits);
        print("fifty rectangles", animate(Baseline.rectangles(width, height)));
        OptionalDouble engine = engineCpu();
        for (Scene scene : scenes) {
            BenchWindow.play(scene, width, height);
            List<Watch.Reading> played = read();
            print(scene.name(), played);
            System.out.printf(
                    "  %18s CPU %.2f of all cached sprites%s; frame %.2f of a blit%n",
                    "",
                    cpu(played) / cpu(sprites),
                    engine.isPresent() ? ", %.2f of LITIENGINE".formatted(cpu(played) / engine.getAsDouble()) : "",
                    frame(played) / frame(blits));
        }
    }

    private List<Watch.Reading> animate(Baseline baseline) throws Exception {
        ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
        BenchWindow.show(baseline, width, height);
        try {
            var unusedFrames = clock.scheduleAtFixedRate(
                    () -> EventThread.run(baseline::frame), 0, 1_000_000 / Ticks.PER_SECOND, TimeUnit.MICROSECONDS);
            return read();
        } finally {
            clock.shutdown();
        }
    }

    private OptionalDouble engineCpu() throws Exception {
        if (Runtime.version().feature() < LitiengineScene.LEAST_JAVA) {
            System.out.println("  LITIENGINE needs Java " + LitiengineScene.LEAST_JAVA);
            return OptionalDouble.empty();
        }
        BenchWindow.clear();
        // It writes its settings and log where it runs.
        Path folder = Files.createTempDirectory(Path.of("target"), "litiengine");
        Path frames = folder.resolve("frames.txt");
        Process engine = java(LitiengineScene.class.getName(), String.valueOf(WIDTH), String.valueOf(HEIGHT))
                .directory(folder.toFile())
                .redirectOutput(frames.toFile())
                .redirectError(folder.resolve("errors.txt").toFile())
                .start();
        try {
            Watch.forSeconds(ENGINE_WARM_UP_SECONDS);
            double cpu = cpu(read());
            List<String> rates = Files.readAllLines(frames);
            if (!engine.isAlive() || rates.isEmpty()) {
                throw new AssertionError("LITIENGINE drew nothing; see " + folder);
            }
            System.out.printf(
                    "  %-18s CPU %.1f%%, %s frames a second%n", "LITIENGINE", cpu, rates.get(rates.size() - 1));
            return OptionalDouble.of(cpu);
        } finally {
            engine.destroyForcibly().waitFor();
        }
    }

    private static ProcessBuilder java(String... arguments) {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"));
        java.command().addAll(List.of(arguments));
        return java;
    }

    private static List<Watch.Reading> read() throws Exception {
        Watch.warmUp();
        List<Watch.Reading> readings = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            readings.add(Watch.forSeconds(SECONDS));
        }
        return readings;
    }

    private static double cpu(List<Watch.Reading> readings) {
        return Watch.median(readings, Watch.Reading::cpuPercent);
    }

    private static double frame(List<Watch.Reading> readings) {
        return Watch.median(readings, reading -> reading.duration(50));
    }

    private static void print(String name, List<Watch.Reading> readings) {
        System.out.printf(
                "  %-18s CPU %.1f%%, frame %.2f ms and %.1f KB, %.1f frames a second, p99 interval %.1f ms%n",
                name,
                cpu(readings),
                frame(readings),
                Watch.median(readings, Watch.Reading::garbageKilobytes),
                Watch.median(readings, Watch.Reading::eventsPerSecond),
                Watch.median(readings, reading -> reading.interval(99)));
    }
}
