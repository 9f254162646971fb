package org.gemcade.games.gems;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.gemcade.engine.Agent;
import org.gemcade.engine.Button;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.Game;
import org.gemcade.engine.Internal;
import org.gemcade.engine.LevelSeries;
import org.gemcade.engine.Option;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Round;
import org.gemcade.engine.Search;
import org.gemcade.engine.Searches;
import org.gemcade.engine.Setup;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.BadValue;
import org.gemcade.engine.io.Digest;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.daily.Daily;
import org.gemcade.games.gems.daily.PendingDaily;
import org.gemcade.games.gems.descent.Descent;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.level.Verdict;
import org.gemcade.games.gems.rules.GemRound;
import org.gemcade.games.gems.solver.Solver;
import org.gemcade.games.gems.view.GemView;
import org.jspecify.annotations.Nullable;

/**
 * The gem game on one level or through a campaign. Immutable: each {@code with} method returns a changed copy, and what it
 * sets beats the level's own setting on every level of a campaign.
 */
public final class GemGame implements Game {
    private static final String OWN = "own";
    private static final Option LIVES = Option.number("lives", 1, Level.MAX_LIVES, 1)
            .withWord(OWN)
            .withDefault(OWN)
            .withPresets(OWN, 1, 2, 3, 4, 5, 7, 9)
            .withPhrase("gems.option.lives");
    private static final Option TIME = Option.time("time", LevelSetting.MAX_SECONDS, 1)
            .withWord(OWN)
            .withWord(LevelSetting.NONE)
            .withDefault(OWN)
            .withPresets(OWN, LevelSetting.NONE, 15, 30, 60, 90, 120, 180, 300, 600)
            .withExclusion(Mode.OPTION, Mode.DESCENT.word())
            .withPhrase("gems.option.time");
    private static final Option PLAYERS = Option.number("players", 1, 2, 1)
            .withExclusion(Mode.OPTION, Mode.DESCENT.word())
            .withPhrase("gems.option.players");
    private static final Option SEED =
            Option.SEED.withCondition(Mode.OPTION, Mode.DESCENT.word()).withPhrase("gems.option.seed");

    /** In a setup it is a number. A replay holds the whole level under the same name. */
    private static final String LEVEL = "level";

    /** The first rules have no rewind, and ignore its button. */
    private static final int FIRST_RULES = 1;

    private static final int RULES = 2;

    private final @Nullable Campaign campaign;
    private final Level original;
    private final Setup setup;
    private final Map<String, Sprite> art;
    private final Level level;
    private final int rules;
    private final Mode mode;

    /** In its mode, the day's level once it is made. It is played in place of the original. */
    private final @Nullable Daily daily;

    /** Creates the game at the first level of the built-in campaign. */
    public GemGame() {
        this(Campaign.standard());
    }

    /** Creates the game on one level. */
    public GemGame(Level level) {
        this(null, level, declared(1), Map.of(), null, RULES);
    }

    /** Creates the game at the first level of a campaign. Each win leads on to the next. */
    public GemGame(Campaign campaign) {
        this(campaign, campaign.level(1), declared(campaign.size()), Map.of(), null, RULES);
    }

    private GemGame(
            @Nullable Campaign campaign,
            Level original,
            Setup setup,
            Map<String, Sprite> art,
            @Nullable Daily daily,
            int rules) {
        this.rules = rules;
        this.campaign = campaign;
        this.original = Objects.requireNonNull(original, "level");
        this.setup = setup;
        this.art = art;
        mode = Mode.in(setup);
        if (mode == Mode.DESCENT && setup.number(PLAYERS) > 1) {
            throw new BadValue(Text.of("error.descent"));
        }
        this.daily = mode == Mode.DAILY ? daily : null;
        Level withLives =
                setup.get(LIVES).equals(OWN) ? unadjusted() : unadjusted().withLives(setup.number(LIVES));
        level = switch (setup.get(TIME)) {
            case OWN -> withLives;
            case LevelSetting.NONE -> withLives.withoutTimeLimit();
            default -> withLives.withTimeLimit(Duration.ofSeconds(setup.number(TIME)));
        };
    }

    private static Setup declared(int levels) {
        Option level = Option.number(LEVEL, 1, levels, 1)
                .withCondition(Mode.OPTION, Mode.LEVELS.word())
                .withPhrase("gems.option.level");
        return Setup.of(level, LIVES, TIME, PLAYERS, Mode.OPTION, SEED);
    }

    private Level unadjusted() {
        return daily == null ? original : daily.level();
    }

    /** Tells whether another game plays the rounds, since they are not on one level that is already there. */
    private boolean hasDeputy() {
        return mode == Mode.DESCENT || (mode == Mode.DAILY && daily == null);
    }

