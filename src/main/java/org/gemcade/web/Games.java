package org.gemcade.web;

import java.util.Map;
import java.util.Optional;
import org.gemcade.engine.Game;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.games.connect4.ConnectFourGame;
import org.gemcade.games.connect4.Skill;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.match3.Match3Game;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.games.moles.MoleGame;

/** Maps an element's markup to a game. Every refusal is an {@link IllegalArgumentException} fit to show. */
final class Games {
    private Games() {}

    static Game named(String id) {
        return describedBy(new Markup(Map.of("game", id), ""));
    }

    static Game describedBy(Markup markup) {
        return switch (markup.word("game").orElse("gems")) {
            case "gems" -> gems(markup);
            case "moles" -> moles(markup);
            case "match3" -> match3(markup);
            case "connect4" -> connectFour(markup);
            case "maze" -> maze(markup);
            default -> throw markup.refusal("game", "gems, moles, match3, connect4 or maze");
        };
    }

    static Sprite picture(String id) {
        Game game = named(id);
        return Sprite.resource(game.getClass(), game instanceof GemGame ? "item/gem.svg" : "picture.svg");
    }

    private static Game gems(Markup markup) {
        GemGame game = markup.text().isBlank()
                ? new GemGame()
                : new GemGame(Level.parse(markup.text().strip()));
        game = markup.number("level").map(game::withLevelNumber).orElse(game);
        game = markup.number("lives").map(game::withLives).orElse(game);
        game = markup.number("players").map(game::withPlayers).orElse(game);
        return markup.word("time").equals(Optional.of("none"))
                ? game.withoutTimeLimit()
                : markup.time().map(game::withTimeLimit).orElse(game);
    }

    private static Game moles(Markup markup) {
        MoleGame game = new MoleGame();
        game = markup.number("size").map(game::withSize).orElse(game);
        game = markup.time().map(game::withTimeLimit).orElse(game);
        return markup.seed().map(game::withSeed).orElse(game);
    }

    private static Game match3(Markup markup) {
        Match3Game game = new Match3Game();
        game = markup.number("size").map(game::withSize).orElse(game);
        game = markup.time().map(game::withTimeLimit).orElse(game);
        return markup.seed().map(game::withSeed).orElse(game);
    }

    private static Game connectFour(Markup markup) {
        Skill skill = switch (markup.word("skill").orElse("medium")) {
            case "easy" -> Skill.EASY;
            case "medium" -> Skill.MEDIUM;
            case "hard" -> Skill.HARD;
            default -> throw markup.refusal("skill", "easy, medium or hard");
        };
        ConnectFourGame game = switch (markup.number("players").orElse(1)) {
            case 1 -> new ConnectFourGame().withComputer(skill);
            case 2 -> new ConnectFourGame().withoutComputer();
            default -> throw markup.refusal("players", "1 or 2");
        };
        return markup.seed().map(game::withSeed).orElse(game);
    }

    private static Game maze(Markup markup) {
        MazeGame game = new MazeGame();
        game = markup.number("bots").map(game::withBots).orElse(game);
        game = markup.word("demo").isPresent() ? game.withDemo() : game;
        return markup.seed().map(game::withSeed).orElse(game);
    }
}
