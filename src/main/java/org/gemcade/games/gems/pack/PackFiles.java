package org.gemcade.games.gems.pack;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.FileFault;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.Resources;
import org.gemcade.engine.io.TextFiles;

/** The files of a pack, wherever they lie. Every failure is an {@link IOException} with a message fit to show. */
public final class PackFiles {
    private static final int MAX_INDEX_MEGABYTES = 2;

    private interface Opener {
        InputStream open(String name) throws IOException;
    }

    /** What messages call the pack. */
    private final Text place;

    private final List<String> names;

    /** The paths of the files in a zip's other folders. */
    private final List<String> elsewhere;

    private final Opener opener;
    private final UnaryOperator<String> composed;
    private final Optional<Path> folder;

    private PackFiles(
            Text place,
            List<String> names,
            List<String> elsewhere,
            Opener opener,
            UnaryOperator<String> composed,
            Optional<Path> folder) {
        this.place = place;
        this.names = names;
        this.elsewhere = elsewhere;
        this.opener = opener;
        this.composed = composed;
        this.folder = folder;
    }

    /** Returns the folder or zip that a path means: for a pack's index, its folder. */
    public static Path home(Path path) {
        return isIndex(String.valueOf(path.getFileName())) && Files.isRegularFile(path)
                ? Objects.requireNonNull(path.toAbsolutePath().getParent())
                : path;
    }

    /** Opens a folder, the index in one, or a zip. */
    public static PackFiles open(Path path) throws IOException {
        Path home = home(path);
        List<String> names;
        try {
            if (!Files.isDirectory(home)) {
                try (InputStream in = Files.newInputStream(home)) {
                    return unzip(named(home), in);
                }
            }
            try (Stream<Path> all = Files.list(home)) {
                names = all.filter(Files::isRegularFile)
                        .map(file -> String.valueOf(file.getFileName()))
                        .toList();
            }
        } catch (IOException e) {
            throw TextFiles.failure(home.toString(), e);
        }
        Opener opener = name -> Files.newInputStream(home.resolve(name));
        return new PackFiles(named(home), names, List.of(), opener, PackFiles::compose, Optional.of(home));
    }

    /** Opens a zip from a stream, which it leaves open. */
    public static PackFiles zip(InputStream in) throws IOException {
        Text place = Text.of("error.pack");
        try {
            return unzip(place, in);
        } catch (IOException e) {
            throw TextFiles.failure(place, e);
        }
    }

    /** Opens a zip, or a folder by its index, named as for {@code anchor.getResource(name)}. */
    public static PackFiles resource(Class<?> anchor, String name) throws IOException {
        String folder = name.substring(0, name.lastIndexOf('/') + 1);
        if (!name.equals(folder + PackIndex.FILE)) {
            try (InputStream in = Resources.open(anchor, name)) {
                return unzip(named(name), in);
            } catch (IOException e) {
                throw TextFiles.failure(name.contains(".") ? name : name + " (a folder is read by its pack.ini)", e);
            }
        }
        // A folder in a jar cannot be listed.
        List<String> names = new ArrayList<>(List.of(PackIndex.FILE));
        names.addAll(TextFiles.read(anchor, name, MAX_INDEX_MEGABYTES, PackIndex::parse)
                .files());
        Opener opener = file -> Resources.open(anchor, folder + file);
        return new PackFiles(named(name), names, List.of(), opener, PackFiles::compose, Optional.empty());
    }

    private static PackFiles unzip(Text place, InputStream in) throws IOException {
        return within(place, PackZip.files(in), PackFiles::compose);
    }

    /**
     * Finds the pack among some files, given by their paths: the uppermost folder with an index, or else with levels.
     * {@code composed} gives Unicode's composed form of a name, since macOS stores an accent apart from its letter.
     */
    public static PackFiles within(Text place, Map<String, byte[]> files, UnaryOperator<String> composed)
            throws IOException {
        boolean indexed = files.keySet().stream().anyMatch(path -> isIndex(nameIn(path)));
        List<String> folders = files.keySet().stream()
                .filter(path -> indexed ? isIndex(nameIn(path)) : isLevel(nameIn(path)))
                .map(PackFiles::folderIn)
                .distinct()
                .sorted()
                .collect(Collectors.toList());
        String root = folders.isEmpty() ? "" : folders.get(0);
        List<String> names = new ArrayList<>();
        List<String> elsewhere = new ArrayList<>();
        for (String folder : folders) {
            if (!folder.startsWith(root)) {
                throw new FileFault(Text.of("error.packs", Plain.quote(root), Plain.quote(folder)));
            }
        }
        for (String path : files.keySet()) {
            if (folderIn(path).equals(root)) {
                names.add(nameIn(path));
            } else {
                elsewhere.add(path);
            }
        }
        Opener opener = name -> new ByteArrayInputStream(Objects.requireNonNull(files.get(root + name)));
        return new PackFiles(place, names, elsewhere, opener, composed, Optional.empty());
    }

