package org.gemcade.web.build;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Leaves out Connect Four's exact solver, whose book and table are too heavy for a page. */
public final class Substitutions extends SimpleSubstitutionPolicy {
    private static final String SOLVER = "org.gemcade.games.connect4.solver";

    /** Called by TeaVM, as a service. */
    public Substitutions() {}

    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(named(SOLVER + ".Perfect")).replacePackage(SOLVER, "org.gemcade.web.substitute");
    }
}
