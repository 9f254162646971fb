package org.gemcade.web.build;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/**
 * Leaves out what is too heavy for a page: Connect Four's exact solver, and TeaVM's tables for printing numbers.
 * Resources are read from the script.
 */
public final class Substitutions extends SimpleSubstitutionPolicy {

    /** Called by TeaVM, as a service. */
    public Substitutions() {}

    @Override
    public void contribute(SubstitutionSink sink) {
        substitute(sink, "org.gemcade.games.connect4.solver", "Perfect");
        substitute(sink, "org.gemcade.engine.io", "ResourceFile");
        substitute(sink, "org.teavm.classlib.impl.text", "DoubleAnalyzer");
    }

    private void substitute(SubstitutionSink sink, String folder, String name) {
        sink.selectClasses(named(folder + "." + name)).replacePackage(folder, "org.gemcade.web.substitute");
    }
}
