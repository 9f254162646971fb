package org.gemcade.app.gems;

import java.util.List;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JScrollPane;
import org.gemcade.app.controls.Form;
import org.gemcade.app.controls.GameControls;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.controls.OptionControls;
import org.gemcade.app.controls.ScoreTables;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.app.ui.Menus;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;

/** The gem game's part of the control panel. */
public final class GemControls implements GameControls {
    private final LauncherServices services;
    private final Form form = new Form();
    private final LevelList levels;
    private final RandomLevels random;
    private final LevelSharing sharing;
    private final LevelEditing editing;
    private final OptionControls rules;
    private final Command openFolder;
    private final Command save;
    private final Command showMe;
    private final Command edit;
    private final Command map;

    /** The level as it came, before the house rules. */
    private GemGame chosen;

    /** Creates the controls, set to a game. */
    public GemControls(LauncherServices services, GemGame game) {
        this.services = services;
        chosen = LevelSource.asItCame(game);
        levels = new LevelList(services.panel(), this::play, services.widgets()::focusGame);
        random = new RandomLevels(services, this::play);

        sharing = new LevelSharing(services, chosen, random::make, this::play);
        map = mapCommand();
        editing = new LevelEditing(services, this::showSaved);
        openFolder =
                services.widgets().command("Open &folder…", this::openFolder).shortcut("menu shift O");
        save = services.widgets()
                .command("&Save level…", () -> editing.save(game()))
                .glyph(Glyph.SAVE)
                .shortcut("menu S");
        showMe = services.widgets()
                .command("Show &me", this::showMe)
                .glyph(Glyph.BULB)
                .shortcut("menu shift M");

        edit = services.widgets()
                .command("&Edit this level…", () -> editing.edit(chosen))
                .glyph(Glyph.PENCIL)
                .shortcut("menu E");

        form.heading("Levels").tall(new JScrollPane(levels));
        form.across(services.files().openCommand().button("Open…"), save.button("Save…"))
                .across(sharing.field());
        random.addTo(form);
        rules = new OptionControls(
                services,
                game,
                form,
                "Rules",
                option -> !List.of("level", "mode").contains(option.name()));
        form.across(showMe.button(), edit.button("Edit…"));
        showChosen();
        services.panel().addPropertyChangeListener("game", event -> followCampaign());
        services.games().onWait(this::showChosen);
    }

    @Override
    public JComponent component() {
        return form;
    }

    @Override
    public GemGame game() {
        return (GemGame) rules.game();
    }

    @Override
    public void adopt(Game game) {
        // A replay brings its own rules, and whoever then plays its level gets today's.
        chosen = ((GemGame) game).withRulesVersion(new GemGame().rulesVersion());
        rules.adopt(chosen.withSetup(rules.applyTo(chosen.currentSetup())));
        showChosen();
    }

    @Override
    public void follow(Game game) {
        chosen = LevelSource.asItCame((GemGame) game);
        rules.adopt(game);
        showChosen();
    }

    @Override
    public List<Action> fileCommands() {
        return List.of(
                openFolder,
                services.widgets()
                        .command("&New level…", () -> editing.open(DocumentFile.blank(), 0))
                        .shortcut("menu shift N"),
                services.widgets()
                        .command("New &pack…", () -> editing.open(DocumentFile.blankPack(), 0))
                        .shortcut("menu shift P"),
                save);
    }

    @Override
    public List<JMenu> menus() {
        JMenu menu = Menus.of(
                "&Level",
                map,
                services.widgets()
                        .command("Ne&xt level", () -> levels.neighbour(1).ifPresent(this::play))
                        .shortcut("menu PAGE_DOWN"),
                services.widgets()
                        .command("Pre&vious level", () -> levels.neighbour(-1).ifPresent(this::play))
                        .shortcut("menu PAGE_UP"),
                services.widgets()
                        .command(
                                "&Built-in campaign",
                                () -> play(
                                        (GemGame) services.panel().getProgress().leftOff(new GemGame()))));
        Menus.addGroup(menu, random.commands());
        Menus.addGroup(menu, sharing.commands());
        Menus.addGroup(menu, List.of(showMe, edit));
        return List.of(menu);
    }

    @Override
    public String subtitle() {
        return ScoreTables.nameOf(chosen);
    }

    private Command mapCommand() {
        Action map = services.panel().getActionMap().get("map");
        Command command = services.widgets().command("M&ap", () -> map.actionPerformed(null));
        command.setEnabled(map.isEnabled());
        map.addPropertyChangeListener(event -> command.setEnabled(map.isEnabled()));
        return command;
    }

    private void showChosen() {
        boolean waiting = services.games().isWaiting();
        boolean hasLevel = !waiting && ScoreTables.hasLevel(chosen);
        List.of(save, showMe, edit).forEach(command -> command.setEnabled(hasLevel));
        levels.mark(chosen);
        if (waiting) {
            levels.clearSelection();
        }
        sharing.follow(chosen, hasLevel);
    }

    private void play(GemGame game) {
        adopt(game);
        services.games().play(game());
    }

    /** A round on another level is not to be lost for it. */
    void showSaved(GemGame game) {
        Phase phase = services.panel().getPhase();
        boolean inProgress = !services.panel().isWatching() && (phase == Phase.PLAYING || phase == Phase.PAUSED);
        boolean sameFile = LevelEditing.sourceOf(game).equals(LevelEditing.sourceOf(chosen))
                && game.levelNumber() == chosen.levelNumber();
        if (!services.games().isChosen(game)) {
            adopt(game);
        } else if (inProgress && !sameFile) {
            services.notices()
                    .inform(ScoreTables.nameOf(game.level())
                            + " was saved. Open it again after this round to play it.");
        } else {
            play(game);
        }
    }

    /** After a win the panel goes on to the next level by itself, and it makes the daily level that a setup asks for. */
    private void followCampaign() {
        if (!(services.panel().getGame() instanceof GemGame shown)) {
            return;
        }
        if (!shown.playsOwnLevels()) {
            follow(shown);
        } else if (shown.campaign().equals(chosen.campaign()) && shown.levelNumber() != chosen.levelNumber()) {
            adopt(chosen.withLevelNumber(shown.levelNumber()));
        }
    }

    private void openFolder() {
        services.files().dialogs().openFolder("Open a folder of levels").ifPresent(services.files()::open);
    }

    private void showMe() {
        GemGame game = game();
        services.panel().setPaused(true);
        services.jobs()
                .start(
                        "Looking for a way to win…",
                        (cancelled, progress) -> Levels.check(game.level(), cancelled, progress),
                        verdict -> verdict.proof()
                                .ifPresentOrElse(
                                        proof -> services.games().watch(game, proof),
                                        () -> services.notices().warn("Nothing to show (" + verdict + ").")));
    }
}
