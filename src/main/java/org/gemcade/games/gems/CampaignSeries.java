package org.gemcade.games.gems;

import java.util.Map;
import java.util.Optional;
import org.gemcade.engine.Game;
import org.gemcade.engine.LevelSeries;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.rules.Par;
import org.gemcade.games.gems.view.LevelPicture;

/** A game's campaign, as the engine sees it. */
record CampaignSeries(GemGame game, Campaign campaign, Map<String, Sprite> art) implements LevelSeries {
    @Override
    public int size() {
        return campaign.size();
    }

    @Override
    public int current() {
        return game.levelNumber();
    }

    @Override
    public Game game(int number) {
        return game.withLevelNumber(number);
    }

    @Override
    public String key(int number) {
        return campaign.key(number);
    }

    @Override
    public Text title(int number) {
        return campaign.levelTitle(number);
    }

    @Override
    public String world(int number) {
        String name = campaign.world(number);
        return name.isEmpty() ? campaign.level(number).look().key() : " " + name;
    }

    @Override
    public Text worldName(int number) {
        String name = campaign.world(number);
        return name.isEmpty() ? campaign.level(number).look().title() : Text.literal(name);
    }

    @Override
    public Optional<Text> challenge(int number) {
        return campaign.level(number)
                .par()
                .filter(par -> game.players() == 1)
                .map(Par::new)
                .map(Par::text);
    }

    @Override
    public void drawPicture(int number, Surface surface, Stage stage) {
        new LevelPicture(campaign.level(number), art).draw(surface, stage);
    }

    @Override
    public void drawGround(int number, Surface surface, Box box, int cellSize) {
        LevelPicture.drawGround(campaign.level(number).look(), art, surface, box, cellSize);
    }

    @Override
    public void drawEmblem(int number, Surface surface, Box box) {
        LevelPicture.drawEmblem(campaign.level(number).look(), art, surface, box);
    }
}
