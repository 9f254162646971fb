package org.gemcade.app.scores;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.controls.ScoreTables;
import org.gemcade.app.controls.SidebarWidgets;
import org.gemcade.app.store.Score;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.app.ui.Labels;
import org.gemcade.app.ui.MarkedName;
import org.gemcade.app.ui.SvgIcon;
import org.gemcade.engine.art.Icons;

/**
 * Asks whose high score it is. The score is saved already, under the last name used. The bar takes no focus and goes away
 * only when it is answered or closed, or the player has moved on, so that neither a late key nor a click can dismiss it.
 */
final class NameBar extends JPanel {
    private static final int NAME_COLUMNS = 8;

    private final JLabel news = new JLabel();
    private final JTextField name = new JTextField(NAME_COLUMNS);

    private Optional<Score> asked = Optional.empty();
    private int place;

    NameBar(SidebarWidgets widgets, BiConsumer<Score, String> answer) {
        super(new MigLayout("insets 6 12 6 6, fillx", "[grow]18[][][][]"));
        putClientProperty(FlatClientProperties.STYLE_CLASS, "news");
        Command save = new Command("", () -> {
            if (name.getText().isBlank()) {
                name.requestFocusInWindow();
            } else {
                asked.ifPresent(score -> answer.accept(score, name.getText().strip()));
                setVisible(false);
            }
        });
        name.addActionListener(save);
        name.putClientProperty(
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY,
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_ALWAYS);
        JLabel label = Labels.naming("", name);
        widgets.worded(() -> {
            MarkedName marked = MarkedName.of(say("launcher.name"));
            label.setText(marked.text());
            label.setDisplayedMnemonic(marked.keyCode());
            label.setDisplayedMnemonicIndex(marked.index());
            save.named(say("launcher.name.save"));
            tell();
        });
        news.setIcon(SvgIcon.of(Icons.SCORE, 22));
        add(news, "wmin 0");
        add(label);
        add(name, "wmin 60");
        add(save.button());
        add(widgets.command("launcher.name.keep", () -> setVisible(false))
                .glyph(Glyph.CLOSE)
                .iconButton());
        setVisible(false);
    }

    /** Tells of a score. What has been typed into a bar that is still open stays. */
    void ask(Score score, int place) {
        asked = Optional.of(score);
        this.place = place;
        tell();
        if (!isVisible()) {
            name.setText(score.name());
            setVisible(true);
        }
    }

    private void tell() {
        asked.ifPresent(score -> {
            news.setText(Labels.plain(say("launcher.name.news", place, ScoreTables.shownTitle(score.table()))));
            news.setToolTipText(news.getText());
        });
    }
}
