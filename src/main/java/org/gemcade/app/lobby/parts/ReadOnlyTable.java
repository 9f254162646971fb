package org.gemcade.app.lobby.parts;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.DefaultTableModel;
import javax.swing.table.TableColumn;
import org.gemcade.app.ui.Labels;
import org.jspecify.annotations.Nullable;

/** A read-only table of values, which says so in words while it is empty. */
public final class ReadOnlyTable<T> {
    /** One column. Its width is in unscaled pixels, or more if its name needs it, and 0 takes what is left. */
    public record Column<T>(String name, int width, int alignment, Function<T, Object> value) {}

    private final DefaultTableModel model = new DefaultTableModel() {
        @Override
        public boolean isCellEditable(int row, int column) {
            return false;
        }
    };
    private final JTable table = new JTable(model);
    private final JScrollPane scroller = Styles.scrolling(table);
    private final JLabel nothing;
    private final PageStack pageStack;
    private final List<Column<T>> columns;
    private List<T> values = List.of();

    /** Creates an empty table, with a name for screen readers. */
    public ReadOnlyTable(String name, String whileEmpty, List<Column<T>> columns) {
        this.columns = columns;
        nothing = Styles.soft(whileEmpty);
        nothing.setHorizontalAlignment(SwingConstants.CENTER);
        pageStack = new PageStack(nothing, scroller);
        columns.forEach(column -> model.addColumn(column.name()));
        for (int index = 0; index < columns.size(); index++) {
            shape(table.getColumnModel().getColumn(index), columns.get(index));
        }
        table.getAccessibleContext().setAccessibleName(name);
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.putClientProperty(
                FlatClientProperties.STYLE,
                "rowHeight: 30; selectionArc: 8; cellMargins: 2,8,2,8;"
                        + " selectionForeground: $Table.foreground; selectionInactiveForeground: $Table.foreground;"
                        + " selectionBackground: mix($Table.selectionBackground,$Table.background,45%);"
                        + " selectionInactiveBackground: mix($Table.selectionBackground,$Table.background,25%)");
        table.getTableHeader().setReorderingAllowed(false);
        table.getTableHeader().setResizingAllowed(false);
        // Tab leaves the table rather than going from cell to cell.
        table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    }

    private static void shape(TableColumn shown, Column<?> column) {
        DefaultTableCellRenderer cells = new DefaultTableCellRenderer() {
            @Override
            public Component getTableCellRendererComponent(
                    JTable table, @Nullable Object value, boolean selected, boolean focused, int row, int index) {
                return super.getTableCellRendererComponent(table, value, selected, false, row, index);
            }
        };
        cells.putClientProperty("html.disable", true);
        cells.setHorizontalAlignment(column.alignment());
        shown.setCellRenderer(cells);
        shown.setHeaderRenderer((table, value, selected, focused, row, index) -> heading(column));
        if (column.width() > 0) {
            int width = Math.max(UIScale.scale(column.width()), heading(column).getPreferredSize().width);
            shown.setMaxWidth(width);
            shown.setMinWidth(width);
        } else {
            shown.setPreferredWidth(UIScale.scale(160));
        }
    }

    private static JLabel heading(Column<?> column) {
        JLabel heading = Labels.heading(column.name());
        heading.setHorizontalAlignment(column.alignment());
        heading.setBorder(new FlatEmptyBorder(6, 8, 6, 8));
        return heading;
    }

    /** Shows other values, and selects the first that passes a test. */
    public void setValues(List<T> shown, Predicate<T> selected) {
        model.setRowCount(0);
        values = shown;
        for (T value : shown) {
            model.addRow(
                    columns.stream().map(column -> column.value().apply(value)).toArray());
        }
        shown.stream()
                .filter(selected)
                .findFirst()
                .map(shown::indexOf)
                .ifPresent(row -> table.setRowSelectionInterval(row, row));
        pageStack.display(shown.isEmpty() ? nothing : scroller);
    }

    /** Returns the selected value. */
    public Optional<T> selected() {
        return table.getSelectedRow() < 0 ? Optional.empty() : Optional.of(values.get(table.getSelectedRow()));
    }

    /** Returns the table, to listen to. */
    public JTable table() {
        return table;
    }

    /** Returns what goes on the page. */
    public JComponent component() {
        return pageStack;
    }
}
