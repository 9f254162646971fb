package org.gemcade.online.server.net;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.compression.gzip.GzipCompression;
import org.eclipse.jetty.compression.server.CompressionHandler;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.content.HttpContent;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.handler.ResourceHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.resource.Resource;
import org.eclipse.jetty.util.resource.ResourceFactory;
import org.gemcade.online.server.guard.Secrets;

/** The web page's files, from a folder of the class path. */
final class SiteFiles extends ResourceHandler {
    /** {@code 'self'} covers a WebSocket to the same host and port. */
    private static final String POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
            + " form-action 'self'; frame-ancestors 'self'";

    private static final int TAG_BYTES = 12;

    private final Map<URI, HttpField> tags = new ConcurrentHashMap<>();

    private SiteFiles(Resource folder) {
        setBaseResource(folder);
        setWelcomeFiles("index.html");
        setDirAllowed(false);
        setAcceptRanges(false);
        setEtags(true);
        setCacheControl("no-cache");
    }

    /** Returns the handler of a folder, which finds nothing if the folder is not there. */
    static Handler of(Server jetty, String folder) {
        Resource files = ResourceFactory.of(jetty).newClassLoaderResource(folder, false);
        if (files == null) {
            return new Handler.Wrapper();
        }
        CompressionHandler compressing = new CompressionHandler(new SiteFiles(files));
        compressing.putCompression(new GzipCompression());
        return compressing;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        response.getHeaders()
                .put("Content-Security-Policy", POLICY)
                .put("X-Content-Type-Options", "nosniff")
                .put("Referrer-Policy", "no-referrer");
        return super.handle(request, response, callback);
    }

    /** Jetty's own tag is made of a file's size and date, and in a reproducible jar the date never changes. */
    @Override
    protected HttpContent.Factory newHttpContentFactory(ByteBufferPool.Sized buffers) {
        HttpContent.Factory files = super.newHttpContentFactory(buffers);
        return path -> {
            HttpContent file = files.getContent(path);
            return file == null || file.getResource().isDirectory() ? file : tagged(file);
        };
    }

    private HttpContent tagged(HttpContent file) {
        HttpField tag = tags.computeIfAbsent(file.getResource().getURI(), unused -> tagOf(file.getResource()));
        return new HttpContent.Wrapper(file) {
            @Override
            public HttpField getETag() {
                return tag;
            }
        };
    }

    private static HttpField tagOf(Resource file) {
        try (InputStream in = file.newInputStream()) {
            return new HttpField(
                    HttpHeader.ETAG,
                    "W/\"" + HexFormat.of().formatHex(Secrets.sha256(in.readAllBytes()), 0, TAG_BYTES) + "\"");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
