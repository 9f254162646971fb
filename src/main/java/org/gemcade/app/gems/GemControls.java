package org.gemcade.app.gems;

import static org.gemcade.app.text.Wording.say;

import java.util.List;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import org.gemcade.app.controls.Form;
import org.gemcade.app.controls.GameControls;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.controls.LevelNames;
import org.gemcade.app.controls.OptionControls;
import org.gemcade.app.controls.SidebarWidgets;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.app.text.Wording;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.app.ui.Menus;
import org.gemcade.engine.Game;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;

/** The gem game's part of the control panel. */
public final class GemControls implements GameControls {
    private final LauncherServices services;
    private final Form form;
    private final CampaignCommands campaign;
    private final RandomLevels random;
    private final LevelSharing sharing;
    private final LevelEditing editing;
    private final OptionControls rules;
    private final Command openFolder;
    private final Command save;
    private final Command showMe;
    private final Command edit;

    /** The level as it came, before the house rules. */
    private GemGame chosen;

    /** Creates the controls, set to a game. */
    public GemControls(LauncherServices services, GemGame game) {
        this.services = services;
        chosen = LevelNames.asItCame(game);
        SidebarWidgets widgets = services.widgets();
        form = new Form(widgets);
        campaign = new CampaignCommands(services, this::play);
        random = new RandomLevels(services, this::play);

        sharing = new LevelSharing(services, chosen, random::make, this::play);

        editing = new LevelEditing(services, this::showSaved);
        openFolder = widgets.command("launcher.openFolder", this::openFolder).shortcut("menu shift O");
        save = widgets.command("launcher.saveLevel", () -> editing.save(game()))
                .glyph(Glyph.SAVE)
                .shortcut("menu S");
        showMe = widgets.command("launcher.showMe", this::showMe)
                .glyph(Glyph.BULB)
                .shortcut("menu shift M");

        edit = widgets.command("launcher.edit", () -> editing.edit(chosen))
                .glyph(Glyph.PENCIL)
                .shortcut("menu E");

        form.heading("launcher.levels")
                .across(campaign.map().button(), services.files().openCommand().button())
                .across(random.dailyButton(), random.descentButton())
                .across(showMe.button(), widgets.button(edit, "launcher.edit.short"));
        random.addTo(form);
        form.across(sharing.field());
        rules = new OptionControls(
                services,
                game,
                form,
                "launcher.rules",
                option -> !List.of("level", "mode").contains(option.name()));
        rules.reviewWith((current, wanted) ->
                new OptionControls.Reviewed(services.games().mayChangeLevel() ? wanted : current, ""));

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
        chosen = LevelNames.asItCame((GemGame) game);
        rules.adopt(game);
        showChosen();
    }

    @Override
    public List<Action> fileCommands() {
        return List.of(
                openFolder,
                services.widgets()
                        .entry(say("launcher.newLevel"), () -> editing.open(DocumentFile.blank(), 0))
                        .shortcut("menu shift N"),
                services.widgets()
                        .entry(say("launcher.newPack"), () -> editing.open(DocumentFile.blankPack(), 0))
                        .shortcut("menu shift P"),
                save);
    }

    @Override
    public List<JMenu> menus() {
        JMenu menu = Menus.of(say("launcher.menu.level"));
        Menus.addGroup(menu, campaign.commands());
        Menus.addGroup(menu, random.commands());
        Menus.addGroup(menu, sharing.commands());
        Menus.addGroup(menu, List.of(showMe, edit));
        return List.of(menu);
    }

    @Override
    public String subtitle() {
        return LevelNames.of(chosen, Wording.locale());
    }

    private void showChosen() {
        boolean hasLevel = !services.games().isWaiting() && LevelNames.hasLevel(chosen);
        List.of(save, showMe, edit).forEach(command -> command.setEnabled(hasLevel));
        campaign.follow(chosen);
        sharing.follow(chosen, hasLevel);
    }

    private void play(GemGame game) {
        adopt(game);
        services.games().play(game());
    }

    /** A round on another level is not to be lost for it. */
    void showSaved(GemGame game) {
        boolean sameFile = LevelEditing.sourceOf(game).equals(LevelEditing.sourceOf(chosen))
                && game.levelNumber() == chosen.levelNumber();
        if (!services.games().isChosen(game)) {
            adopt(game);
        } else if (services.games().isInRound() && !sameFile) {
            services.notices().inform(say("launcher.savedAside", LevelNames.of(game.level(), Wording.locale())));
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
        services.files().dialogs().openFolder(say("launcher.openFolder.title")).ifPresent(services.files()::open);
    }

    private void showMe() {
        GemGame game = game();
        services.panel().setPaused(true);
        services.jobs()
                .start(
                        say("launcher.busy.solving"),
                        (cancelled, progress) -> Levels.check(game.level(), cancelled, progress),
                        verdict -> verdict.proof()
                                .ifPresentOrElse(
                                        proof -> services.games().watch(game, proof),
                                        () -> services.notices().warn(say("launcher.nothingToShow", verdict.text()))));
    }
}
