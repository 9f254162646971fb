package org.gemcade.app.editor.panel;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.EnumMap;
import java.util.Map;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.editor.check.Finding;
import org.gemcade.app.ui.Command;

/** Says whether the draft can be won, and offers the route or the cells at fault. */
public final class VerdictCard extends JPanel {
    private static final int ICON_SIZE = 22;

    /** Room for the usual sentences, so that the controls below stay still from one verdict to the next. */
    private static final int DETAIL_LINES = 4;

    private final Map<Finding.State, Icon> icons = new EnumMap<>(Finding.State.class);
    private final JLabel headline = new JLabel();
    private final JTextArea detail = Widgets.paragraph(DETAIL_LINES);
    private final JComponent route;
    private final JComponent watch;
    private final JComponent locate;

    public VerdictCard(Command showRoute, Command watchWin, Command findFault) {
        super(new MigLayout("insets 12, fillx, gap 6, wrap, novisualpadding, hidemode 3", "[fill]"));
        putClientProperty(FlatClientProperties.STYLE_CLASS, "card");
        headline.putClientProperty(FlatClientProperties.STYLE, "font: bold +2");
        headline.setIconTextGap(8);
        route = Widgets.toggle(showRoute, say("editor.button.route"));
        watch = Widgets.button(watchWin, say("editor.button.watch"));
        locate = Widgets.button(findFault, say("editor.button.locate"));
        add(headline, "wmin 0");
        add(detail, "width 0:0:");
        add(route, "split 3, wmin 0");
        add(watch, "wmin 0");
        add(locate, "wmin 0");
    }

    public void display(Finding finding) {
        headline.setIcon(icons.computeIfAbsent(finding.state(), state -> EditorIcon.icon(state, ICON_SIZE)));
        headline.setText(finding.state().headline());
        detail.setText(finding.detail());
        boolean faulty = finding.win().isEmpty() && !finding.faults().isEmpty();
        route.setVisible(!faulty);
        watch.setVisible(!faulty);
        locate.setVisible(faulty);
        getAccessibleContext().setAccessibleName(say("editor.verdict.spoken", headline.getText(), finding.detail()));
    }
}
