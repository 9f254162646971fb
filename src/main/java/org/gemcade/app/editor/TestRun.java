package org.gemcade.app.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gemcade.app.editor.check.Finding;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Result;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Verdict;
import org.gemcade.games.gems.pack.Pack;
import org.gemcade.games.gems.pack.PackIndex;

/**
 * A game on copies of some of the drafts, whose wins become their proofs where the solver has none.
 *
 * @param levels the place in the document of each level that it plays
 */
record TestRun(EditorSession bench, GemGame game, List<Integer> levels) {
    /** Returns a run on the level that is being edited, which must be playable. */
    static TestRun ofLevel(EditorSession bench, int players) {
        int current = bench.draftEditor().current();
        return new TestRun(bench, new GemGame(level(bench, current)).withPlayers(players), List.of(current));
    }

    /** Returns a run through the playable levels, from the one that is being edited. */
    static TestRun ofPack(EditorSession bench) {
        Document pack = bench.document();
        List<Integer> playable = IntStream.range(0, pack.size())
                .filter(index -> pack.draft(index).gap().isEmpty())
                .boxed()
                .toList();
        PackIndex index = pack.about()
                .withEntries(playable.stream()
                        .map(pack.entries()::get)
                        .map(entry -> new PackIndex.Entry(entry.label(), entry.world(), ""))
                        .toList());
        List<Level> levels = playable.stream().map(each -> level(bench, each)).toList();
        GemGame game = new GemGame(Campaign.unrated(new Pack(index, levels, List.of()), Optional.empty()));
        return new TestRun(
                bench, game.withLevelNumber(playable.indexOf(bench.draftEditor().current()) + 1), playable);
    }

    private static Level level(EditorSession bench, int index) {
        Document.Entry entry = bench.document().entries().get(index);
        Level level = entry.draft().toLevel().namedAfter(entry.label(), Optional.empty());
        return bench.par(entry.draft()).map(level::withPar).orElse(level);
    }

    /** Keeps a flawless win by one player, unless the solver has one or a faster one is kept. Tells whether it did. */
    boolean record(GemGame played, Result result) {
        int index = levels.get(played.campaign().isPresent() ? played.levelNumber() - 1 : 0);
        Draft draft = bench.document().draft(index);
        Finding known = bench.finding(draft);
        Replay win = result.replay().orElse(null);
        if (win == null || played.players() > 1 || result.outcome() != Outcome.WON || result.livesLost() > 0) {
            return false;
        }
        boolean isBetter = known.win()
                .flatMap(Verdict::proof)
                .map(kept -> !known.hasRoute() && win.ticks() < kept.ticks())
                .orElse(true);
        if (isBetter) {
            bench.draftEditor().edit(bench.document().with(index, draft.withProof(win.toText())), index);
        }
        return isBetter;
    }
}
