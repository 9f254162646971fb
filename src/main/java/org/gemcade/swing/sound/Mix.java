package org.gemcade.swing.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import javax.sound.sampled.AudioFormat;
import org.gemcade.engine.sound.Chime;

/** The chimes that are sounding, summed into one stream. The event thread adds to it while the sound thread reads. */
final class Mix {
    static final AudioFormat FORMAT = new AudioFormat(Chime.SAMPLES_PER_SECOND, Short.SIZE, 1, true, false);

    /** The gain glides from silent to full in this time, since a sudden change would click. */
    private static final int GLIDE_MILLIS = 10;

    private final List<Voice> voices = new ArrayList<>();
    private double gain;
    private double wantedGain;

    /** Sets the gain, from 0 to 1. At 0 whatever sounds fades out and is dropped. */
    synchronized void setGain(double wanted) {
        wantedGain = wanted;
        if (voices.isEmpty()) {
            gain = wanted;
        }
    }

    synchronized void add(Chime chime) {
        if (wantedGain > 0 && voices.size() < Chime.MAX_VOICES) {
            voices.add(new Voice(chime));
        }
    }

    synchronized boolean isSilent() {
        return voices.isEmpty();
    }

    synchronized void clear() {
        voices.clear();
        gain = wantedGain;
    }

    /** Returns the next samples in {@link #FORMAT}. */
    synchronized byte[] next(int samples) {
        ByteBuffer bytes = ByteBuffer.allocate(samples * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        double glide = 1.0 / Chime.samples(GLIDE_MILLIS);
        while (bytes.hasRemaining()) {
            gain = Math.max(gain - glide, Math.min(gain + glide, wantedGain));
            double sum = 0;
            for (Voice voice : voices) {
                sum += voice.chime.sample(voice.played++);
            }
            bytes.putShort((short) Math.round(Chime.limited(sum) * gain * Short.MAX_VALUE));
        }
        voices.removeIf(voice -> gain == 0 || voice.played >= voice.chime.length());
        return bytes.array();
    }

    private static final class Voice {
        final Chime chime;
        int played;

        Voice(Chime chime) {
            this.chime = chime;
        }
    }
}
