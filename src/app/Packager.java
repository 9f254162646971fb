import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Makes target/app from the runnable jar, for the system and the JDK that run it. It takes the version. */
public class Packager {
    private static final Path JAR = Path.of("target/gemcade.jar");
    private static final Path OUT = Path.of("target/app");
    private static final Path WORK = Path.of("target/app-work");
    private static final Path MODULE = WORK.resolve("module");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final Path JAVA = RUNTIME.resolve("bin/java");
    private static final Path INPUT = WORK.resolve("input");
    private static final Path LIBRARIES = INPUT.resolve("libraries.jar");
    private static final Path HOME = WORK.resolve("home");
    private static final Path JDK = Path.of(System.getProperty("java.home"));

    /** What goes into the module. Jetty and Flyway list the site and the migrations, which they can only do in a jar. */
    private static final Pattern LINKED = Pattern.compile(
            "(org/gemcade|com/formdev|com/github/weisj|net/miginfocom)/(?!site/|.*/migrations/).*[^/]");

    /** Every start lists the jar of the other libraries. Nothing needs their folders' entries, or annotations for checkers. */
    private static final Pattern UNUSED =
            Pattern.compile("(?!org/gemcade/).*/|(org/checkerframework|com/google/errorprone)/.*");

    /**
     * The quick compiler waits for ten times the usual counts, and the optimising one for twenty, so that they do not take
     * the processor from an opening window to compile code that has finished its work. A solver soon passes even these.
     * The quick one also has less to do with little inlining, and with the serial collector's simple barriers.
     * With no optimising compiler at all a start is a seventh quicker, but the solvers need it.
     */
    private static final String OPTIONS = """
            -XX:Tier3InvocationThreshold=2000 -XX:Tier3MinInvocationThreshold=1000 -XX:Tier3CompileThreshold=20000
            -XX:Tier4InvocationThreshold=100000 -XX:Tier4MinInvocationThreshold=12000
            -XX:Tier4CompileThreshold=300000 -XX:Tier4BackEdgeThreshold=800000
            -XX:C1MaxInlineSize=10 -XX:C1MaxInlineLevel=3 -XX:+UseSerialGC
            -XX:-UsePerfData --enable-native-access=org.gemcade,ALL-UNNAMED""";

    /** As on Java 17, the archive is mapped without being moved, and reflection generates no classes. */
    private static final String AOT_OPTIONS =
            " -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 -Djdk.reflect.useNativeAccessorOnly=true"
                    // Java 25 alone holds what the training compiled back from the optimising compiler, by 250 times.
                    + (Runtime.version().feature() == 25 ? " -XX:Tier2ProfileDelayFactor=25" : "");

    private static final String START = "org.gemcade/org.gemcade.app.linked.Start";
    private static final String TRAINING = "org.gemcade/org.gemcade.app.linked.Training";
    private static final boolean LINUX = System.getProperty("os.name").equals("Linux");
    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
    private static final boolean AOT = Runtime.version().feature() >= 25;
    private static final List<String> DISPLAY =
            LINUX && isOnPath("xvfb-run") ? List.of("xvfb-run", "--auto-servernum") : List.of();
    private static final int PATIENCE_MINUTES = 10;

    public static void main(String[] args) throws Exception {
        String version = args[0];
        delete(OUT);
        delete(WORK);
        Files.createDirectories(INPUT);
        splitJar();
        link(version);
        // A first start fills the data folder, so that the training is a returning player's.
        run(DISPLAY, JAVA, "-m", TRAINING, LIBRARIES);
        archiveClasses();
        includeArt();
        pack(version);
    }

    private static void splitJar() throws IOException {
        try (JarFile jar = new JarFile(JAR.toFile(), false, ZipFile.OPEN_READ, Runtime.version());
                JarOutputStream rest = new JarOutputStream(Files.newOutputStream(LIBRARIES))) {
            for (JarEntry entry : jar.versionedStream().toList()) {
                String name = entry.getName();
                byte[] bytes = jar.getInputStream(entry).readAllBytes();
                if (LINKED.matcher(name).matches()) {
                    write(MODULE.resolve(name), bytes);
                } else if (name.startsWith("META-INF/licenses/") && !entry.isDirectory()) {
                    write(INPUT.resolve(name.substring("META-INF/".length())), bytes);
                } else if (!UNUSED.matcher(name).matches()) {
                    rest.putNextEntry(new JarEntry(name));
                    rest.write(bytes);
                }
            }
        }
    }

