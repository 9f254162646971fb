import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.gemcade.app.ui.SvgIcon;
import org.gemcade.engine.draw.Sprite;

/** Writes the windows' icon into a folder, in each system's format. Windows and macOS take a PNG behind a header. */
public class Icons {
    private static final int SIDE_PIXELS = 256;
    private static final int ICO_HEADER_BYTES = 22;
    private static final int ICNS_HEADER_BYTES = 8;

    public static void main(String[] args) throws IOException {
        Sprite art = Sprite.resource(SvgIcon.class, "/org/gemcade/app/icon.svg");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write((RenderedImage) SvgIcon.image(art, SIDE_PIXELS), "png", out);
        byte[] png = out.toByteArray();
        Files.write(Path.of(args[0], "gemcade.png"), png);
        Files.write(Path.of(args[0], "gemcade.ico"), ico(png));
        Files.write(Path.of(args[0], "gemcade.icns"), icns(png));
    }

    private static byte[] ico(byte[] png) {
        // An icon with one image, whose sides of 0 mean 256, in one plane of 32 bits.
        byte[] head = {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0};
        ByteBuffer file = ByteBuffer.allocate(ICO_HEADER_BYTES + png.length).order(ByteOrder.LITTLE_ENDIAN);
        return file.put(head).putInt(png.length).putInt(ICO_HEADER_BYTES).put(png).array();
    }

    private static byte[] icns(byte[] png) {
        ByteBuffer file = ByteBuffer.allocate(2 * ICNS_HEADER_BYTES + png.length);
        file.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(file.capacity());
        file.put("ic08".getBytes(StandardCharsets.US_ASCII)).putInt(ICNS_HEADER_BYTES + png.length);
        return file.put(png).array();
    }
}
