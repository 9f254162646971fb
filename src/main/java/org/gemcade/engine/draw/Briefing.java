package org.gemcade.engine.draw;

import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Internal;

/** What the start and pause screens say: a title, the goal and the keys in a line each, and a legend. Immutable. */
public final class Briefing {
    /** One line of the legend: sprites drawn over one another, and what they mean. */
    public record Entry(List<Sprite> layers, Text meaning) {}

    private final Text title;
    private final Text goal;
    private final Text keys;
    private final List<Entry> legend;

    private final Optional<Text> notice;
    private final Optional<Text> tip;
    private final Optional<Text> challenge;
    private final Optional<Text> credit;

    private Briefing(
            Text title,
            Text goal,
            Text keys,
            List<Entry> legend,
            Optional<Text> notice,
            Optional<Text> tip,
            Optional<Text> challenge,
            Optional<Text> credit) {
        this.credit = credit;
        this.tip = tip;
        this.challenge = challenge;
        this.notice = notice;
        this.title = title;
        this.goal = goal;
        this.keys = keys;
        this.legend = legend;
    }

    /** Returns a briefing with no legend. */
    public static Briefing of(Text title, Text goal, Text keys) {
        return new Briefing(
                title, goal, keys, List.of(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** Returns this briefing with a legend. */
    public Briefing withLegend(List<Entry> legend) {
        return new Briefing(title, goal, keys, List.copyOf(legend), notice, tip, challenge, credit);
    }

    /** Returns this briefing with a warning for the start screen. */
    public Briefing withNotice(Text notice) {
        return new Briefing(title, goal, keys, legend, Optional.of(notice), tip, challenge, credit);
    }

    /**
     * Returns this briefing with a line of instruction for the start and pause screens.
     *
     * @hidden
     */
    @Internal
    public Briefing withTip(Text tip) {
        return new Briefing(title, goal, keys, legend, notice, Optional.of(tip), challenge, credit);
    }

    /**
     * Returns the line of instruction.
     *
     * @hidden
     */
    @Internal
    public Optional<Text> tip() {
        return tip;
    }

    /**
     * Returns this briefing with a line on what earns stars.
     *
     * @hidden
     */
    @Internal
    public Briefing withChallenge(Text challenge) {
        return new Briefing(title, goal, keys, legend, notice, tip, Optional.of(challenge), credit);
    }

    /**
     * Returns the line on what earns stars.
     *
     * @hidden
     */
    @Internal
    public Optional<Text> challenge() {
        return challenge;
    }

    /**
     * Returns this briefing with a line on who made the level.
     *
     * @hidden
     */
    @Internal
    public Briefing withCredit(Text credit) {
        return new Briefing(title, goal, keys, legend, notice, tip, challenge, Optional.of(credit));
    }

    /**
     * Returns the line on who made the level.
     *
     * @hidden
     */
    @Internal
    public Optional<Text> credit() {
        return credit;
    }

    /** Returns the warning. */
    public Optional<Text> notice() {
        return notice;
    }

    /** Returns the name of the game or level. */
    public Text title() {
        return title;
    }

    /** Returns what the player is to do. */
    public Text goal() {
        return goal;
    }

    /** Returns how to do it. */
    public Text keys() {
        return keys;
    }

    /** Returns the things on the board that need a word. */
    public List<Entry> legend() {
        return legend;
    }
}
