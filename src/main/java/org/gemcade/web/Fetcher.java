package org.gemcade.web;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.Int8Array;

/** Requests that are given up together, after which none of them answers. */
final class Fetcher {
    /** The status where the network or the browser's rules let no answer through. */
    static final int NO_ANSWER = 0;

    @JSFunctor
    private interface Answer extends JSObject {
        void take(@Nullable Int8Array body, int status);
    }

    private final HTMLElement host;
    private final JSObject controller = newController();

    Fetcher(HTMLElement host) {
        this.host = host;
    }

    /** Fetches an address, or the file of some name beside it. It stops reading once it has more than {@code maxBytes}. */
    void fetch(String url, String sibling, int maxBytes, Consumer<byte[]> received, IntConsumer refused) {
        request(host, controller, url, sibling, maxBytes, (body, status) -> {
            if (body == null) {
                refused.accept(status);
            } else {
                received.accept(body.copyToJavaArray());
            }
        });
    }

    void cancel() {
        abort(controller);
    }

    @JSBody(script = "return new AbortController();")
    private static native JSObject newController();

    @JSBody(params = "controller", script = "controller.abort();")
    private static native void abort(JSObject controller);

    @JSBody(
            params = {"host", "controller", "url", "sibling", "maxBytes", "answer"},
            script = """
            var status = 0, chunks = [], size = 0;
            var read = function(reader) {
                return reader.read().then(function(chunk) {
                    if (chunk.done) return;
                    chunks.push(chunk.value);
                    size += chunk.value.length;
                    return size > maxBytes ? reader.cancel() : read(reader);
                });
            };
            var end = function(buffer) {
                if (!controller.signal.aborted) answer(buffer ? new Int8Array(buffer) : null, status);
            };
            Promise.resolve().then(function() {
                var address = new URL(url, host.baseURI);
                return fetch(sibling ? new URL(encodeURIComponent(sibling), address) : address, {signal: controller.signal});
            }).then(function(response) {
                if (!response.ok) {
                    status = response.status;
                    return null;
                }
                return Promise.resolve(response.body && read(response.body.getReader())).then(function() {
                    return new Blob(chunks).arrayBuffer();
                });
            }).then(end, function() { end(null); });
            """)
    private static native void request(
            HTMLElement host, JSObject controller, String url, String sibling, int maxBytes, Answer answer);
}
