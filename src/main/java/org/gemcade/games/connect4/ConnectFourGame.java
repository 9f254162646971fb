package org.gemcade.games.connect4;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.Agent;
import org.gemcade.engine.Button;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.Game;
import org.gemcade.engine.Internal;
import org.gemcade.engine.Option;
import org.gemcade.engine.Round;
import org.gemcade.engine.Search;
import org.gemcade.engine.Searches;
import org.gemcade.engine.Setup;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.BadValue;
import org.gemcade.engine.io.ValueRule;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.board.Slot;
import org.gemcade.games.connect4.rules.ConnectFourRound;
import org.gemcade.games.connect4.rules.Opening;
import org.gemcade.games.connect4.rules.Seats;
import org.gemcade.games.connect4.solver.PuzzleSearch;
import org.gemcade.games.connect4.view.ConnectFourView;
import org.jspecify.annotations.Nullable;

/** Connect Four for two people, or for one against the computer. Immutable: each {@code with} method returns a changed copy. */
public final class ConnectFourGame implements Game {
    /** The most characters in a name. */
    public static final int MAX_NAME_LENGTH = 24;

    private static final String NO_COMPUTER = "none";

    private static final int ROWS_BY_DEFAULT = 6;
    private static final int COLUMNS_BY_DEFAULT = 7;

    private static final String PUZZLE = "puzzle";

    /** Under these names a replay holds its opening. They are no declared options, since nobody picks them. */
    private static final String MOVES = "moves";

    private static final String WIN_WITHIN = "win-within";
    private static final int MAX_WIN_WITHIN = 6;

    private static final Option MODE =
            Option.choice("mode", List.of("game", PUZZLE), "game").asLater().withPhrase("connect4.option.mode");
    private static final Option ROWS = Option.number("rows", 1, Board.MAX_SIDE, ROWS_BY_DEFAULT)
            .withExclusion(MODE, PUZZLE)
            .withPhrase("connect4.option.rows");
    private static final Option COLUMNS = Option.number("columns", 1, Board.MAX_SIDE, COLUMNS_BY_DEFAULT)
            .withExclusion(MODE, PUZZLE)
            .withPhrase("connect4.option.columns");
    private static final Option COMPUTER = Option.choice("computer", opponents(skill -> true), Skill.MEDIUM.word())
            .withPresets(opponents(ConnectFourGame::runsHere).toArray())
            .withSpelling("skill", typed -> typed)
            .withSpelling("players", ConnectFourGame::opponentOfPlayers)
            .withExclusion(MODE, PUZZLE)
            .withPhrase("connect4.option.computer");
    private static final Option FIRST =
            Option.number("first", 1, 2, 1).withExclusion(MODE, PUZZLE).withPhrase("connect4.option.first");
    private static final Option NAME_ONE =
            Option.text("name1", MAX_NAME_LENGTH).withSharedScores().withPhrase("connect4.option.name1");
    private static final Option NAME_TWO = Option.text("name2", MAX_NAME_LENGTH)
            .withSharedScores()
            .withCondition(COMPUTER, NO_COMPUTER)
            .withPhrase("connect4.option.name2");
    private static final Option ANALYSIS =
            Option.flag("analysis").withSharedScores().withoutControl();

    /** The empty board, which holds the size and who moves first. */
    private final Board board;

    private final Setup setup;
    private final Opening opening;

    /** Creates a game on 6 rows of 7 columns against the medium computer, in which the person moves first. */
    public ConnectFourGame() {
        this(Setup.of(COMPUTER, NAME_ONE, NAME_TWO, FIRST, ROWS, COLUMNS, MODE, ANALYSIS, Option.SEED), null);
    }

    private ConnectFourGame(Setup setup, @Nullable Opening given) {
        this.setup = setup;
        if (!Board.isValidSize(setup.number(ROWS), setup.number(COLUMNS))) {
            throw new BadValue(Text.of("error.board", Board.MIN_CELLS));
        }
        board = new Board(
                setup.number(ROWS), setup.number(COLUMNS), setup.number(FIRST) == 1 ? Slot.PLAYER1 : Slot.PLAYER2);
        opening = given != null ? given : isPuzzle() ? Opening.AWAITED : Opening.of(board);
        if (computer().filter(skill -> !skill.playsOn(rows(), columns())).isPresent()) {
            throw new BadValue(Text.of(runsHere(Skill.PERFECT) ? "error.perfect" : "error.perfectWeb"));
        }
    }

