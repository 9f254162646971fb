package org.gemcade.app.ui;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import java.util.OptionalDouble;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;

/** A strip that tells the user one thing without interrupting, and is hidden while it has nothing to say. */
public final class NoticeBar extends JPanel {
    private static final int NEWS_MILLIS = 8000;
    private static final int MAX_NOTES = 5;
    private static final int SLACK_PIXELS = 16;

    private final JTextArea message = new JTextArea() {
        @Override
        public void updateUI() {
            super.updateUI();
            // Its own handler would swallow files that are dropped on the window.
            setTransferHandler(null);
        }
    };
    private final JProgressBar progress = new JProgressBar();
    private final Command dismiss = new Command("", this::clear).glyph(Glyph.CLOSE);
    private final JButton close = dismiss.iconButton();
    private final Command stop = new Command("", this::cancel);
    private final JButton cancel = stop.button();
    private final javax.swing.Timer expiry = new javax.swing.Timer(NEWS_MILLIS, event -> clear());
    private Runnable onCancel = () -> {};

    /** Creates a hidden bar. */
    public NoticeBar() {
        super(new MigLayout("insets 6 12 6 6, hidemode 3, aligny center, nogrid, fillx"));
        message.setEditable(false);
        message.setFocusable(false);
        message.setLineWrap(true);
        message.setWrapStyleWord(true);
        message.setOpaque(false);
        message.setBorder(BorderFactory.createEmptyBorder());
        reword();
        add(message, "growx, width 0:100:");
        add(progress, "width 90!");
        add(cancel);
        add(close);
        setVisible(false);
    }

    /** Shows news, which goes away by itself. */
    public void inform(String text) {
        display(text, "news", false);
        expiry.restart();
    }

    /** Shows something that the user should know, until it is dismissed. */
    public void warn(String text) {
        display(text, "warning", false);
    }

    /** Shows some warnings as one, if there are any. */
    public void note(List<Text> warnings) {
        int shown = Math.min(MAX_NOTES, warnings.size());
        String listed = warnings.stream()
                .map(Wording::say)
                .limit(shown)
                .reduce((some, next) -> say("error.both", some, next))
                .orElse("");
        if (shown > 0) {
            warn(
                    shown == warnings.size()
                            ? say("ui.note", listed)
                            : say("ui.note.more", listed, warnings.size() - shown));
        }
    }

    /** Shows why something failed, until it is dismissed. */
    public void fail(String text) {
        display(text, "failure", false);
    }

    /** Shows that work is under way, with how much is done if that is known, and a button that cancels it. */
    void busy(String text, OptionalDouble done, Runnable onCancel) {
        this.onCancel = onCancel;
        if (!text().equals(Plain.printable(text))) {
            display(text, "news", true);
        }
        progress.setIndeterminate(done.isEmpty());
        progress.setValue((int) (done.orElse(0) * progress.getMaximum()));
    }

    /** Returns what the bar says, or an empty string while it is hidden. */
    public String text() {
        return isVisible() ? message.getText() : "";
    }

    /** Returns the width at which what it says takes one line. */
    public int unwrappedWidth() {
        int words = message.getFontMetrics(message.getFont()).stringWidth(message.getText());
        return getMinimumSize().width + words + UIScale.scale(SLACK_PIXELS);
    }

    /** Hides the bar. */
    public void clear() {
        expiry.stop();
        progress.setIndeterminate(false);
        setVisible(false);
    }

    /** Lets what the bar says go away by itself, as news does. Work under way stays. */
    public void expire() {
        if (isVisible() && !cancel.isVisible()) {
            expiry.start();
        }
    }

    /** Hides the bar if it shows work under way, and leaves any other notice. */
    void clearBusy() {
        if (cancel.isVisible()) {
            clear();
        }
    }

    private void cancel() {
        onCancel.run();
    }

    private void reword() {
        dismiss.named(say("ui.dismiss"));
        stop.named(say("ui.cancel"));
        message.getAccessibleContext().setAccessibleName(say("ui.notice"));
        progress.getAccessibleContext().setAccessibleName(say("ui.progress"));
    }

    private void display(String text, String style, boolean busy) {
        // The language may have changed since the last notice.
        reword();
        expiry.stop();
        putClientProperty(FlatClientProperties.STYLE_CLASS, style);
        message.setText(Plain.printable(text));
        progress.setIndeterminate(false);
        progress.setVisible(busy);
        cancel.setVisible(busy);
        close.setVisible(!busy);
        setVisible(true);
    }

    @Override
    public void removeNotify() {
        clear();
        super.removeNotify();
    }
}
