package org.gemcade.engine.draw;

import java.util.List;
import java.util.stream.Stream;

/** The art that a theme can replace. A name is a game's id, or {@code icons}, and then the name of the built-in file or drawing. */
final class ArtNames {
    static final List<String> ALL = List.copyOf(Stream.of(
                    group("icons", "clock daily life pause ring score spark star star-empty"),
                    group(
                            "gems",
                            "ambusher blue-door blue-gate blue-gate-open blue-key blue-plate"
                                    + " blue-plate-pressed bolt chaser conveyor crate crate-placed crumbling-floor"
                                    + " depth door extra-time floor floor-2 freeze frost gate gate-open gem green-door"
                                    + " green-gate green-gate-open green-key green-plate green-plate-pressed heart"
                                    + " ice key patroller pit plate plate-pressed player player-2 power-crystal"
                                    + " pupils red-door red-gate red-gate-open red-key red-plate red-plate-pressed"
                                    + " roamer shade shield spikes spikes-rising spikes-up step target teleporter"
                                    + " turret turret-charged wall wall-2 wall-front wall-front-2"),
                    group(
                            "moles",
                            "aim bomb clover daisy dust grass head helmet hole lip mallet mallet-down mole mole-blink"
                                    + " mole-golden mole-hit paws"),
                    group(
                            "match3",
                            "bomb circle column cursor diamond drop glow held ice key prism row square star triangle"),
                    group("connect4", "disc-1 disc-2 halo hole last pointer"),
                    group(
                            "maze",
                            "cat flag floor goal level miner moves pointer portal pupils rabbit robot wall"
                                    + " way-back way-down way-down-left way-right way-up-right"))
            .flatMap(group -> group)
            .toList());

    private ArtNames() {}

    /** Returns a name that is listed, and refuses any other with those that may have been meant. */
    static String checked(String name) {
        if (ALL.contains(name)) {
            return name;
        }
        String group = name.substring(0, name.indexOf('.') + 1);
        List<String> near = ALL.stream()
                .filter(known -> group.isEmpty() ? known.endsWith("." + name) : known.startsWith(group))
                .toList();
        throw new IllegalArgumentException("There is no art called '" + name + "'; "
                + (near.isEmpty() ? "Theme.artNames() lists the names" : "try " + String.join(", ", near)));
    }

    private static Stream<String> group(String group, String files) {
        return Stream.of(files.split(" ", -1)).map(file -> group + "." + file);
    }
}
