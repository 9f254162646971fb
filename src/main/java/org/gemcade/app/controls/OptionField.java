package org.gemcade.app.controls;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JTextField;
import org.gemcade.app.ui.Choice;
import org.gemcade.app.ui.Labels;
import org.gemcade.engine.GameWords;
import org.gemcade.engine.Option;
import org.gemcade.engine.io.Plain;

/** The control for one declared option: a list of its presets, or else a field to type in. */
record OptionField(Option option, JComponent component, Supplier<String> value, Consumer<String> setter) {
    static OptionField list(Option option, Supplier<GameWords> words, SidebarWidgets widgets, Runnable picked) {
        Choice<String> choice =
                widgets.choice(option.presets(), value -> words.get().value(option, value), any -> picked.run());
        return new OptionField(option, choice, choice::value, choice::setValue);
    }

    /** {@code edited} runs when the field is left or Enter is pressed. An empty field stands for the default. */
    static OptionField typed(Option option, Supplier<GameWords> words, SidebarWidgets widgets, Runnable edited) {
        JTextField field = new JTextField();
        widgets.worded(() -> {
            field.putClientProperty(
                    FlatClientProperties.PLACEHOLDER_TEXT,
                    option.defaultValue().isEmpty()
                            ? say("launcher.optional")
                            : words.get().value(option, option.defaultValue()));
            field.setToolTipText(Labels.plain(Plain.capitalised(say(option.takes()))));
        });
        field.addActionListener(event -> {
            edited.run();
            widgets.focusGame();
        });
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary()) {
                    edited.run();
                }
            }
        });
        return new OptionField(
                option,
                field,
                () -> field.getText().isBlank() ? option.defaultValue() : fitted(field.getText(), option),
                value -> field.setText(option.asTyped(value)));
    }

    /** Text is cut to the length that the option takes, where refusing it would lose it all. */
    private static String fitted(String typed, Option option) {
        String line = typed.replaceAll("\\p{Cc}", " ").strip();
        int most = option.maxLength().orElse(Integer.MAX_VALUE);
        return line.codePointCount(0, line.length()) > most
                ? line.substring(0, line.offsetByCodePoints(0, most))
                : line;
    }
}
