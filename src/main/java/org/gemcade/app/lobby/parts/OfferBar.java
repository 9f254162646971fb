package org.gemcade.app.lobby.parts;

import java.awt.Component;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.online.client.lobby.Offer;

/** A row of buttons for what is on offer. They stay, with the keyboard, for as long as their words do. */
public final class OfferBar extends JPanel {
    private final boolean asLinks;
    private List<Offer> offers = List.of();

    public OfferBar(boolean asLinks) {
        super(new MigLayout("insets 0, gap " + (asLinks ? 0 : 8)));
        this.asLinks = asLinks;
        setOpaque(false);
    }

    public OfferBar display(List<Offer> next) {
        boolean same = labels(next).equals(labels(offers));
        offers = next;
        if (!same) {
            boolean focused = Stream.of(getComponents()).anyMatch(Component::isFocusOwner);
            removeAll();
            IntStream.range(0, next.size()).forEach(index -> add(button(index)));
            if (focused) {
                focus();
            }
            revalidate();
            repaint();
        }
        return this;
    }

    /** Gives the keyboard to the last button. */
    public void focus() {
        if (getComponentCount() > 0) {
            getComponent(getComponentCount() - 1).requestFocusInWindow();
        }
    }

    private JButton button(int index) {
        Offer offer = offers.get(index);
        Runnable work = () -> offers.get(index).action().run();
        return asLinks
                ? Styles.link(offer.label(), work)
                : offer.isMain() ? Styles.primary(offer.label(), work) : Styles.button(offer.label(), work);
    }

    private static List<String> labels(List<Offer> offers) {
        return offers.stream().map(Offer::label).toList();
    }
}
