package org.gemcade.tools;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.SwingUtilities;
import org.gemcade.GamePanel;
import org.gemcade.Pictures;
import org.gemcade.engine.Agent;
import org.gemcade.engine.Input;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Theme;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Level;

/** Has the game draw the manual's pictures, and play the README's animation, which ffmpeg turns into a GIF. */
final class ManualPictures {
    private static final Path FOLDER = Path.of("docs/images");
    private static final int GAP_PIXELS = 6;
    private static final int TICKS_PER_FRAME = 3;

    /** A stretch of the solver's win of a built-in level. */
    private record Scene(int level, int fromSecond, int toSecond) {}

    private static final List<Scene> SCENES = List.of(new Scene(38, 2, 6), new Scene(27, 1, 5), new Scene(44, 3, 7));

    private ManualPictures() {}

    public static void main(String[] args) throws Exception {
        Level level = Campaign.standard().level(38);
        write(
                "looks.png",
                3,
                Stream.of("cellar", "glacier", "harbour", "garden", "foundry", "starfall")
                        .map(look -> Level.parse(level.toText().replace("look: garden", "look: " + look)))
                        .map(dressed -> Pictures.of(new GemGame(dressed), 420, 300))
                        .toList());
        write(
                "games.png",
                2,
                onEventThread(() -> List.of(
                        still("moles mode=arcade seed=5", Theme.dark(), "right", "down"),
                        still("match3 mode=goals level=15 seed=1", Theme.dark(), "right"),
                        still(
                                "connect4 computer=none",
                                Theme.dark(),
                                "action",
                                "action",
                                "left",
                                "action",
                                "left",
                                "action",
                                "right",
                                "action"),
                        still("maze seed=3", Theme.dark(), "up", "up", "up", "up", "up", "up", "up", "right"))));
        write(
                "themes.png",
                3,
                onEventThread(() -> List.of(
                        still("gems level=4", Theme.dark(), "up"),
                        still("gems level=4", Theme.light(), "up"),
                        still("gems level=4", Theme.highContrast(), "up"),
                        still("moles seed=5", Theme.light(), "right"),
                        still(
                                "connect4 computer=none",
                                Theme.branded(0xE20074, 0xFFFFFF),
                                "action",
                                "left",
                                "action",
                                "action"),
                        still(
                                "maze seed=3",
                                Theme.branded(0xD4A017, 0x12332B),
                                "up",
                                "up",
                                "up",
                                "up",
                                "up",
                                "up",
                                "up",
                                "right"))));
        animate(FOLDER.resolve("play.gif"));
    }

    private static BufferedImage still(String setup, Theme theme, String... taps) {
        GamePanel panel = started(setup, theme, 460, 345);
        for (String action : taps) {
            panel.remote().press(action);
            panel.remote().release(action);
            panel.remote().advance(Duration.ofMillis(700));
        }
        panel.remote().advance(Duration.ofMillis(1700));
        return picture(panel);
    }

    private static void animate(Path file) throws Exception {
        Process ffmpeg = new ProcessBuilder(
                        "ffmpeg",
                        "-v",
                        "error",
                        "-y",
                        "-framerate",
                        String.valueOf(Ticks.PER_SECOND / TICKS_PER_FRAME),
                        "-f",
                        "image2pipe",
                        "-i",
                        "-",
                        "-vf",
                        "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none",
                        file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream frames = ffmpeg.getOutputStream()) {
            for (Scene scene : SCENES) {
                for (BufferedImage frame : onEventThread(() -> film(scene))) {
                    ImageIO.write(frame, "bmp", frames);
                }
            }
        }
        if (ffmpeg.waitFor() != 0) {
            throw new IOException("ffmpeg could not write " + file);
        }
    }

    /** The proof's keys go through the remote control, since a replay would wear its badge. */
    private static List<BufferedImage> film(Scene scene) {
        Agent proof = Levels.check(Campaign.standard().level(scene.level()))
                .proof()
                .orElseThrow()
                .script();
        GamePanel panel = started("gems level=" + scene.level(), Theme.dark(), 720, 500);
        List<BufferedImage> frames = new ArrayList<>();
        for (int tick = 0; tick < scene.toSecond() * Ticks.PER_SECOND; tick++) {
            for (Input input : proof.inputs()) {
                if (input instanceof Input.Press press) {
                    panel.remote().press(press.button().name().toLowerCase(Locale.ROOT));
                } else if (input instanceof Input.Release release) {
                    panel.remote().release(release.button().name().toLowerCase(Locale.ROOT));
                }
            }
            panel.remote().advance(Ticks.toDuration(1));
            if (tick >= scene.fromSecond() * Ticks.PER_SECOND && tick % TICKS_PER_FRAME == 0) {
                frames.add(picture(panel));
            }
        }
        return frames;
    }

    private static GamePanel started(String setup, Theme theme, int width, int height) {
        GamePanel panel = new GamePanel();
        panel.setLocale(Locale.ENGLISH);
        // A panel that could take the focus would ask for a click.
        panel.setFocusable(false);
        panel.setTheme(theme);
        if (theme.equals(Theme.dark())) {
            panel.setBackground(new Color(theme.colour(Theme.Role.PLATE)));
            panel.setForeground(new Color(theme.colour(Theme.Role.INK)));
        }
        panel.setSetup(setup);
        panel.setSize(width, height);
        panel.start();
        return panel;
    }

    private static BufferedImage picture(GamePanel panel) {
        BufferedImage image = new BufferedImage(panel.getWidth(), panel.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        panel.paint(g);
        g.dispose();
        return image;
    }

    private static void write(String name, int columns, List<BufferedImage> parts) throws IOException {
        int across = parts.get(0).getWidth() + GAP_PIXELS;
        int down = parts.get(0).getHeight() + GAP_PIXELS;
        BufferedImage sheet = new BufferedImage(
                columns * across - GAP_PIXELS, parts.size() / columns * down - GAP_PIXELS, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = sheet.createGraphics();
        for (int index = 0; index < parts.size(); index++) {
            g.drawImage(parts.get(index), index % columns * across, index / columns * down, null);
        }
        g.dispose();
        ImageIO.write(sheet, "png", FOLDER.resolve(name).toFile());
    }

    private static <T> T onEventThread(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        SwingUtilities.invokeLater(task);
        return task.get();
    }
}