    private static void link(String version) throws Exception {
        run(tool("javac"), "-d", MODULE, "--module-version", version, "-implicit:none",
                files(Path.of("src/app/java")).stream().filter(Files::isRegularFile).toList());
        run(tool("jlink"), "--module-path", MODULE, "--add-modules", "org.gemcade", "--output", RUNTIME,
                "--include-locales=en,de,es,ja", "--no-header-files", "--no-man-pages",
                "--add-options=" + OPTIONS.replace('\n', ' ') + (AOT ? AOT_OPTIONS : ""));
    }

    /** Any art that the training drew serves a player's first starts at the same scale. */
    private static void includeArt() throws IOException {
        Path art = HOME.resolve("art.cache");
        if (Files.exists(art)) {
            write(RUNTIME.resolve("lib/art.cache"), Files.readAllBytes(art));
        }
    }

    /** Trains without the class path, since an archive that knows of a jar is tied to its place and date. */
    private static void archiveClasses() throws Exception {
        Path record = WORK.resolve("training");
        // Java warns of each generated class that it leaves out.
        String quiet = "-Xlog:all=error";
        if (AOT) {
            // What is compiled at level 2 here is compiled so from the start, without the code that gathers a profile.
            run(DISPLAY, JAVA, "-XX:AOTMode=record", "-XX:AOTConfiguration=" + record,
                    "-XX:TieredStopAtLevel=2", quiet, "-m", TRAINING, LIBRARIES);
            // Stored adapters are machine code for this processor, which a player's may not run.
            run(JAVA, quiet, "-XX:AOTMode=create", "-XX:AOTConfiguration=" + record,
                    "-XX:AOTCache=" + INPUT.resolve("gemcade.aot"), "-XX:-AOTAdapterCaching", "-m", START);
        } else {
            run(DISPLAY, JAVA, "-XX:DumpLoadedClassList=" + record, "-m", TRAINING, LIBRARIES);
            // This writes the runtime's default archive, which needs no option to be found.
            run(JAVA, quiet, "-Xshare:dump", "-XX:SharedClassListFile=" + record, "-m", START);
        }
    }

    private static void pack(String version) throws Exception {
        run(tool("java"), "-Djava.awt.headless=true", "-cp", JAR, "src/app/Icons.java", WORK);
        // macOS refuses a version that starts with 0.
        run(tool("jpackage"), "--type", "app-image", "--name", "Gemcade", "--dest", OUT,
                MAC && version.startsWith("0") ? List.of() : List.of("--app-version", version),
                LINUX || MAC ? List.of() : List.of("--add-launcher", "gemcade-console=src/app/console.properties"),
                "--icon", WORK.resolve(LINUX ? "gemcade.png" : MAC ? "gemcade.icns" : "gemcade.ico"),
                "--runtime-image", RUNTIME, "--input", INPUT, "--module", START,
                AOT ? List.of("--java-options", "-XX:AOTCache=$APPDIR/gemcade.aot") : List.of());
        if (LINUX) {
            run("sh", "src/app/linux/finish.sh", version);
        }
    }

    private static Path tool(String name) {
        return JDK.resolve("bin").resolve(name);
    }

    private static boolean isOnPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }

    /** Runs a command of words and lists of words, with a data folder that is not the user's. */
    private static void run(Object... words) throws IOException, InterruptedException {
        List<String> command = Stream.of(words)
                .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
                .map(Object::toString)
                .toList();
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().put("GEMCADE_HOME", HOME.toAbsolutePath().toString());
        Process process = builder.start();
        if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES) || process.exitValue() != 0) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
            throw new IOException("This failed: " + String.join(" ", command));
        }
    }

    private static void write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }

    /** Returns a folder and all that is in it, with each folder after its files. */
    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.sorted(Comparator.reverseOrder()).toList();
        }
    }

    private static void delete(Path folder) throws IOException {
        for (Path file : Files.exists(folder) ? files(folder) : List.<Path>of()) {
            // Windows does not delete what is read-only, as a class archive is.
            file.toFile().setWritable(true);
            Files.delete(file);
        }
    }
}
