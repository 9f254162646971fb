package org.gemcade.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gemcade.engine.Event;
import org.gemcade.engine.sound.Chime;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;

/** Plays the desktop's chimes through Web Audio. It holds the device only from its first use until it is switched off. */
final class Speaker {
    /** A wave shaper takes -1 to 1, so the voices go into it this much quieter than they are. */
    private static final int HEADROOM = 4;

    private static final int CURVE_POINTS = 1025;

    /** A chime that has had to wait this long for the browser's consent is dropped. */
    private static final int LATE_MILLIS = 250;

    private final Map<Chime, Float32Array> waves = new HashMap<>();
    private boolean on;
    private @Nullable JSObject output;

    void setOn(boolean wanted) {
        on = wanted;
        if (!on && output != null) {
            close(output);
            output = null;
        }
    }

    /** Opens the device, which Safari allows only during a key press or a tap. */
    void wake() {
        if (on && output == null) {
            Float32Array curve = new Float32Array(CURVE_POINTS);
            for (int point = 0; point < CURVE_POINTS; point++) {
                double sum = HEADROOM * (2.0 * point / (CURVE_POINTS - 1) - 1);
                curve.set(point, (float) (Chime.limited(sum) * Chime.gain(Chime.USUAL_VOLUME)));
            }
            output = open(curve);
        }
        if (output != null) {
            resume(output);
        }
    }

    /** Sounds each different chime once, over whatever is sounding. */
    void play(List<Event> events) {
        if (!on || events.isEmpty()) {
            return;
        }
        wake();
        for (Chime chime : Chime.of(events)) {
            if (output != null) {
                Float32Array wave = waves.computeIfAbsent(chime, Speaker::wave);
                sound(output, wave, Chime.SAMPLES_PER_SECOND, Chime.MAX_VOICES, LATE_MILLIS);
            }
        }
    }

    private static Float32Array wave(Chime chime) {
        Float32Array wave = new Float32Array(chime.length());
        for (int index = 0; index < wave.getLength(); index++) {
            wave.set(index, (float) (chime.sample(index) / HEADROOM));
        }
        return wave;
    }

    @JSBody(params = "curve", script = """
            if (typeof AudioContext == 'undefined') return null;
            var context = new AudioContext(), limiter = context.createWaveShaper();
            limiter.curve = curve;
            limiter.connect(context.destination);
            return {context: context, limiter: limiter, voices: 0};
            """)
    private static native @Nullable JSObject open(Float32Array curve);

    @JSBody(
            params = "output",
            script = "if (output.context.state != 'running') output.context.resume().then(null, function() {});")
    private static native void resume(JSObject output);

    @JSBody(params = "output", script = "output.context.close();")
    private static native void close(JSObject output);

    @JSBody(
            params = {"output", "wave", "rate", "maxVoices", "lateMillis"},
            script = """
            if (output.voices >= maxVoices) return;
            var context = output.context, voice = context.createBufferSource();
            var buffer = context.createBuffer(1, wave.length, rate);
            buffer.copyToChannel(wave, 0);
            voice.buffer = buffer;
            voice.connect(output.limiter);
            voice.onended = function() { output.voices--; };
            output.voices++;
            voice.start();
            if (context.state != 'running') {
                setTimeout(function() { if (context.state != 'running') voice.stop(); }, lateMillis);
            }
            """)
    private static native void sound(JSObject output, Float32Array wave, int rate, int maxVoices, int lateMillis);
}