    private Optional<Game> deputy() {
        if (mode == Mode.DESCENT) {
            int lives = setup.get(LIVES).equals(OWN) ? Descent.USUAL_LIVES : setup.number(LIVES);
            return Optional.of(new Descent(lives, next -> new GemGame(null, next, declared(1), art, null, rules), art));
        }
        return hasDeputy() ? Optional.of(new PendingDaily()) : Optional.empty();
    }

    /**
     * Tells whether it plays the level or campaign that it was given, and not Descent or the daily level.
     *
     * @since 0.2.0
     */
    public boolean playsOwnLevels() {
        return mode == Mode.LEVELS;
    }

    private static int levelNumberIn(Setup setup) {
        return setup.number(setup.option(LEVEL));
    }

    /** Returns the level as it is played, with the lives and time limit that were set here. Descent's levels are its own affair. */
    public Level level() {
        return level;
    }

    /** Returns the campaign, if the level is part of one. */
    public Optional<Campaign> campaign() {
        return playsOwnLevels() ? Optional.ofNullable(campaign) : Optional.empty();
    }

    /** Returns the level's number in its campaign, counted from 1. */
    public int levelNumber() {
        return levelNumberIn(setup);
    }

    /** Tells whether the lives or the time limit differ from the level's own. */
    public boolean isAdjusted() {
        return level.lives() != unadjusted().lives()
                || !level.timeLimit().equals(unadjusted().timeLimit());
    }

    /** Returns this game with 1 to 99 lives. */
    public GemGame withLives(int lives) {
        return withSetup(setup.with(LIVES, lives));
    }

    /** Returns this game with a time limit, rounded up to whole seconds. */
    public GemGame withTimeLimit(Duration limit) {
        return withSetup(setup.with(TIME, limit));
    }

    /** Returns this game with no time limit. */
    public GemGame withoutTimeLimit() {
        return withSetup(setup.with(TIME, LevelSetting.NONE));
    }

    /** Returns this game for one player, or for two at one keyboard. */
    public GemGame withPlayers(int players) {
        return withSetup(setup.with(PLAYERS, players));
    }

    /** Returns this game with art for a kind's name, such as {@code gem}, {@code wall}, {@code player} or a host's own. */
    public GemGame withArt(String name, Sprite sprite) {
        Map<String, Sprite> more = new HashMap<>(art);
        more.put(name, sprite);
        return new GemGame(campaign, original, setup, Map.copyOf(more), daily, rules);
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
        return withSetup(setup.with(setup.option(LEVEL), number));
    }

    @Override
    public String id() {
        return "gems";
    }

    @Override
    public Round start(long seed) {
        return deputy().map(game -> game.start(seed))
                .orElseGet(() -> new GemRound(level, players(), seed, Text.of("gems.won"), rules != FIRST_RULES));
    }

    @Override
    public int rulesVersion() {
        return rules;
    }

    /** @since 0.2.0 */
    @Override
    public GemGame withRulesVersion(int version) {
        return version == FIRST_RULES || version == RULES
                ? new GemGame(campaign, original, setup, art, daily, version)
                : this;
    }

    @Override
    public View view(Round round, Searches searches) {
        return deputy().map(game -> game.view(round, searches))
                .orElseGet(() ->
                        new GemView((GemRound) round, title(), LevelWords.tip(unadjusted()), credit(), art, searches));
    }

    private Text title() {
        if (daily != null) {
            return daily.title();
        }
        Text title = LevelWords.title(unadjusted()).orElse(Text.of("gems.title"));
        return campaign == null ? title : Text.of("gems.numbered", levelNumber(), title);
    }

    /** Names the pack and the author: the level's own, or else the pack's. */
    private Optional<Text> credit() {
        String pack = campaign().map(Campaign::title).orElse("");
        String author =
                level.author().isEmpty() ? campaign().map(Campaign::author).orElse("") : level.author();
        Stream<Text> parts = Stream.concat(
                pack.isEmpty() ? Stream.empty() : Stream.of(Text.literal(pack)),
                author.isEmpty() ? Stream.empty() : Stream.of(Text.of("gems.by", author)));
        return parts.reduce((first, second) -> Text.of("joined", first, second));
    }

    @Override
    public Agent agent(Round round, Searches searches) {
        return deputy().map(game -> game.agent(round, searches)).orElse(List::of);
    }

    /** Returns the level's seed: a level is the same every time, which is what lets the solver vouch for it. Each run of Descent has another, unless the setup names one. */
    @Override
    public OptionalLong seed() {
        return mode == Mode.DESCENT ? Game.super.seed() : OptionalLong.of(level.seed());
    }

    @Override
    public int players() {
        return setup.number(PLAYERS);
    }

    @Override
    public boolean sharesKeyboard() {
        return players() == 2;
    }

    @Override
    public Set<Button> buttons() {
        if (sharesKeyboard()) {
            return Button.ARROWS;
        }
        return rules == FIRST_RULES
                ? Set.of(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.HINT)
                : Set.of(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.HINT, Button.UNDO);
    }

