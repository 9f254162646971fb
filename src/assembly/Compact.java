import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites the library's classes so that they zip smaller, with the same code and names. It sorts each one's strings,
 * and drops what only a compiler or reflection reads from those that no host compiles against.
 */
final class Compact {
    private static final int UTF8_TAG = 1;

    /** Takes the folder of the classes, and the module's descriptor as source. */
    public static void main(String[] args) throws IOException {
        String module = Files.readString(Path.of(args[1]));
        try (Stream<Path> files = Files.walk(Path.of(args[0], "org"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, 0);
                String folder = type.name.substring(0, type.name.lastIndexOf('/')).replace('/', '.');
                trim(type, module.contains("exports " + folder + ";"));
                Files.write(file, write(type, strings(write(type, Set.of()))));
            }
        }
    }

    private static void trim(ClassNode type, boolean isExported) {
        boolean isSeen = isExported && (type.access & Opcodes.ACC_PUBLIC) != 0;
        String nest = type.nestHostClass == null ? type.name : type.nestHostClass;
        type.innerClasses.removeIf(inner ->
                isSeen ? inner.name.startsWith("java/lang/invoke/") : !inner.name.startsWith(nest + "$"));
        type.methods.forEach(Compact::dropOnlyLine);
        if (!isExported) {
            type.signature = null;
            type.recordComponents = null;
            type.access &= ~Opcodes.ACC_RECORD;
            type.fields.forEach(field -> {
                field.signature = null;
                field.visibleTypeAnnotations = null;
            });
            type.methods.forEach(method -> {
                method.signature = null;
                method.visibleTypeAnnotations = null;
                method.parameters = null;
            });
        }
    }

    /** In a stack trace, the name of a method of one line says as much as its number. A lambda's name does not. */
    private static void dropOnlyLine(MethodNode method) {
        List<AbstractInsnNode> lines = Stream.of(method.instructions.toArray())
                .filter(LineNumberNode.class::isInstance)
                .toList();
        if (lines.size() == 1 && !method.name.startsWith("lambda$")) {
            method.instructions.remove(lines.get(0));
        }
    }

    private static byte[] write(ClassNode type, Set<String> first) {
        ClassWriter writer = new ClassWriter(0);
        first.forEach(writer::newUTF8);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static Set<String> strings(byte[] bytes) throws IOException {
        ClassReader reader = new ClassReader(bytes);
        Set<String> strings = new TreeSet<>();
        for (int item = 1; item < reader.getItemCount(); item++) {
            int at = reader.getItem(item);
            if (at > 0 && bytes[at - 1] == UTF8_TAG) {
                strings.add(new DataInputStream(new ByteArrayInputStream(bytes, at, bytes.length - at)).readUTF());
            }
        }
        return strings;
    }
}
