package org.gemcade.engine;

import java.util.Optional;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;

/**
 * The campaign that a game's level is part of, as {@link Progress} and the map see it. Levels are counted from 1.
 *
 * @hidden
 */
@Internal
public interface LevelSeries {
    /** Returns the number of levels. */
    int size();

    /** Returns the number of the game's own level. */
    int current();

    /** Returns the game at a level, with its other options as they are. */
    Game game(int number);

    /** Returns a level's {@link Game#progressKey()}, cheaply. */
    String key(int number);

    /** Returns a level's name, without its number. */
    Text title(int number);

    /** Returns a word that is the same for the levels of one world. */
    String world(int number);

    /** Returns the name of a level's world. */
    Text worldName(int number);

    /** Returns the times that a level asks for, if it gives stars. */
    Optional<Text> challenge(int number);

    /** Draws a level as it starts, within the stage's area. It is slow, and so for a still layer. */
    void drawPicture(int number, Surface surface, Stage stage);

    /** Fills a box with a backdrop for a level's world. It is slow, and so for a still layer. */
    void drawGround(int number, Surface surface, Box box, int cellSize);

    /** Fills a square with the sign of a level's world. */
    void drawEmblem(int number, Surface surface, Box box);
}