    @Override
    public Optional<Game> next() {
        if (campaign == null || !playsOwnLevels() || levelNumber() == campaign.size()) {
            return Optional.empty();
        }
        return Optional.of(withLevelNumber(levelNumber() + 1));
    }

    @Override
    public Map<String, String> options() {
        Map<String, String> recorded = new HashMap<>(Game.super.options());
        if (hasDeputy()) {
            recorded.remove(LEVEL);
            return Map.copyOf(recorded);
        }
        if (daily == null) {
            recorded.remove(Mode.OPTION.name());
        } else {
            recorded.put(Daily.DATE, daily.date().toString());
        }
        recorded.put(LEVEL, level.toText());
        // The level's text has them.
        recorded.remove(LIVES.name());
        recorded.remove(TIME.name());
        return Map.copyOf(recorded);
    }

    /** Returns a game on the recorded level, read with this game's legend and drawn with its art. */
    @Override
    public GemGame withOptions(Map<String, String> options) {
        Map<String, String> others = new HashMap<>(options);
        String recorded = others.remove(LEVEL);
        if (recorded == null || Plain.number(recorded).isPresent()) {
            return (GemGame) Game.super.withOptions(options);
        }
        GemGame loose = new GemGame(null, readLevel(recorded), declared(1), art, null, rules).withOptions(others);
        String date = options.get(Daily.DATE);
        return date == null ? loose : loose.with(Daily.recorded(date, loose.original));
    }

    private GemGame with(Daily made) {
        return new GemGame(campaign, original, setup, art, made, rules);
    }

    private Level readLevel(String text) {
        try {
            return Level.parse(text, level.legend());
        } catch (FormatException e) {
            throw new FormatException(Text.of("error.inOption", LEVEL, e.text()));
        }
    }

    @Override
    public Setup currentSetup() {
        return setup;
    }

    @Override
    public GemGame withSetup(Setup changed) {
        Setup own = setup.with(changed);
        int number = levelNumberIn(own);
        return campaign == null || number == levelNumber()
                ? new GemGame(campaign, original, own, art, daily, rules)
                : new GemGame(campaign, campaign.level(number), own, art, daily, rules);
    }

    /** A level is known by what affects play, so a new title keeps its table, and other lives or time get their own. */
    @Override
    public Optional<String> scoreKey() {
        return deputy().map(Game::scoreKey).orElseGet(this::levelsScoreKey);
    }

    private Optional<String> levelsScoreKey() {
        String time = level.timeLimit().map(Ticks::clock).orElse("no time limit");
        String released = String.join("\n", level.plan().lines()) + "\n"
                + List.of(level.lives(), time, level.monsters(), level.seed(), players());
        return Optional.of(
                setup.scoreKey(released, LEVEL, LIVES.name(), TIME.name(), PLAYERS.name(), Mode.OPTION.name()));
    }

    /** @hidden */
    @Internal
    @Override
    public Optional<String> progressKey() {
        if (!playsOwnLevels()) {
            // The streak is all that is kept of the days.
            return Optional.empty();
        }
        return Optional.of(campaign == null ? progressKeyOf(original) : campaign.key(levelNumber()));
    }

    /** It is also the name of the launcher's score table for the level, under which 0.1.0 kept its stars. */
    static String progressKeyOf(Level level) {
        GemGame plain = new GemGame(level);
        return plain.id() + "-" + Digest.of(plain.scoreKey().orElseThrow());
    }

    /** @hidden */
    @Internal
    @Override
    public Optional<LevelSeries> series() {
        return campaign().map(levels -> new CampaignSeries(this, levels, art));
    }

    /** @hidden */
    @Internal
    @Override
    public OptionalLong day() {
        return daily == null
                ? OptionalLong.empty()
                : OptionalLong.of(daily.date().epochDay());
    }

    /** @hidden */
    @Internal
    @Override
    public Optional<Search<Game>> preparation(long today) {
        if (mode != Mode.DAILY || daily != null) {
            return Optional.empty();
        }
        Search<Daily> making = Daily.of(today, GemGame::new);
        return Optional.of(stopped -> making.advance(stopped).map(this::with));
    }

    @Override
    public Optional<Sprite> chooserPicture() {
        return Optional.of(Sprite.resource(GemGame.class, "item/gem.svg"));
    }

    /** @hidden */
    @Internal
    @Override
    @SuppressWarnings("OptionalMapToOptional") // The outer one says whether the search has ended.
    public Optional<Search<Optional<Replay>>> demonstration() {
        if (hasDeputy()) {
            return deputy().flatMap(Game::demonstration);
        }
        Solver solver = Solver.of(withPlayers(1));
        return Optional.of(stopped -> solver.advance(stopped).map(Verdict::proof));
    }
}
