import com.google.javascript.jscomp.CommandLineRunner;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.CustomPassExecutionTime;
import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The Closure Compiler's command line, with one more pass for TeaVM's script. TeaVM gives every field of every class a
 * name of its own, and thousands of names zip badly. Here a field is named by its place in its object instead.
 */
final class Minify extends CommandLineRunner {
    /** Such a name may also be one of the browser's, like {@code PI} or {@code abs}. */
    private static final String LEFT_ALONE = "[a-z]+|[A-Z]+|NaN|\\$.*";

    private final Map<String, String> superclasses = new HashMap<>();
    private final Map<String, List<String>> fields = new HashMap<>();

    private Minify(String[] args) {
        super(args);
    }

    public static void main(String[] args) {
        new Minify(args).run();
    }

    @Override
    protected CompilerOptions createOptions() {
        CompilerOptions options = super.createOptions();
        options.addCustomPass(CustomPassExecutionTime.BEFORE_CHECKS, (externs, root) -> renameFields(root));
        return options;
    }

    private void renameFields(Node root) {
        NodeUtil.visitPreOrder(root, this::noteClass);
        Map<String, String> names = new HashMap<>();
        fields.forEach((type, own) -> {
            int place = inherited(type);
            for (String field : own) {
                names.put(field, "$" + Integer.toString(place++, Character.MAX_RADIX));
            }
        });
        names.keySet().removeIf(field -> field.matches(LEFT_ALONE));
        NodeUtil.visitPreOrder(root, node -> {
            if (node.isGetProp() && names.containsKey(node.getString())) {
                node.setString(names.get(node.getString()));
            }
        });
    }

    private int inherited(String type) {
        String above = superclasses.get(type);
        return above == null ? 0 : inherited(above) + fields.getOrDefault(above, List.of()).size();
    }

    /** A class is {@code function B(){A.call(this);this.f=0;}} or, with no fields of its own, {@code let B=make(A)}. */
    private void noteClass(Node node) {
        if (node.isFunction() && node.getParent().isBlock() && !node.getSecondChild().hasChildren()) {
            noteConstructor(node.getFirstChild().getString(), node.getLastChild());
        } else if (node.isName() && node.hasChildren() && node.getFirstChild().isCall() && isOutermost(node)) {
            Node argument = node.getFirstChild().getSecondChild();
            if (argument != null && argument.isName()) {
                superclasses.put(node.getString(), argument.getString());
            }
        }
    }

    private static boolean isOutermost(Node node) {
        return NodeUtil.getEnclosingFunction(NodeUtil.getEnclosingFunction(node).getParent()) == null;
    }

    private void noteConstructor(String type, Node body) {
        List<String> own = new ArrayList<>();
        String above = null;
        for (Node statement = body.getFirstChild(); statement != null; statement = statement.getNext()) {
            Node work = statement.getFirstChild();
            Node target = statement.isExprResult() ? work.getFirstChild() : null;
            if (target != null && target.isGetProp() && work.isAssign()) {
                own.add(target.getString());
            } else if (target != null && target.isGetProp() && target.getString().equals("call")) {
                above = target.getFirstChild().getString();
            }
        }
        if (above != null) {
            superclasses.put(type, above);
            fields.put(type, own);
        }
    }
}
