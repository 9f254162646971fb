package org.gemcade.web.build;

import java.lang.reflect.RecordComponent;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;
import org.jspecify.annotations.Nullable;
import org.teavm.metaprogramming.CompileTime;
import org.teavm.metaprogramming.Meta;
import org.teavm.metaprogramming.Metaprogramming;
import org.teavm.metaprogramming.MethodCaller;
import org.teavm.metaprogramming.Value;

/** Writes out, while compiling, what Jackson does by reflection: the protocol's records from and to their fields. */
@CompileTime
public final class Messages {
    private Messages() {}

    /** Returns the request, notice or part of one with a simple name, or null if there is none. */
    @Meta
    public static native @Nullable Object make(String name, Fields fields);

    /** Gives a request's type and components to some fields. */
    @Meta
    public static native void spell(Request request, Fields fields);

    @SuppressWarnings("UnusedMethod") // TeaVM runs it to write the body of the native one.
    private static void make(Value<String> name, Value<Fields> fields) {
        Value<Object> made = Metaprogramming.emit(() -> null);
        for (Class<?> type : records(Request.class, Notice.class)) {
            String simpleName = type.getSimpleName();
            Value<Object> wanted = Metaprogramming.lazyFragment(() -> construct(type, fields));
            Value<Object> others = made;
            made = Metaprogramming.lazy(() -> name.get().equals(simpleName) ? wanted.get() : others.get());
        }
        Value<Object> result = made;
        Metaprogramming.exit(() -> result.get());
    }

    private static Value<Object> construct(Class<?> type, Value<Fields> fields) {
        int count = type.getRecordComponents().length;
        Value<Object[]> values = Metaprogramming.emit(() -> new Object[count]);
        for (int at = 0; at < count; at++) {
            int index = at;
            RecordComponent component = type.getRecordComponents()[at];
            String name = component.getName();
            String kind = component.getGenericType().getTypeName().replaceAll(".*[.$]|>", "");
            Metaprogramming.emit(() -> {
                values.get()[index] = fields.get().get(name, kind);
            });
        }
        MethodCaller constructor = method(type, "<init>");
        return Metaprogramming.emit(() -> constructor.construct(values.get()));
    }

    @SuppressWarnings("UnusedMethod") // As above.
    private static void spell(Value<Request> request, Value<Fields> fields) {
        for (Class<?> type : records(Request.class)) {
            Value<Object> spelling = Metaprogramming.lazyFragment(() -> spell(type, request, fields));
            org.teavm.metaprogramming.ClassHandle<?> handle =
                    Metaprogramming.handle(Metaprogramming.environment().findClass(type));
            Metaprogramming.emit(() -> handle.isInstance(request.get()) ? spelling.get() : null);
        }
    }

    private static Value<Object> spell(Class<?> type, Value<Request> request, Value<Fields> fields) {
        for (RecordComponent component : type.getRecordComponents()) {
            String name = component.getName();
            MethodCaller getter = method(type, name);
            Metaprogramming.emit(() -> fields.get().put(name, getter.call(request.get())));
        }
        String simpleName = type.getSimpleName();
        return Metaprogramming.emit(() -> fields.get().put("type", simpleName));
    }

    private static List<Class<?>> records(Class<?>... families) {
        return Stream.of(families)
                .flatMap(family -> Stream.of(family.getDeclaredClasses()))
                .sorted(Comparator.comparing(Class::getName))
                .toList();
    }

    private static MethodCaller method(Class<?> type, String name) {
        return Metaprogramming.caller(Metaprogramming.environment().findClass(type).declaredMethods().stream()
                .filter(method -> name.equals("<init>")
                        ? method.isConstructor()
                        : method.name().equals(name))
                .findFirst()
                .orElseThrow());
    }
}
