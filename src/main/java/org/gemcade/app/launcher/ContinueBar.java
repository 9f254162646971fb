package org.gemcade.app.launcher;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.SidebarWidgets;
import org.gemcade.app.controls.Titles;
import org.gemcade.app.store.KeptRound;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.app.ui.Labels;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Ticks;

/** Offers the round that was left unfinished. It takes no focus, and goes when the player plays something else. The menu still has its command then. */
final class ContinueBar extends JPanel {
    private final JLabel news = new JLabel();
    private final Command command;
    private Optional<KeptRound> offered = Optional.empty();

    ContinueBar(GamePanel panel, SidebarWidgets widgets, Consumer<KeptRound> taken) {
        super(new MigLayout("insets 6 12 6 6, fillx", "[grow]14[][]"));
        putClientProperty(FlatClientProperties.STYLE_CLASS, "news");
        command = widgets.command("launcher.continue", () -> offered.ifPresent(taken))
                .glyph(Glyph.PLAY)
                .shortcut("menu shift C");
        add(news, "wmin 0");
        add(widgets.button(command, "launcher.continue.short"));
        add(widgets.command("launcher.continue.later", () -> setVisible(false))
                .glyph(Glyph.CLOSE)
                .iconButton());
        offer(Optional.empty());
        widgets.worded(this::tell);
        panel.addPropertyChangeListener("phase", event -> setVisible(isVisible() && panel.getPhase() != Phase.PLAYING));
        panel.addPropertyChangeListener("game", event -> follow((Game) event.getOldValue(), panel.getGame()));
    }

    Command command() {
        return command;
    }

    /** Offers a round, or none. */
    void offer(Optional<KeptRound> round) {
        offered = round;
        tell();
        command.setEnabled(round.isPresent());
        setVisible(round.isPresent());
    }

    /** The offer follows the player into its own game alone. */
    private void follow(Game before, Game now) {
        if (!before.id().equals(now.id())
                && offered.filter(kept -> kept.round().gameId().equals(now.id()))
                        .isEmpty()) {
            setVisible(false);
        }
    }

    private void tell() {
        offered.ifPresent(kept -> {
            String title = Titles.translate(kept.title(), kept.subject(), false);
            news.setText(Labels.plain(
                    say("launcher.continue.news", Ticks.clock(kept.round().duration()), title)));
            news.setToolTipText(news.getText());
        });
    }
}
