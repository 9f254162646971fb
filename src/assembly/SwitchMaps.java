import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Takes out of the library the classes that javac adds for each switch over an enum. They map the enum's ordinals to the
 * cases, in case the enum is compiled again without the switch. Within one jar it never is, so the ordinals will do.
 */
final class SwitchMaps {
    private final Map<String, ClassNode> classes = new HashMap<>();

    /** For each class that goes, and each of its maps, the ordinal that each case stands for. */
    private final Map<String, Map<String, Map<Integer, Integer>>> maps = new HashMap<>();

    /** Takes the folder of the classes. */
    public static void main(String[] args) throws IOException {
        new SwitchMaps().removeFrom(Path.of(args[0]));
    }

    private void removeFrom(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("org"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, 0);
                classes.put(type.name, type);
            }
        }
        classes.values().stream().filter(this::mapsOurEnums).forEach(this::readMaps);
        for (ClassNode type : classes.values()) {
            Path file = folder.resolve(type.name + ".class");
            if (maps.containsKey(type.name)) {
                Files.delete(file);
            } else {
                Files.write(file, rewritten(type));
            }
        }
    }

    private boolean mapsOurEnums(ClassNode type) {
        String prefix = "$SwitchMap$org$gemcade$";
        return (type.access & Opcodes.ACC_SYNTHETIC) != 0
                && !type.fields.isEmpty()
                && type.fields.stream().allMatch(field -> field.name.startsWith(prefix));
    }

    /** Each entry is made by {@code map[Enum.CONSTANT.ordinal()] = number}. */
    private void readMaps(ClassNode holder) {
        for (AbstractInsnNode store : holder.methods.get(0).instructions) {
            if (store.getOpcode() == Opcodes.IASTORE) {
                AbstractInsnNode number = store.getPrevious();
                FieldInsnNode constant = (FieldInsnNode) number.getPrevious().getPrevious();
                List<String> constants = classes.get(constant.owner).fields.stream()
                        .filter(field -> (field.access & Opcodes.ACC_ENUM) != 0)
                        .map(field -> field.name)
                        .toList();
                maps.computeIfAbsent(holder.name, any -> new HashMap<>())
                        .computeIfAbsent(((FieldInsnNode) constant.getPrevious()).name, any -> new HashMap<>())
                        .put(
                                number instanceof IntInsnNode big ? big.operand : number.getOpcode() - Opcodes.ICONST_0,
                                constants.indexOf(constant.name));
            }
        }
    }

    private byte[] rewritten(ClassNode type) {
        type.innerClasses.removeIf(inner -> maps.containsKey(inner.name));
        if (type.nestMembers != null) {
            type.nestMembers.removeIf(maps::containsKey);
        }
        type.methods.forEach(method -> {
            for (AbstractInsnNode step : method.instructions.toArray()) {
                if (step instanceof FieldInsnNode map && maps.containsKey(map.owner)) {
                    switchOnOrdinal(method.instructions, map);
                }
            }
        });
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** Turns {@code switch (map[value.ordinal()])} into {@code switch (value.ordinal())}. */
    private void switchOnOrdinal(InsnList code, FieldInsnNode map) {
        AbstractInsnNode jump = map;
        while (!(jump instanceof TableSwitchInsnNode || jump instanceof LookupSwitchInsnNode)) {
            if (jump instanceof FrameNode) {
                throw new IllegalStateException(map.owner + " switches on a value that branches; name that value first");
            }
            jump = jump.getNext();
        }
        LookupSwitchInsnNode old = asLookup(jump);
        Map<Integer, Integer> ordinalOf = maps.get(map.owner).get(map.name);
        Map<Integer, LabelNode> cases = new TreeMap<>();
        for (int index = 0; index < old.keys.size(); index++) {
            cases.put(ordinalOf.get(old.keys.get(index)), old.labels.get(index));
        }
        code.remove(map);
        code.remove(jump.getPrevious());
        int[] ordinals = cases.keySet().stream().mapToInt(Integer::intValue).toArray();
        code.set(jump, new LookupSwitchInsnNode(old.dflt, ordinals, cases.values().toArray(LabelNode[]::new)));
    }

    private static LookupSwitchInsnNode asLookup(AbstractInsnNode jump) {
        if (jump instanceof TableSwitchInsnNode table) {
            int[] keys = IntStream.rangeClosed(table.min, table.max).toArray();
            return new LookupSwitchInsnNode(table.dflt, keys, table.labels.toArray(LabelNode[]::new));
        }
        return (LookupSwitchInsnNode) jump;
    }
}
