package org.gemcade.app.launcher;

import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;

import java.awt.Component;
import java.awt.Container;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JMenu;

/** Finds controls by the names that a screen reader would say, and works them on the event thread. */
record User(Container root) {
    <T extends Component> Optional<T> look(Class<T> type, String name) {
        return within(root)
                .filter(type::isInstance)
                .filter(each -> name.equals(each.getAccessibleContext().getAccessibleName()))
                .map(type::cast)
                .findFirst();
    }

    <T extends Component> T find(Class<T> type, String name) {
        return get(() -> look(type, name)).orElseThrow(() -> new AssertionError("no control called " + name));
    }

    void click(String name) {
        AbstractButton button = find(AbstractButton.class, name);
        run(() -> button.doClick(0));
    }

    void pick(String name, Object value) {
        JComboBox<?> choice = find(JComboBox.class, name);
        run(() -> choice.setSelectedItem(choice.getItemAt(0) instanceof String ? value.toString() : value));
    }

    static Stream<Component> within(Component parent) {
        Component[] children = parent instanceof JMenu menu
                ? menu.getMenuComponents()
                : parent instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(
                Stream.of(parent),
                Stream.of(children).filter(Component::isVisible).flatMap(User::within));
    }
}
