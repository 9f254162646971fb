package org.gemcade.app.scores;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.ActionEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.table.DefaultTableModel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.controls.ScoreTables;
import org.gemcade.app.store.Score;
import org.gemcade.app.store.ScoreTable;
import org.gemcade.app.store.Scores;
import org.gemcade.app.store.Subject;
import org.gemcade.app.text.Wording;
import org.gemcade.app.ui.AppWindow;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.app.ui.Labels;
import org.jspecify.annotations.Nullable;

/** The high-score tables, each line with its replay a click away. */
final class ScoresDialog extends JDialog {
    private static final List<String> COLUMNS = List.of(
            "launcher.scores.place",
            "launcher.scores.name",
            "launcher.scores.score",
            "launcher.scores.time",
            "launcher.scores.date");
    private static final List<Integer> COLUMN_WIDTHS = List.of(64, 182, 70, 80, 110);
    private static final int ROW_HEIGHT = 28;

    private final JTable table = new JTable();
    private final Command watch;
    private List<Score> shown = List.of();

    ScoresDialog(
            @Nullable Window owner, List<List<Score>> tables, Optional<ScoreTable> current, Consumer<Score> watcher) {
        super(owner, say("launcher.scores.title"), ModalityType.DOCUMENT_MODAL);
        watch = new Command(say("launcher.scores.watch"), () -> {
                    if (table.getSelectedRow() >= 0) {
                        dispose();
                        watcher.accept(shown.get(table.getSelectedRow()));
                    }
                })
                .glyph(Glyph.PLAY);
        watch.setEnabled(!tables.isEmpty());
        Command close = new Command(say("ui.close"), this::dispose);

        JPanel content = new JPanel(new MigLayout("insets 16, fill, gap 12"));
        if (tables.isEmpty()) {
            content.add(new JLabel(say("launcher.scores.none")), "span, push, align center, gap 30 30 30 30");
        } else {
            JScrollPane lines = new JScrollPane(lines());
            content.add(new JScrollPane(kinds(tables, current)), "grow, pushx 1, pushy, width 160:pref:390");
            content.add(lines, "grow, pushx 2, wrap");
        }
        content.add(new JButton(watch), "span, split 2, align right");
        content.add(new JButton(close), "gapleft 6");
        setContentPane(content);
        getRootPane()
                .registerKeyboardAction(close, KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        pack();
        setSize(AppWindow.onScreen(getSize()));
        setLocationRelativeTo(owner);
    }

    private JList<String> kinds(List<List<Score>> tables, Optional<ScoreTable> current) {
        List<ScoreTable> kinds =
                tables.stream().map(lines -> lines.get(0).table()).toList();
        JList<String> list =
                new JList<>(tables.stream().map(ScoresDialog::titleOf).toArray(String[]::new));
        list.getAccessibleContext().setAccessibleName(say("launcher.scores.tables"));
        list.setBorder(new FlatEmptyBorder(0, 0, 0, 24));
        list.setFixedCellHeight(UIScale.scale(ROW_HEIGHT));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.addListSelectionListener(event -> display(tables.get(Math.max(0, list.getSelectedIndex()))));
        list.setSelectedIndex(Math.max(
                0,
                current.map(ScoreTable::key)
                        .map(kinds.stream().map(ScoreTable::key).toList()::indexOf)
                        .orElse(0)));
        SwingUtilities.invokeLater(() -> list.ensureIndexIsVisible(list.getSelectedIndex()));
        return list;
    }

    /** A line from release 0.1.0 has only an English title, so any other is asked first. */
    private static String titleOf(List<Score> lines) {
        return Labels.plain(ScoreTables.shownTitle(lines.stream()
                .map(Score::table)
                .filter(kind -> !kind.subject().equals(Subject.UNKNOWN))
                .findFirst()
                .orElse(lines.get(0).table())));
    }

    private JTable lines() {
        table.getAccessibleContext().setAccessibleName(say("launcher.scores.lines"));
        table.setRowHeight(UIScale.scale(ROW_HEIGHT));
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setDefaultEditor(Object.class, null);
        table.setFillsViewportHeight(true);
        table.getTableHeader().setReorderingAllowed(false);
        if (table.getTableHeader().getDefaultRenderer() instanceof JLabel header) {
            header.setHorizontalAlignment(SwingConstants.LEADING);
        }
        int width = COLUMN_WIDTHS.stream().mapToInt(UIScale::scale).sum();
        table.setPreferredScrollableViewportSize(new Dimension(width, Scores.PLACES * table.getRowHeight()));
        // Tab leaves the table, and Enter watches, in place of a spreadsheet's walk from cell to cell.
        table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        table.registerKeyboardAction(watch, KeyStroke.getKeyStroke("ENTER"), JComponent.WHEN_FOCUSED);
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2 && table.rowAtPoint(event.getPoint()) >= 0) {
                    watch.actionPerformed(new ActionEvent(table, ActionEvent.ACTION_PERFORMED, ""));
                }
            }
        });
        return table;
    }

    private void display(List<Score> scores) {
        shown = scores;
        DefaultTableModel model =
                new DefaultTableModel(COLUMNS.stream().map(Wording::say).toArray(), 0);
        for (Score score : scores) {
            model.addRow(new Object[] {
                model.getRowCount() + 1,
                Labels.plain(score.name()),
                score.points(),
                score.clock(),
                Wording.date(Wording.locale(), score.day())
            });
        }
        table.setModel(model);
        for (int column = 0; column < COLUMNS.size(); column++) {
            table.getColumnModel().getColumn(column).setPreferredWidth(UIScale.scale(COLUMN_WIDTHS.get(column)));
        }
        table.setRowSelectionInterval(0, 0);
    }
}
