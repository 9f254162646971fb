import java.io.*;
import java.util.*;
import javax.swing.*;
import org.gemcade.GamePanel;
import org.gemcade.engine.Direction;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.*;
import org.gemcade.games.gems.world.*;

/** A tile, an item, a monster and art of the host's own. Run: {@code java -cp target/gemcade.jar examples/OwnKinds.java} */
public final class OwnKinds {
    public static void main(String[] args) throws IOException {
        Tile lava = new Tile("lava") {
            @Override
            public boolean hurts(int tick) {
                return true;
            }
        };
        Item coin = new Item("coin") {
            @Override
            public void collect(World world, Player player) {
                player.addScore(5);
            }
        };
        Monster bat = new Monster("bat", 20, Direction.LEFT) {
            @Override
            protected Optional<Direction> choose(World world) {
                return Optional.of(world.random().pick(Direction.STRAIGHT));
            }
        };
        Legend legend = Legend.standard().with('~', lava).with('$', coin).with('!', bat);
        Level level = Level.parse("p..x...$.g\n.g.x.~~...\n.....~$.!.\n.~~....x..\n$..!.g.x.g", legend);
        GemGame game = new GemGame(level)
                .withArt("lava", art("#e8501c", "M1 1h14v14H1z", "M3 6q2-3 5 0t5 0M3 11q2-3 5 0t5 0"))
                .withArt("coin", art("#e0a010", "M8 3a5 5 0 1 0 .01 0z", "M8 5l2 3-2 3-2-3z"))
                .withArt("bat", art("#d8344c", "M1 4l5 2V3l2 2 2-2v3l5-2-1 7-3-1-3 3-3-3-3 1z", "M6.5 8h.1m2.8 0h.1"));
        ResourceBundle phrases =
                new PropertyResourceBundle(new StringReader("lava=Burns\ncoin=Five points\nbat=Flutters about"));
        SwingUtilities.invokeLater(() -> {
            JFrame frame = new JFrame("Gemcade with the host's own kinds");
            GamePanel panel = new GamePanel(game);
            panel.setPhrases(phrases);
            frame.add(panel);
            frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            frame.pack();
            frame.setVisible(true);
        });
    }

    private static Sprite art(String colour, String body, String detail) {
        return Sprite.svg("""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" stroke-linejoin="round" stroke-linecap="round">
                  <path d="%2$s" fill="%1$s" stroke="%1$s"/><path d="%3$s" fill="none" stroke="#ffe9a8"/>
                </svg>""".formatted(colour, body, detail));
    }
}