    /** Tells whether a file's name is that of a pack's index. */
    public static boolean isIndex(String name) {
        return name.equalsIgnoreCase(PackIndex.FILE);
    }

    /** Tells whether it has an index of its own, and is not just some levels. */
    public boolean hasIndex() {
        return names.stream().anyMatch(PackFiles::isIndex);
    }

    /** Reads its index, in which each file is named as it really is. Where that lists no level, all play in the order of their names. */
    public PackIndex index() throws IOException {
        Optional<String> file = find(PackIndex.FILE);
        if (file.isPresent() && !hasIndex()) {
            throw failure("error.iniName", Plain.printable(file.get()));
        }
        PackIndex index = file.isPresent() ? read(file.get(), MAX_INDEX_MEGABYTES, PackIndex::parse) : PackIndex.NONE;
        Map<String, PackIndex.Entry> entries = new LinkedHashMap<>();
        for (PackIndex.Entry entry : index.entries()) {
            String level = find(entry.file()).orElseThrow(() -> failure("error.listed", Plain.quote(entry.file())));
            String proof = find(entry.proof()).orElse(entry.proof());
            if (entries.put(level, new PackIndex.Entry(level, entry.world(), proof)) != null) {
                throw failure("error.listedTwice", Plain.quote(level));
            }
        }
        if (entries.isEmpty()) {
            levels().forEach(level -> entries.put(level, new PackIndex.Entry(level, "", "")));
        }
        if (entries.isEmpty() || entries.size() > PackIndex.MAX_LEVELS) {
            throw TextFiles.failure(place, new FileFault(Pack.sizeRefusal(entries.size())));
        }
        return index.withEntries(List.copyOf(entries.values()));
    }

    /** Returns the names of the files that look like levels, and that an index does not play. */
    public List<String> unlisted(PackIndex index) {
        Set<String> listed = new HashSet<>(index.files());
        return Stream.concat(
                        levels().filter(name -> !listed.contains(name)),
                        elsewhere.stream().filter(path -> isLevel(nameIn(path))))
                .collect(Collectors.toList());
    }

    /** Returns how many files it has besides its index, levels or not. */
    public int size() {
        return names.size() + elsewhere.size() - (hasIndex() ? 1 : 0);
    }

    /** Reads a file that its {@link #index} names. The parser refuses text with an {@link IllegalArgumentException}. */
    public <T> T read(String name, int maxMegabytes, Function<String, T> parser) throws IOException {
        if (!names.contains(name)) {
            throw failure("error.absent", Plain.quote(name));
        }
        try (InputStream in = opener.open(name)) {
            return parser.apply(TextFiles.text(in, maxMegabytes));
        } catch (IOException | IllegalArgumentException e) {
            throw TextFiles.failure(describe(name), e);
        }
    }

    /** Returns what messages call one of its files. */
    public Text describe(String name) {
        return file(name).map(PackFiles::named).orElse(Text.of("error.in", place, named(name)));
    }

    /** Returns where one of its files is on disk, if the pack is a folder. */
    public Optional<Path> file(String name) {
        return folder.map(home -> home.resolve(name));
    }

    /** A name may be written as Windows shows it: in any case, and without {@code .txt}. */
    private Optional<String> find(String written) {
        String wanted = composed.apply(written);
        return names.contains(written)
                ? Optional.of(written)
                : Stream.of(wanted, wanted + ".txt")
                        .flatMap(each -> names.stream()
                                .filter(name -> composed.apply(name).equalsIgnoreCase(each)))
                        .findFirst();
    }

    private Stream<String> levels() {
        return names.stream()
                .filter(PackFiles::isLevel)
                .sorted(Comparator.comparing(Plain::sortKey).thenComparing(Comparator.naturalOrder()));
    }

    private IOException failure(String key, String file) {
        return TextFiles.failure(place, new FileFault(Text.of(key, file)));
    }

    private static Text named(Object file) {
        return Text.literal(Plain.printable(file.toString()));
    }

    private static boolean isLevel(String name) {
        return name.matches("(?i)(?!readme|licen[cs]e)([^.]+|[^.].*\\.(txt|csv|tsv))");
    }

    private static String compose(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    private static String folderIn(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    private static String nameIn(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
