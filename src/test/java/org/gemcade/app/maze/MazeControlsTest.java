package org.gemcade.app.maze;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(EventThread.class)
class MazeControlsTest {
    private final GamePanel panel = new GamePanel(new MazeGame());
    private final MazeControls controls = new MazeControls(
            LauncherServices.around(panel, path -> {}, (question, proceed) -> true), new MazeGame().withSeed(9));

    private JComboBox<?> choice(String name) {
        return Stream.of(controls.component().getComponents())
                .filter(each -> each instanceof JComboBox
                        && name.equals(each.getAccessibleContext().getAccessibleName()))
                .map(JComboBox.class::cast)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void onlyTheDemoOffersToRevealPortalsAndTheSeedStays() {
        assertThat(choice("Portals").isEnabled()).isFalse();
        choice("Play").setSelectedItem("0");
        assertThat(choice("Portals").isEnabled()).isTrue();
        choice("Portals").setSelectedItem("1");
        assertThat(((MazeGame) panel.getGame()).revealsPortals()).isTrue();
        assertThat(panel.getGame().seed()).hasValue(9);
    }

    @Test
    void nothingOfTheOnlineGameLoadsWithTheControls() throws Exception {
        List<URL> path = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        // Icons are read on another thread.
        List<String> loaded = new CopyOnWriteArrayList<>();
        try (URLClassLoader fresh = new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                loaded.add(name);
                return super.findClass(name);
            }
        }) {
            Constructor<?> test = fresh.loadClass(getClass().getName()).getDeclaredConstructor();
            test.setAccessible(true);
            test.newInstance();
            assertThat(ForkJoinPool.commonPool().awaitQuiescence(1, TimeUnit.MINUTES))
                    .isTrue();
        }
        assertThat(loaded)
                .contains(MazeControls.class.getName())
                .noneMatch(name -> name.matches(".*(gemcade\\.online|jetty|jackson|sqlite|flyway).*"));
    }

    @Test
    void aReplaysGameSetsTheControls() {
        controls.adopt(new MazeGame().withBots(2));
        assertThat(((MazeGame) controls.game()).bots()).isEqualTo(2);
    }
}
