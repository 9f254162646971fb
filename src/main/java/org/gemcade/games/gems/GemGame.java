package org.gemcade.games.gems;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.gemcade.engine.Button;
import org.gemcade.engine.Game;
import org.gemcade.engine.Round;
import org.gemcade.engine.Searches;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Options;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.rules.GemRound;
import org.gemcade.games.gems.view.Art;
import org.gemcade.games.gems.view.GemView;
import org.jspecify.annotations.Nullable;

/**
 * The gem game on one level or through a campaign. Immutable: each {@code with} method returns a changed copy, and what it
 * sets beats the level's own setting on every level of a campaign.
 */
public final class GemGame implements Game {
    /** What a host has changed. The functions are applied to each level in turn. */
    private record Changes(
            UnaryOperator<Level> lives, UnaryOperator<Level> time, int players, Map<String, Sprite> art) {}

    private static final Changes NONE = new Changes(level -> level, level -> level, 1, Map.of());

    private final @Nullable Campaign campaign;
    private final int number;
    private final Level original;
    private final Changes changes;
    private final Level level;

    /** Creates the game at the first level of the built-in campaign. */
    public GemGame() {
        this(Campaign.standard());
    }

    /** Creates the game on one level. */
    public GemGame(Level level) {
        this(null, 1, level, NONE);
    }

    /** Creates the game at the first level of a campaign. Each win leads on to the next. */
    public GemGame(Campaign campaign) {
        this(campaign, 1, campaign.level(1), NONE);
    }

    private GemGame(@Nullable Campaign campaign, int number, Level original, Changes changes) {
        this.campaign = campaign;
        this.number = number;
        this.original = original;
        this.changes = changes;
        level = changes.time().apply(changes.lives().apply(Objects.requireNonNull(original, "level")));
    }

    /** Returns the level as it is played, with the lives and time limit that were set here. */
    public Level level() {
        return level;
    }

    /** Returns the campaign, if the level is part of one. */
    public Optional<Campaign> campaign() {
        return Optional.ofNullable(campaign);
    }

    /** Returns the level's number in its campaign, counted from 1. */
    public int levelNumber() {
        return number;
    }

    /** Tells whether the lives or the time limit differ from the level's own. */
    public boolean isAdjusted() {
        return level.lives() != original.lives() || !level.timeLimit().equals(original.timeLimit());
    }

    /** Returns this game with 1 to 99 lives. */
    public GemGame withLives(int lives) {
        return with(new Changes(level -> level.withLives(lives), changes.time(), players(), changes.art()));
    }

    /** Returns this game with a time limit, rounded up to whole seconds. */
    public GemGame withTimeLimit(Duration limit) {
        return with(new Changes(changes.lives(), level -> level.withTimeLimit(limit), players(), changes.art()));
    }

    /** Returns this game with no time limit. */
    public GemGame withoutTimeLimit() {
        return with(new Changes(changes.lives(), Level::withoutTimeLimit, players(), changes.art()));
    }

    /** Returns this game for one player, or for two at one keyboard. */
    public GemGame withPlayers(int players) {
        if (players != 1 && players != 2) {
            throw new IllegalArgumentException("The gem game is for 1 or 2 players, not " + players);
        }
        return with(new Changes(changes.lives(), changes.time(), players, changes.art()));
    }

    /** Returns this game with art for a kind's name, such as {@code gem}, {@code wall}, {@code player} or a host's own. */
    public GemGame withArt(String name, Sprite sprite) {
        Map<String, Sprite> art = new HashMap<>(changes.art());
        art.put(name, sprite);
        return with(new Changes(changes.lives(), changes.time(), players(), Map.copyOf(art)));
    }

    /**
     * Returns this game at another level of its campaign, counted from 1.
     *
     * @throws IllegalArgumentException if there is no such level
     */
    public GemGame withLevelNumber(int number) {
        if (campaign == null) {
            throw new IllegalArgumentException("This game has one level and no campaign");
        }
        return new GemGame(campaign, number, campaign.level(number), changes);
    }

    private GemGame with(Changes changed) {
        return new GemGame(campaign, number, original, changed);
    }

    @Override
    public String id() {
        return "gems";
    }

    @Override
    public Round start(long seed) {
        boolean last = campaign != null && number == campaign.size();
        return new GemRound(level, players(), seed, Text.of(last ? "gems.won.campaign" : "gems.won"));
    }

    @Override
    public View view(Round round, Searches searches) {
        Text title = level.name().isEmpty() ? Text.of("gems.title") : Text.literal(level.name());
        return new GemView(
                (GemRound) round,
                campaign == null ? title : Text.of("gems.numbered", number, title),
                new Art(changes.art()),
                searches);
    }

    /** Returns the level's seed: a level is the same every time, which is what lets the solver vouch for it. */
    @Override
    public OptionalLong seed() {
        return OptionalLong.of(level.seed());
    }

    @Override
    public int players() {
        return changes.players();
    }

    @Override
    public boolean sharesKeyboard() {
        return players() == 2;
    }

    @Override
    public Set<Button> buttons() {
        return sharesKeyboard()
                ? Button.ARROWS
                : Set.of(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.HINT);
    }

    @Override
    public Optional<Game> next() {
        return campaign != null && number < campaign.size()
                ? Optional.of(withLevelNumber(number + 1))
                : Optional.empty();
    }

    @Override
    public Map<String, String> options() {
        return Map.of("level", level.toText(), "players", String.valueOf(players()));
    }

    /** Returns a game on the recorded level, read with this game's legend and drawn with its art. */
    @Override
    public GemGame withOptions(Map<String, String> options) {
        Options recorded = new Options(options);
        Level played = recorded.parsed("level", text -> Level.parse(text, level.legend()));
        return new GemGame(
                null,
                1,
                played,
                new Changes(NONE.lives(), NONE.time(), recorded.number("players", 1, 2), changes.art()));
    }
}