    /** Returns the number of rows. */
    public int rows() {
        return board.rows();
    }

    /** Returns the number of columns. */
    public int columns() {
        return board.columns();
    }

    /** Returns the skill of the computer, which is player two; empty where two people play. */
    public Optional<Skill> computer() {
        return Stream.of(Skill.values())
                .filter(skill -> skill.word().equals(setup.get(COMPUTER)))
                .findFirst();
    }

    /** Returns who moves first. */
    public Slot firstPlayer() {
        return board.turn();
    }

    /** Returns the names of players one and two. An empty one stands for the usual words. */
    public List<String> names() {
        return List.of(setup.get(NAME_ONE), setup.get(NAME_TWO));
    }

    /** Tells whether rounds start with the analysis on. */
    public boolean hasAnalysis() {
        return setup.number(ANALYSIS) == 1;
    }

    /**
     * Returns this game on another board.
     *
     * @throws IllegalArgumentException if no {@link Board} has this size, or the computer does not play on it
     */
    public ConnectFourGame withSize(int rows, int columns) {
        Board sized = new Board(rows, columns);
        return withSetup(setup.with(ROWS, sized.rows()).with(COLUMNS, sized.columns()));
    }

    /**
     * Returns this game with the computer as player two.
     *
     * @throws IllegalArgumentException if it does not have this skill on a board of this size
     */
    public ConnectFourGame withComputer(Skill skill) {
        return withSetup(setup.with(COMPUTER, skill.word()));
    }

    /** Returns this game for two people, who take turns with the same mouse and keys. */
    public ConnectFourGame withoutComputer() {
        return withSetup(setup.with(COMPUTER, NO_COMPUTER));
    }

    /** Returns this game with {@code PLAYER1} or {@code PLAYER2} to move first. */
    public ConnectFourGame withFirstPlayer(Slot first) {
        if (first == Slot.EMPTY) {
            throw new IllegalArgumentException("The first to move is PLAYER1 or PLAYER2");
        }
        return withSetup(setup.with(FIRST, first == Slot.PLAYER1 ? 1 : 2));
    }

    /** Returns this game with names of up to 24 characters. A blank one stands for the usual words. */
    public ConnectFourGame withNames(String playerOne, String playerTwo) {
        return withSetup(setup.with(NAME_ONE, playerOne).with(NAME_TWO, playerTwo));
    }

    /** Returns this game with the analysis on or off at the start. The hint key switches it, and it counts as help. */
    public ConnectFourGame withAnalysis(boolean analysis) {
        return withSetup(setup.with(ANALYSIS, analysis));
    }

    /** Returns this game with a seed, so that the easy, medium and hard computer always answer the same moves alike. */
    public ConnectFourGame withSeed(long seed) {
        return withSetup(setup.with(Option.SEED, seed));
    }

    @Override
    public String id() {
        return "connect4";
    }

    @Override
    public Round start(long seed) {
        Optional<Seats.Rival> rival =
                rival().map(skill -> new Seats.Rival(Text.of("connect4.skill." + skill.word()), skill.weight()));
        return new ConnectFourRound(opening, new Seats(names(), rival), hasAnalysis(), seed);
    }

    private boolean isPuzzle() {
        return setup.get(MODE).equals(PUZZLE);
    }

    /** A puzzle is always against the computer, which is at its best when play goes on from the puzzle's review. */
    private Optional<Skill> rival() {
        return isPuzzle() ? Optional.of(Skill.HARD) : computer();
    }

    /** @hidden */
    @Internal
    @Override
    public Optional<Search<Game>> preparation(long today) {
        if (!opening.isAwaited()) {
            return Optional.empty();
        }
        PuzzleSearch search = new PuzzleSearch(today);
        return Optional.of(stopped -> search.advance(stopped)
                .map(found -> new ConnectFourGame(setup, new Opening(found, search.discs(), false))));
    }

