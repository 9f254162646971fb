package org.gemcade.app.editor.panel;

import static org.gemcade.app.text.Wording.say;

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
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.LevelSetting;
import org.gemcade.games.gems.level.Look;

/** The level's settings. An empty field stands for the default, which shows in grey. */
public final class SettingsForm extends LiveForm {
    private final Map<LevelSetting, JTextField> fields = new EnumMap<>(LevelSetting.class);
    private final Choice<Look> look = new Choice<>(List.of(Look.values()), each -> say(each.title()));
    private final JButton size;

    public SettingsForm(DraftEditor draftEditor, Command resize) {
        super(draftEditor, say("gems.option.level"));
        row(LevelSetting.TITLE, say("editor.form.title"), say("editor.form.title.help"));
        row(LevelSetting.AUTHOR, say("editor.form.author"), say("editor.form.author.help"));
        row(LevelSetting.TIP, say("editor.form.tip"), say("editor.form.tip.help"));
        look.setToolTipText(say("editor.form.look.help"));
        look.onPick(picked -> draftEditor.edit(
                draftEditor.draft().with(LevelSetting.LOOK, picked == Look.CELLAR ? "" : picked.key())));
        row(say("editor.form.look"), look);
        row(LevelSetting.LIVES, say("gems.option.lives"), say("editor.form.lives.help", Level.MAX_LIVES));
        row(LevelSetting.TIME, say("gems.option.time"), say("editor.form.time.help"));
        row(LevelSetting.PAR, say("gems.par"), say("editor.form.par.help"));
        row(LevelSetting.MONSTERS, say("editor.form.monsters"), say("editor.form.monsters.help"));
        row(LevelSetting.SEED, say("gems.option.seed"), say("editor.form.seed.help"));
        size = Widgets.button(resize, " ");
        row(say("editor.form.size"), size);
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
                                .map(known -> say("editor.form.defaultValue", known))
                                .orElse(say("editor.form.default")));
    }

    private JTextField field(LevelSetting field) {
        return Objects.requireNonNull(fields.get(field));
    }

    private void row(LevelSetting field, String label, String help) {
        fields.put(field, row(label, help, () -> spelled(field), (document, typed) -> {
            int level = draftEditor.current();
            return document.with(
                    level, document.draft(level).with(field, typed, value -> field.clean(Text.literal(label), value)));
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
