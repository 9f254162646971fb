package org.gemcade.app.gems;

import java.awt.event.ActionEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Action;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.controls.SidebarWidgets;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.games.gems.GemGame;
import org.jspecify.annotations.Nullable;

/** The ways through a campaign: its map, the next and the previous level, and back to the built-in one. */
final class CampaignCommands {
    private final LauncherServices services;
    private final Consumer<GemGame> play;
    private final Action panelsMap;
    private final Command map;
    private final Command next;
    private final Command previous;
    private final Command builtIn;

    /** The last level that was part of a campaign. The map leads back to it from any other. */
    private @Nullable GemGame last;

    private boolean inCampaign;

    CampaignCommands(LauncherServices services, Consumer<GemGame> play) {
        this.services = services;
        this.play = play;
        panelsMap = services.panel().getActionMap().get("map");
        SidebarWidgets widgets = services.widgets();
        map = widgets.command("launcher.map", this::showMap).glyph(Glyph.MAP);
        next = widgets.command("launcher.nextLevel", () -> step(1)).shortcut("menu PAGE_DOWN");
        previous = widgets.command("launcher.previousLevel", () -> step(-1)).shortcut("menu PAGE_UP");
        builtIn = widgets.command("launcher.builtIn", this::playBuiltIn);
    }

    Command map() {
        return map;
    }

    List<Command> commands() {
        return List.of(map, next, previous, builtIn);
    }

    /** Takes note of the level that is now chosen. */
    void follow(GemGame game) {
        inCampaign = game.campaign().isPresent() && !services.games().isWaiting();
        if (inCampaign) {
            last = game;
        }
        next.setEnabled(inCampaign && game.next().isPresent());
        previous.setEnabled(inCampaign && game.levelNumber() > 1);
    }

    private void step(int levels) {
        if (last != null) {
            play.accept(last.withLevelNumber(last.levelNumber() + levels));
        }
    }

    private void showMap() {
        if (!inCampaign || !panelsMap.isEnabled()) {
            if (!services.games().mayDropRound("launcher.ask.map")) {
                return;
            }
            play.accept(last == null ? builtInCampaign() : last);
        }
        panelsMap.actionPerformed(new ActionEvent(this, ActionEvent.ACTION_PERFORMED, "map"));
    }

    private void playBuiltIn() {
        if (services.games().mayChangeLevel()) {
            play.accept(builtInCampaign());
        }
    }

    private GemGame builtInCampaign() {
        return (GemGame) services.panel().getProgress().leftOff(new GemGame());
    }
}
