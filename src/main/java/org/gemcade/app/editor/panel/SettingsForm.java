package org.gemcade.app.editor.panel;

import com.formdev.flatlaf.FlatClientProperties;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import javax.swing.JButton;
import javax.swing.JTextField;
import org.gemcade.app.editor.check.Finding;
import org.gemcade.app.editor.check.PlacedLevel;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.ui.Choice;
import org.gemcade.app.ui.Command;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.level.Look;

/** The level's settings. An empty field stands for the default, which shows in grey. */
public final class SettingsForm extends LiveForm {
    private final Map<LevelSetting, JTextField> fields = new EnumMap<>(LevelSetting.class);
    private final Choice<Look> look = new Choice<>(List.of(Look.values()), each -> Plain.capitalised(each.key()));
    private final JButton size;

    public SettingsForm(DraftEditor draftEditor, Command resize) {
        super(draftEditor, "Level");
        row(LevelSetting.TITLE, "Title", "Shown on the start screen");
        row(LevelSetting.AUTHOR, "Author", "Who made the level");
        row(LevelSetting.TIP, "Tip", "A line of instruction for the player");
        look.setToolTipText("The place in which the level is set");
        look.onPick(picked -> draftEditor.edit(
                draftEditor.draft().with(LevelSetting.LOOK, picked == Look.CELLAR ? "" : picked.key())));
        row("Look", look);
        row(LevelSetting.LIVES, "Lives", "From 1 to " + Level.MAX_LIVES);
        row(LevelSetting.TIME, "Time", "Seconds (90), minutes and seconds (1:30), or none");
        row(LevelSetting.PAR, "Par", "The time to beat for three stars. Left empty, it follows the solver.");
        row(
                LevelSetting.MONSTERS,
                "Monsters",
                "Patrollers placed at random, besides those you draw. They show faintly.");
        row(LevelSetting.SEED, "Seed", "Decides where the random patrollers go");
        size = Widgets.button(resize, " ");
        row("Size", size);
        finish();
    }

    /** Puts the focus in the title, ready to be typed over. */
    public void edit() {
        field(LevelSetting.TITLE).selectAll();
        field(LevelSetting.TITLE).requestFocusInWindow();
    }

    /** Shows the defaults of the level that the draft makes. */
    public void showDefaults(Finding finding) {
        if (finding.placed().isPresent() || finding.state() != Finding.State.CHECKING) {
            Optional<Level> level = finding.placed().map(PlacedLevel::level);
            suggest(LevelSetting.LIVES, level.map(Level::lives));
            suggest(LevelSetting.TIME, level.flatMap(Level::timeLimit).map(Ticks::clock));
            suggest(
                    LevelSetting.PAR,
                    draftEditor.draft().wantsPar() ? finding.par().map(Ticks::clock) : Optional.empty());
            suggest(LevelSetting.MONSTERS, level.map(Level::monsters));
            suggest(LevelSetting.SEED, level.map(Level::seed));
        }
    }

    private void suggest(LevelSetting field, Optional<?> value) {
        field(field)
                .putClientProperty(
                        FlatClientProperties.PLACEHOLDER_TEXT,
                        value.filter(known -> draftEditor.draft().get(field).isEmpty())
                                .map(known -> known + " (default)")
                                .orElse("Default"));
    }

    private JTextField field(LevelSetting field) {
        return Objects.requireNonNull(fields.get(field));
    }

    private void row(LevelSetting field, String label, String help) {
        fields.put(field, row(label, help, () -> spelled(field), (document, typed) -> {
            int level = draftEditor.current();
            return document.with(level, document.draft(level).with(field, typed));
        }));
    }

    @Override
    void fill() {
        super.fill();
        Draft draft = draftEditor.draft();
        look.setValue(draft.look());
        size.setText(draft.board().width() + " × " + draft.board().height() + "…");
    }

    /** A file counts time in seconds; people get it as the clock shows it. */
    private String spelled(LevelSetting field) {
        String value = draftEditor.draft().get(field);
        boolean isTime = field == LevelSetting.TIME || field == LevelSetting.PAR;
        OptionalLong seconds = isTime ? Plain.number(value) : OptionalLong.empty();
        return seconds.isPresent() ? Ticks.clock(Duration.ofSeconds(seconds.getAsLong())) : value;
    }
}
