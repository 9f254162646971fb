package org.gemcade.engine.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gemcade.engine.colour.Colours;
import org.gemcade.engine.draw.Theme.Role;
import org.gemcade.engine.io.SvgSheet;
import org.junit.jupiter.api.Test;

/** A theme as a value, its names, and the contrast between its roles. */
class ThemeTest {
    private static final Path RESOURCES = Path.of("src/main/resources/org/gemcade");
    private static final String LOOKS = "cellar|glacier|harbour|garden|foundry|starfall";

    private final Theme custom = Theme.branded(0xE20074, 0xFFFFFF)
            .withArt("gems.gem", Sprite.resource(ThemeTest.class, "logo.png"))
            .withArt("icons.life", Sprite.png(new byte[] {1, 2, 3}));

    /** The shipped themes, and brands of every pair of greys and primaries and of random colours. */
    private static List<Theme> themes() {
        List<Theme> themes = new ArrayList<>(List.of(Theme.dark(), Theme.light(), Theme.highContrast()));
        List<Integer> extremes = List.of(0, 0x747474, 0x767676, 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00);
        extremes.forEach(accent -> extremes.forEach(background -> themes.add(Theme.branded(accent, background))));
        Random random = new Random(1);
        Stream.generate(() -> Theme.branded(random.nextInt(), random.nextInt()))
                .limit(1000)
                .forEach(themes::add);
        return themes;
    }

    private static void assertContrast(Theme theme, Role one, Role other, double least) {
        assertThat(Colours.contrast(theme.colour(one), theme.colour(other)))
                .as("%s %x on %s %x", one, theme.colour(one), other, theme.colour(other))
                .isGreaterThanOrEqualTo(least);
    }

    @Test
    void contrastIsMeasuredAsWcagDefinesIt() {
        assertThat(Colours.contrast(0, 0xFFFFFF)).isCloseTo(21, within(0.001));
        assertThat(Colours.contrast(0xFFFFFF, 0x767676)).isCloseTo(4.54, within(0.01));
        assertThat(Colours.contrast(0x0000FF, 0xFFFFFF)).isCloseTo(8.59, within(0.01));
    }

    @Test
    void textAndButtonsAreReadableWhateverTheBrand() {
        for (Theme theme : themes()) {
            for (Role ink : List.of(Role.INK, Role.SOFT_INK, Role.ACCENT, Role.PLAYER, Role.SUCCESS, Role.DANGER)) {
                for (Role ground : List.of(Role.SURROUND, Role.SCREEN, Role.PLATE, Role.FLOOR)) {
                    assertContrast(theme, ink, ground, 4.5);
                }
            }
            assertContrast(theme, Role.INK, Role.RIM, 4.5);
        }
    }

    @Test
    void floorDiffersFromIceAndWallsInBrightnessWhateverTheBrand() {
        for (Theme theme : themes()) {
            assertContrast(theme, Role.FLOOR, Role.ICE, 1.35);
            assertContrast(theme, Role.FLOOR, Role.WALL, 2);
            if (!theme.equals(Theme.dark())) {
                assertContrast(theme, Role.ICE, Role.WALL, 1.5);
            }
        }
    }

    @Test
    void brandColoursThatAreReadableStayAsTheyAre() {
        Theme theme = Theme.branded(0x005AA0, 0xFFF8F0);

        assertThat(theme.colour(Role.ACCENT)).isEqualTo(0xFF005AA0);
        assertThat(theme.colour(Role.SCREEN)).isEqualTo(0xFFFFF8F0);
    }

    @Test
    void aThemeCanBeRebuiltFromWhatItTells() {
        Theme rebuilt = Theme.highContrast();
        for (Role role : Role.values()) {
            rebuilt = rebuilt.withColour(role, custom.colour(role));
        }
        assertThat(rebuilt).isNotEqualTo(custom);
        for (Map.Entry<String, Sprite> art : custom.art().entrySet()) {
            String source = art.getValue().source();
            rebuilt = rebuilt.withArt(
                    art.getKey(),
                    art.getValue()
                            .anchor()
                            .map(anchor -> Sprite.resource(anchor, source))
                            .orElseGet(() -> Sprite.svg(source)));
        }

        assertThat(rebuilt).isEqualTo(custom).hasSameHashCodeAs(custom);
        assertThat(Theme.dark().withColour(Role.INK, 0).withColour(Role.INK, Palette.INK))
                .isEqualTo(Theme.dark());
    }

    @Test
    void aThemeSurvivesSerializing() throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(custom);
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            assertThat(in.readObject()).isEqualTo(custom);
        }
    }

    @Test
    void anUnknownNameIsRefusedWithThoseThatMayBeMeant() {
        Sprite art = Sprite.svg("");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> custom.withArt("wall", art))
                .withMessageContainingAll("no art called", "gems.wall, maze.wall");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> custom.withArt("moles.hammer", art))
                .withMessageContainingAll("moles.hammer", "moles.mallet");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> custom.withArt("chess.king", art))
                .withMessageContainingAll("chess.king", "artNames()");
    }

    @Test
    void theNamesAreThoseOfAllFilesButTheChoosersPicturesAndOfDrawingsInSheets() throws IOException {
        List<String> files = new ArrayList<>();
        List<String> drawings = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(RESOURCES)) {
            for (Path path : paths.toList()) {
                String file = RESOURCES.relativize(path).toString().replace('\\', '/');
                if (file.matches("games/gems/(view/(locks|pieces)|tile/(" + LOOKS + "))\\.svg")) {
                    new SvgSheet(Files.readString(path)).drawings().forEach(id -> drawings.add("gems." + id));
                } else if (file.endsWith("/art.svg")) {
                    new SvgSheet(Files.readString(path))
                            .drawings()
                            .forEach(id -> files.add(file.replaceAll("games/(\\w+)/.*", "$1.") + id));
                } else if (file.matches("(engine|games)/.*\\.svg") && !file.endsWith("/picture.svg")) {
                    files.add(file.replace("engine/art", "games/icons")
                            .replaceAll("games/(\\w+)/(?:.*/)?(.*)\\.svg", "$1.$2"));
                }
            }
        }
        assertThat(Theme.artNames())
                .doesNotHaveDuplicates()
                .containsAll(files)
                .allMatch(name -> files.contains(name) || drawings.contains(name));
    }

    @Test
    void theManualListsEveryName() throws IOException {
        assertThat(Pattern.compile("(?m)^\\| `(\\w+\\.)` \\|(.*)$")
                        .matcher(Files.readString(Path.of("docs/themes.md")))
                        .results()
                        .flatMap(row -> Pattern.compile("`([\\w-]+)`")
                                .matcher(row.group(2))
                                .results()
                                .map(name -> row.group(1) + name.group(1))))
                .containsExactlyInAnyOrderElementsOf(Theme.artNames());
    }
}
