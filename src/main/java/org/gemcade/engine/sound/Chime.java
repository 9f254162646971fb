package org.gemcade.engine.sound;

import java.util.List;
import java.util.stream.IntStream;
import org.gemcade.engine.Event;

/** A short synthesised sound: a few notes, each struck and left to die away. */
public record Chime(List<Note> notes) {
    public static final int SAMPLES_PER_SECOND = 44_100;

    /** More at once, as in a fast replay, would be only noise. */
    public static final int MAX_VOICES = 8;

    /** The volume, from 0 to 1, where nobody has chosen one. */
    public static final double USUAL_VOLUME = 0.8;

    /** Returns the gain for a volume: its square, so that the steps of a slider sound even. */
    public static double gain(double volume) {
        return volume * volume;
    }

    /** Leaves one voice nearly as it is, and bends the sum of a loud chord under the limit where it would clip. */
    public static double limited(double sum) {
        return Math.tanh(sum);
    }

    /** Returns the sounds of events that come together, each different one once. */
    public static List<Chime> of(List<Event> events) {
        return events.stream().map(Chime::of).distinct().toList();
    }

    /** Returns the sound of an event: that of its cause if it has one of its own, and otherwise that of its kind. */
    public static Chime of(Event event) {
        return switch (event.cause()) {
            case "crate" -> slide(150, 0.36, 50, 45);
            case "target" -> tune(70, 260, 0.24, 60, 67, 76);
            case "plate" -> tune(35, 50, 0.24, 76, 67);
            case "gate" -> tune(30, 70, 0.2, 52, 55, 60, 55, 60);
            case "red-key" -> tune(50, 170, 0.22, 84, 76, 88);
            case "green-key" -> tune(50, 170, 0.22, 84, 79, 91);
            case "blue-key" -> tune(50, 170, 0.22, 84, 81, 93);
            case "red-door" -> tune(70, 160, 0.28, 52, 64);
            case "green-door" -> tune(70, 160, 0.28, 55, 67);
            case "blue-door" -> tune(70, 160, 0.28, 57, 69);
            case "conveyor" -> tune(40, 45, 0.14, 55, 57, 55, 57);
            case "turret" -> slide(110, 0.12, 91, 67);
            case "bolt" -> tune(25, 60, 0.2, 91, 79, 88, 76, 84, 72);
            case "crumbling-floor" -> tune(35, 90, 0.26, 55, 50, 52, 47, 43);
            case "power-crystal" -> tune(45, 260, 0.18, 60, 67, 72, 79, 84, 91);
            case "catch" -> slide(170, 0.28, 72, 96);
            default -> of(event.kind());
        };
    }

    /** Returns the sound of a kind of event. Good news rises and bad news falls, all in C so that overlapping sounds agree. */
    public static Chime of(Event.Kind kind) {
        return switch (kind) {
            case PICKUP -> tune(55, 170, 0.26, 79, 84);
            case BONUS -> tune(55, 220, 0.24, 72, 76, 79, 84);
            case HIT -> slide(320, 0.5, 60, 41);
            case MOVE -> slide(70, 0.3, 64, 60);
            case MISS -> tune(80, 110, 0.28, 55, 52);
            case JUMP -> slide(200, 0.24, 64, 88);
            case CLEAR -> tune(35, 180, 0.2, 76, 79, 84);
            case HINT -> tune(110, 260, 0.16, 81, 76);
            case COUNTDOWN -> tune(0, 110, 0.26, 81);
            case WIN -> tune(105, 480, 0.24, 72, 76, 79, 84, 88);
            case LOSS -> tune(170, 480, 0.28, 67, 63, 60, 55);
        };
    }

    private static Chime tune(int gapMillis, int noteMillis, double level, int... pitches) {
        return new Chime(IntStream.range(0, pitches.length)
                .mapToObj(i -> new Note(
                        samples(i * gapMillis), samples(noteMillis), level, hertz(pitches[i]), hertz(pitches[i])))
                .toList());
    }

    private static Chime slide(int millis, double level, int fromPitch, int toPitch) {
        return new Chime(List.of(new Note(0, samples(millis), level, hertz(fromPitch), hertz(toPitch))));
    }

    /** Returns how many samples a time holds. */
    public static int samples(int millis) {
        return millis * SAMPLES_PER_SECOND / 1000;
    }

    /** Pitches are MIDI note numbers: semitones, with the A of 440 Hz at 69. */
    private static double hertz(int pitch) {
        return 440 * Math.pow(2, (pitch - 69) / 12.0);
    }

    /** Returns how many samples it lasts. */
    public int length() {
        return notes.stream()
                .mapToInt(note -> note.start() + note.length())
                .max()
                .orElse(0);
    }

    /** Returns a sample, from -1 to 1; silence outside the sound. */
    public double sample(int index) {
        double sum = 0;
        for (Note note : notes) {
            sum += note.sample(index - note.start());
        }
        return sum;
    }

    /** A tone that starts and ends in silence, since a jump in the wave is heard as a click. Times are in samples. */
    public record Note(int start, int length, double level, double fromHertz, double toHertz) {
        private static final int ATTACK_MILLIS = 5;

        /** The share of the octave above, which dies sooner and makes a bell of a plain beep. */
        private static final double OVERTONE = 0.3;

        double sample(int index) {
            if (index < 0 || index >= length) {
                return 0;
            }
            double done = (double) index / length;
            double left = 1 - done;
            double meanHertz = fromHertz + (toHertz - fromHertz) * done / 2;
            double phase = 2 * Math.PI * meanHertz * index / SAMPLES_PER_SECOND;
            double attack = Math.min(1, (double) index / samples(ATTACK_MILLIS));
            return level * attack * left * left * (Math.sin(phase) + OVERTONE * left * Math.sin(2 * phase));
        }
    }
}
