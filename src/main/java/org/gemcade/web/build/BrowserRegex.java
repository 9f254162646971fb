package org.gemcade.web.build;

import java.util.List;
import java.util.Set;
import org.teavm.jso.impl.JSOPlugin;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.FieldHolder;
import org.teavm.model.MethodHolder;
import org.teavm.model.ReferenceCache;
import org.teavm.model.util.ModelUtils;
import org.teavm.parsing.ClassRefsRenamer;
import org.teavm.vm.spi.Before;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Leaves out TeaVM's engine for regular expressions, since a browser has one. TeaVM's own substitutes for Java's classes
 * come before any of {@link Substitutions}, so this gives its two classes the members of ours.
 */
@Before(JSOPlugin.class)
public final class BrowserRegex implements TeaVMPlugin {
    private static final String THEIRS = "java.util.regex.";
    private static final String OURS = "org.gemcade.web.substitute.";
    private static final Set<String> NAMES = Set.of("Pattern", "Matcher");

    /** Called by TeaVM, as a service. */
    public BrowserRegex() {}

    @Override
    public void install(TeaVMHost host) {
        host.add(BrowserRegex::replaceMembers);
    }

    private static void replaceMembers(ClassHolder type, ClassHolderTransformerContext context) {
        String substitute = moved(type.getName(), THEIRS, OURS);
        if (substitute.equals(type.getName())) {
            return;
        }
        ClassHolder source = new ClassRefsRenamer(new ReferenceCache(), name -> moved(name, OURS, THEIRS))
                .rename(ModelUtils.copyClass(
                        context.getHierarchy().getClassSource().get(substitute)));
        type.getInterfaces().clear();
        type.removeAllFields();
        type.removeAllMethods();
        for (FieldHolder field : List.copyOf(source.getFields())) {
            source.removeField(field);
            type.addField(field);
        }
        for (MethodHolder method : List.copyOf(source.getMethods())) {
            source.removeMethod(method);
            type.addMethod(method);
        }
    }

    private static String moved(String name, String from, String to) {
        return name.startsWith(from) && NAMES.contains(name.substring(from.length()))
                ? to + name.substring(from.length())
                : name;
    }
}
