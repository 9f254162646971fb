package org.gemcade.app.gems;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.editor.convert.Import;
import org.gemcade.app.text.Wording;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.engine.FormatException;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;

/** Copies the chosen level as text, and plays one that is pasted or typed: a share code, a short text or a whole level. */
final class LevelSharing {
    /** A text on one line that starts so is meant as a share code, even with a slip in it. */
    private static final Pattern CODE = Pattern.compile("(?i)\\W{0,9}G\\d.{0,200}");

    private final LauncherServices services;
    private final Consumer<Recipe> make;
    private final Consumer<GemGame> play;
    private final Command copy;
    private final Command paste;
    private GemGame chosen;

    private final JTextField field = new JTextField() {
        /** The field would run a level's rows together. */
        @Override
        public void replaceSelection(String text) {
            if (text.strip().lines().count() > 1) {
                take(text);
            } else {
                super.replaceSelection(text);
            }
        }
    };

    /** {@code make} generates and plays a share code's level. */
    LevelSharing(LauncherServices services, GemGame chosen, Consumer<Recipe> make, Consumer<GemGame> play) {
        this.services = services;
        this.chosen = chosen;
        this.make = make;
        this.play = play;
        copy = services.widgets()
                .command("launcher.copy", this::copy)
                .glyph(Glyph.COPY)
                .shortcut("menu C");
        paste = services.widgets()
                .command("launcher.paste", this::paste)
                .glyph(Glyph.PASTE)
                .shortcut("menu V");
        JToolBar buttons = new JToolBar();
        buttons.add(copy.iconButton());
        buttons.add(paste.iconButton());
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, buttons);
        services.widgets()
                .worded(() ->
                        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, say("launcher.code.prompt")));
        services.widgets().name(field, "launcher.code");
        field.addActionListener(event -> take(field.getText()));
    }

    JComponent field() {
        return field;
    }

    List<Command> commands() {
        return List.of(copy, paste);
    }

    /** Shows the code of the level that is now chosen, if it has one. */
    void follow(GemGame game, boolean hasLevel) {
        chosen = game;
        field.setText(game.level().recipe().map(Recipe::code).orElse(""));
        copy.setEnabled(hasLevel);
    }

    /** A level takes its name and its pack's author along. */
    static String textOf(GemGame game) {
        Level level = game.level();
        String author =
                level.author().isEmpty() ? game.campaign().map(Campaign::author).orElse("") : level.author();
        return level.recipe()
                .map(Recipe::code)
                .orElseGet(
                        () -> level.withTitle(level.name()).withAuthor(author).toShortText());
    }

    private void take(String pasted) {
        // A short text may come with the words of a mail before it.
        String text = pasted.replaceFirst("(?s)^.{0,2000}?(?=GL\\d{1,3}-eJ)", "");
        services.widgets().focusGame();
        if (text.isBlank() || CODE.matcher(text.strip()).matches()) {
            try {
                make.accept(Recipe.fromCode(text));
            } catch (IllegalArgumentException e) {
                services.notices().fail(Wording.reason(e));
            }
            return;
        }
        services.jobs()
                .start(say("launcher.busy.reading"), (cancelled, progress) -> Optional.of(read(text)), opened -> {
                    if (services.games().mayChangeLevel()) {
                        play.accept(opened.game());
                        services.notices().note(opened.warnings());
                    }
                });
    }

    private static OpenedLevels read(String text) throws IOException {
        try {
            return Import.ifForeign(text)
                    .map(found -> OpenedLevels.of(found, Optional.empty()))
                    .orElseGet(() -> OpenedLevels.of(Level.parse(text)));
        } catch (FormatException e) {
            throw new IOException(say("launcher.paste.nonsense", Wording.reason(e)), e);
        }
    }

    private void copy() {
        String text = textOf(chosen);
        String news = chosen.level().recipe().isPresent() ? say("launcher.copy.code", text) : say("launcher.copy.text");
        try {
            clipboard().setContents(new StringSelection(text), null);
            services.notices().inform(news);
        } catch (IllegalStateException busy) {
            field.setText(text);
            services.notices().fail(say("launcher.copy.busy"));
        }
    }

    private void paste() {
        try {
            take((String) clipboard().getData(DataFlavor.stringFlavor));
        } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
            services.notices().fail(say("launcher.paste.empty"));
        }
    }

    private Clipboard clipboard() {
        return field.getToolkit().getSystemClipboard();
    }
}
