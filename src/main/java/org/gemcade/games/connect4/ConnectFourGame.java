package org.gemcade.games.connect4;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gemcade.engine.Agent;
import org.gemcade.engine.Button;
import org.gemcade.engine.Game;
import org.gemcade.engine.Internal;
import org.gemcade.engine.Round;
import org.gemcade.engine.Searches;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Options;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.board.Slot;
import org.gemcade.games.connect4.rules.ConnectFourRound;
import org.gemcade.games.connect4.rules.Seats;
import org.gemcade.games.connect4.view.ConnectFourView;

/** Connect Four for two people, or for one against the computer. Immutable: each {@code with} method returns a changed copy. */
public final class ConnectFourGame implements Game {
    /** The most characters in a name. */
    public static final int MAX_NAME_LENGTH = 24;

    private static final String NO_COMPUTER = "none";

    /** The empty board, which holds the size and who moves first. */
    private final Board board;

    private final Optional<Skill> computer;
    private final List<String> names;
    private final boolean analysis;
    private final OptionalLong seed;
    private final Consumer<ConnectFourRound> onlooker;

    /** Creates a game on 6 rows of 7 columns against the medium computer, in which the person moves first. */
    public ConnectFourGame() {
        this(new Board(6, 7), Optional.of(Skill.MEDIUM), List.of("", ""), false, OptionalLong.empty(), round -> {});
    }

    private ConnectFourGame(
            Board board,
            Optional<Skill> computer,
            List<String> names,
            boolean analysis,
            OptionalLong seed,
            Consumer<ConnectFourRound> onlooker) {
        if (computer.isPresent() && !computer.get().playsOn(board.rows(), board.columns())) {
            throw new IllegalArgumentException("The perfect computer plays only on 6 rows of 7 columns");
        }
        this.board = board;
        this.computer = computer;
        this.names = names;
        this.analysis = analysis;
        this.seed = seed;
        this.onlooker = onlooker;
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
        return computer;
    }

    /** Returns who moves first. */
    public Slot firstPlayer() {
        return board.turn();
    }

    /** Returns the names of players one and two. An empty one stands for the usual words. */
    public List<String> names() {
        return names;
    }

    /** Tells whether rounds start with the analysis on. */
    public boolean hasAnalysis() {
        return analysis;
    }

    /**
     * Returns this game on another board.
     *
     * @throws IllegalArgumentException if no {@link Board} has this size, or the computer does not play on it
     */
    public ConnectFourGame withSize(int rows, int columns) {
        return new ConnectFourGame(new Board(rows, columns, firstPlayer()), computer, names, analysis, seed, onlooker);
    }

    /**
     * Returns this game with the computer as player two.
     *
     * @throws IllegalArgumentException if it does not have this skill on a board of this size
     */
    public ConnectFourGame withComputer(Skill skill) {
        return new ConnectFourGame(board, Optional.of(skill), names, analysis, seed, onlooker);
    }

    /** Returns this game for two people, who take turns with the same mouse and keys. */
    public ConnectFourGame withoutComputer() {
        return new ConnectFourGame(board, Optional.empty(), names, analysis, seed, onlooker);
    }

    /** Returns this game with {@code PLAYER1} or {@code PLAYER2} to move first. */
    public ConnectFourGame withFirstPlayer(Slot first) {
        return new ConnectFourGame(new Board(rows(), columns(), first), computer, names, analysis, seed, onlooker);
    }

    /** Returns this game with names of up to 24 characters. A blank one stands for the usual words. */
    public ConnectFourGame withNames(String playerOne, String playerTwo) {
        return new ConnectFourGame(
                board, computer, List.of(checked(playerOne), checked(playerTwo)), analysis, seed, onlooker);
    }

    private static String checked(String typed) {
        String name = typed.strip();
        if (name.codePointCount(0, name.length()) > MAX_NAME_LENGTH
                || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException(
                    "A name is one line of at most " + MAX_NAME_LENGTH + " characters, not " + Plain.quote(name));
        }
        return name;
    }

    /** Returns this game with the analysis on or off at the start. The hint key switches it, and it counts as help. */
    public ConnectFourGame withAnalysis(boolean analysis) {
        return new ConnectFourGame(board, computer, names, analysis, seed, onlooker);
    }

    /** Returns this game with a seed, so that the easy, medium and hard computer always answer the same moves alike. */
    public ConnectFourGame withSeed(long seed) {
        return new ConnectFourGame(board, computer, names, analysis, OptionalLong.of(seed), onlooker);
    }

    /**
     * Returns this game with an onlooker, who may read each round on show when it is set up and after every tick.
     *
     * @hidden
     */
    @Internal
    public ConnectFourGame withOnlooker(Consumer<ConnectFourRound> onlooker) {
        return new ConnectFourGame(board, computer, names, analysis, seed, onlooker);
    }

    @Override
    public String id() {
        return "connect4";
    }

    @Override
    public Round start(long seed) {
        Optional<Seats.Rival> rival =
                computer.map(skill -> new Seats.Rival(Text.of("connect4.skill." + skill.word()), skill.weight()));
        return new ConnectFourRound(board, new Seats(names, rival), analysis, seed);
    }

    @Override
    public View view(Round round, Searches searches) {
        return new ConnectFourView((ConnectFourRound) round, searches, onlooker);
    }

    @Override
    public Agent agent(Round round, Searches searches) {
        ConnectFourRound played = (ConnectFourRound) round;
        return computer.isEmpty()
                ? List::of
                : new Computer(played, computer.get().brain(played.seed()), searches);
    }

    @Override
    public OptionalLong seed() {
        return seed;
    }

    /** Returns the number of people, as the computer has no score. */
    @Override
    public int players() {
        return computer.isPresent() ? 1 : 2;
    }

    @Override
    public Set<Button> buttons() {
        return Set.of(Button.LEFT, Button.RIGHT, Button.DOWN, Button.ACTION, Button.HINT, Button.UNDO);
    }

    @Override
    public Map<String, String> options() {
        return Map.of(
                "rows", String.valueOf(rows()),
                "columns", String.valueOf(columns()),
                "computer", computer.map(Skill::word).orElse(NO_COMPUTER),
                "first", firstPlayer() == Slot.PLAYER1 ? "1" : "2",
                "name1", names.get(0),
                "name2", names.get(1),
                "analysis", analysis ? "1" : "0");
    }

    @Override
    public ConnectFourGame withOptions(Map<String, String> options) {
        Options recorded = new Options(options);
        return new ConnectFourGame(
                new Board(
                        recorded.number("rows", 1, Board.MAX_SIDE),
                        recorded.number("columns", 1, Board.MAX_SIDE),
                        recorded.number("first", 1, 2) == 1 ? Slot.PLAYER1 : Slot.PLAYER2),
                recorded.parsed("computer", ConnectFourGame::skill),
                List.of(
                        recorded.parsed("name1", ConnectFourGame::checked),
                        recorded.parsed("name2", ConnectFourGame::checked)),
                recorded.number("analysis", 0, 1) == 1,
                seed,
                onlooker);
    }

    private static Optional<Skill> skill(String word) {
        Optional<Skill> skill =
                Stream.of(Skill.values()).filter(any -> any.word().equals(word)).findFirst();
        if (skill.isEmpty() && !word.equals(NO_COMPUTER)) {
            throw new IllegalArgumentException(Plain.quote(word) + " is not none, easy, medium, hard or perfect");
        }
        return skill;
    }
}
