package org.gemcade.web.substitute;

import org.teavm.classlib.impl.text.DoubleAnalyzer.Result;
import org.teavm.jso.JSBody;

/** Finds a number's digits for TeaVM's {@code StringBuilder}, by asking the browser and not from tables of its own. */
public final class DoubleAnalyzer {
    private static final int DIGITS = org.teavm.classlib.impl.text.DoubleAnalyzer.DECIMAL_PRECISION;

    private DoubleAnalyzer() {}

    /** Takes a finite number apart. */
    public static void analyze(double number, Result result) {
        String text = exponential(Math.abs(number));
        int mark = text.indexOf('e');
        String digits = text.substring(0, mark).replace(".", "");
        result.sign = number < 0;
        result.mantissa = Long.parseLong(digits + "0".repeat(DIGITS - digits.length()));
        result.exponent = Integer.parseInt(text.substring(mark + 1));
    }

    @JSBody(params = "number", script = "return number.toExponential();")
    private static native String exponential(double number);
}
