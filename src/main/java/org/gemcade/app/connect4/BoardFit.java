package org.gemcade.app.connect4;

import static org.gemcade.app.text.Wording.say;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.app.controls.OptionControls;
import org.gemcade.engine.Option;
import org.gemcade.engine.Setup;
import org.gemcade.games.connect4.Skill;
import org.gemcade.games.connect4.board.Board;

/** Makes the other options give way to the one that was just picked, where they would not go together. */
final class BoardFit {
    private BoardFit() {}

    static OptionControls.Reviewed of(Setup current, Setup wanted) {
        Option rows = wanted.option("rows");
        Option columns = wanted.option("columns");
        Option computer = wanted.option("computer");
        Option picked = wanted.number(rows) != current.number(rows) ? rows : columns;
        Option other = picked.equals(rows) ? columns : rows;
        Setup fit = wanted;
        List<String> notes = new ArrayList<>();

        int least = (Board.MIN_CELLS + wanted.number(picked) - 1) / wanted.number(picked);
        if (wanted.number(other) < least) {
            fit = fit.with(other, least);
            notes.add(say(other.equals(rows) ? "launcher.four.rows" : "launcher.four.columns", least, Board.MIN_CELLS));
        }
        if (fit.get(computer).equals("perfect") && !Skill.PERFECT.playsOn(fit.number(rows), fit.number(columns))) {
            if (current.get(computer).equals("perfect")) {
                fit = fit.with(computer, "hard");
                notes.add(say("launcher.four.hard"));
            } else {
                fit = fit.with(rows, rows.defaultValue()).with(columns, columns.defaultValue());
                notes.add(say("launcher.four.perfect"));
            }
        }
        return new OptionControls.Reviewed(fit, String.join(" ", notes));
    }
}
