package org.gemcade.swing.sound;

import java.util.List;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.gemcade.engine.Event;
import org.gemcade.engine.sound.Chime;

/** Plays a panel's events. It has a thread and a line only while something sounds, and is silent without a device. */
public final class Speaker {
    private static final int CHUNK_MILLIS = 10;

    /** How late a sound may come, and how long a stall the line can bridge. */
    private static final int BUFFER_MILLIS = 60;

    /** Silence after the last sound, so that a run of pickups shares one line and closing cuts nothing off. */
    private static final int TAIL_MILLIS = 250;

    /** Where lines come from. */
    @FunctionalInterface
    public interface Device {
        SourceDataLine line() throws LineUnavailableException;
    }

    private final Device device;
    private final Mix mix = new Mix();
    private boolean enabled;
    private double volume = Chime.USUAL_VOLUME;
    private boolean running;

    public Speaker() {
        this(() -> AudioSystem.getSourceDataLine(Mix.FORMAT));
    }

    public Speaker(Device device) {
        this.device = device;
    }

    public boolean isEnabled() {
        return enabled;
    }

    public double volume() {
        return volume;
    }

    public void set(boolean enabled, double volume) {
        this.enabled = enabled;
        this.volume = volume;
        mix.setGain(enabled ? Chime.gain(volume) : 0);
    }

    /** Sounds each different chime once, over whatever is sounding, and returns at once. */
    public void play(List<Event> events) {
        if (enabled && !events.isEmpty()) {
            Chime.of(events).forEach(mix::add);
            wake();
        }
    }

    /** Tells whether the sound thread is at work. */
    public synchronized boolean isRunning() {
        return running;
    }

    private synchronized void wake() {
        if (!running && !mix.isSilent()) {
            running = true;
            Thread thread = new Thread(this::work, "gemcade-sound");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void work() {
        boolean played = false;
        try (SourceDataLine line = device.line()) {
            line.open(Mix.FORMAT, Chime.samples(BUFFER_MILLIS) * Mix.FORMAT.getFrameSize());
            line.start();
            played = feed(line);
        } catch (LineUnavailableException | IllegalArgumentException | SecurityException noDevice) {
            // The next sound asks again: headphones may have been plugged in by then.
            System.getLogger("org.gemcade").log(System.Logger.Level.DEBUG, "No sound", noDevice);
        } finally {
            rest(played);
        }
    }

    /** Writes until all has been silent for a while, and tells whether the device took it all. */
    private boolean feed(SourceDataLine line) {
        int silentMillis = 0;
        while (silentMillis < TAIL_MILLIS || !mix.isSilent()) {
            silentMillis = mix.isSilent() ? silentMillis + CHUNK_MILLIS : 0;
            byte[] chunk = mix.next(Chime.samples(CHUNK_MILLIS));
            if (line.write(chunk, 0, chunk.length) < chunk.length) {
                return false;
            }
        }
        return true;
    }

    private synchronized void rest(boolean played) {
        running = false;
        if (played) {
            // For a sound that came while the line was closing.
            wake();
        } else {
            mix.clear();
        }
    }
}