    /** @hidden */
    @Internal
    @Override
    public Optional<Game> review(Round finished) {
        return Optional.of(new ConnectFourGame(setup, new Opening(((ConnectFourRound) finished).board(), 0, true)));
    }

    @Override
    public View view(Round round, Searches searches) {
        return new ConnectFourView((ConnectFourRound) round, searches);
    }

    @Override
    public Agent agent(Round round, Searches searches) {
        ConnectFourRound played = (ConnectFourRound) round;
        if (opening.winWithin() > 0) {
            return new Computer(played, PuzzleSearch.defender(opening.winWithin()), searches);
        }
        return rival().isEmpty() ? List::of : new Computer(played, rival().get().brain(played.seed()), searches);
    }

    /** Returns the number of people, as the computer has no score. */
    @Override
    public int players() {
        return rival().isPresent() ? 1 : 2;
    }

    @Override
    public Set<Button> buttons() {
        return Set.of(Button.LEFT, Button.RIGHT, Button.DOWN, Button.ACTION, Button.HINT, Button.UNDO);
    }

    @Override
    public Setup currentSetup() {
        return setup;
    }

    @Override
    public ConnectFourGame withSetup(Setup changed) {
        return new ConnectFourGame(setup.with(changed), null);
    }

    @Override
    public Map<String, String> options() {
        Map<String, String> recorded = new TreeMap<>(Game.super.options());
        if (!opening.board().moves().isEmpty()) {
            recorded.put(
                    MOVES,
                    opening.board().moves().stream()
                            .map(move -> String.valueOf(move.x()))
                            .collect(Collectors.joining(" ")));
            recorded.put(WIN_WITHIN, String.valueOf(opening.winWithin()));
        }
        return recorded;
    }

    @Override
    public ConnectFourGame withOptions(Map<String, String> options) {
        ConnectFourGame plain = (ConnectFourGame) Game.super.withOptions(options);
        if (!options.containsKey(MOVES)) {
            return plain;
        }
        Board played = plain.opening.board();
        for (String move : options.get(MOVES).split(" ", -1)) {
            int column = recorded(MOVES, move, played.columns() - 1);
            if (played.isOver() || played.landing(column).isEmpty()) {
                throw new FormatException(Text.of("error.opening"));
            }
            played = played.drop(column);
        }
        int discs = plain.isPuzzle() ? recorded(WIN_WITHIN, options.getOrDefault(WIN_WITHIN, ""), MAX_WIN_WITHIN) : 0;
        return new ConnectFourGame(plain.setup, new Opening(played, discs, discs == 0));
    }

    private static int recorded(String name, String text, int most) {
        ValueRule rule = ValueRule.number(0, most);
        return Integer.parseInt(rule.clean(text).orElseThrow(() -> new FormatException(rule.refusal(name, text))));
    }

    @Override
    public Optional<Sprite> chooserPicture() {
        return Optional.of(Sprite.resource(ConnectFourGame.class, "picture.svg"));
    }

    /** Only a whole game against the computer ranks. */
    @Override
    public Optional<String> scoreKey() {
        return computer()
                .filter(skill -> !isPuzzle() && !opening.isReview())
                .map(skill -> List.of(skill, columns(), rows(), firstPlayer() == Slot.PLAYER1)
                        .toString())
                .map(released -> setup.scoreKey(released, "computer", "columns", "rows", "first"));
    }

    private static List<String> opponents(Predicate<Skill> wanted) {
        return Stream.concat(Stream.of(Skill.values()).filter(wanted).map(Skill::word), Stream.of(NO_COMPUTER))
                .collect(Collectors.toList());
    }

    /** A browser's perfect player plays on no board at all. */
    private static boolean runsHere(Skill skill) {
        return skill.playsOn(ROWS_BY_DEFAULT, COLUMNS_BY_DEFAULT);
    }

    private static String opponentOfPlayers(String typed) {
        ValueRule players = ValueRule.number(1, 2);
        String count = players.clean(typed).orElseThrow(() -> new FormatException(players.refusal("players", typed)));
        return count.equals("2") ? NO_COMPUTER : "";
    }
}
