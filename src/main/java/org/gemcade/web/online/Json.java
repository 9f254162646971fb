package org.gemcade.web.online;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.gemcade.engine.Direction;
import org.gemcade.online.client.lobby.Offer;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.gemcade.web.build.Fields;
import org.gemcade.web.build.Messages;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** A JavaScript object, read and written in Java's values. */
final class Json implements Fields {
    private final JSMapLike<JSObject> object;

    Json() {
        this(JSObjects.create());
    }

    Json(JSObject object) {
        this.object = fields(object);
    }

    static Json of(Request request) {
        Json json = new Json();
        Messages.spell(request, json);
        return json;
    }

    JSObject object() {
        return object;
    }

    /** Returns the request or notice that this is, or null if its type is none that this version knows. */
    @Nullable
    Object message() {
        return Messages.make((String) get("type", "String"), this);
    }

    @Override
    public Object get(String name, String kind) {
        return toJava(object.get(name), kind);
    }

    private static Object toJava(JSObject value, String kind) {
        if (JSArray.isArray(value)) {
            JSArray<?> array = (JSArray<?>) value;
            List<Object> list = new ArrayList<>();
            for (int index = 0; index < array.getLength(); index++) {
                list.add(toJava(element(array, index), kind));
            }
            return list;
        }
        return switch (kind) {
            case "String" -> text(value);
            case "boolean" -> number(value) != 0;
            case "int", "Integer" -> (int) number(value);
            case "long", "Long" -> (long) number(value);
            case "Direction" -> Direction.valueOf(text(value));
            case "Problem" ->
                Stream.of(Problem.values())
                        .filter(known -> known.name().equals(text(value)))
                        .findFirst()
                        .orElse(Problem.UNAVAILABLE);
            default -> Objects.requireNonNull(Messages.make(kind, new Json(value)));
        };
    }

    @Override
    public Json put(String name, Object value) {
        object.set(name, toScript(value));
        return this;
    }

    private static JSObject toScript(Object value) {
        if (value instanceof List<?> list) {
            JSArray<JSObject> array = new JSArray<>();
            list.forEach(element -> array.push(toScript(element)));
            return array;
        }
        if (value instanceof Json json) {
            return json.object;
        }
        if (value instanceof Offer offer) {
            Json json = new Json().put("label", offer.label()).put("isMain", offer.isMain());
            setAction(json.object, offer.action()::run);
            return json.object;
        }
        if (value instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        }
        return value instanceof Boolean flag ? JSBoolean.valueOf(flag) : JSString.valueOf(value.toString());
    }

    @JSFunctor
    private interface Action extends JSObject {
        void run();
    }

    @JSBody(
            params = {"offer", "action"},
            script = "offer.action = action;")
    private static native void setAction(JSObject offer, Action action);

    @JSBody(params = "object", script = "return object;")
    private static native JSMapLike<JSObject> fields(JSObject object);

    @JSBody(
            params = {"array", "index"},
            script = "return array[index];")
    private static native JSObject element(JSObject array, int index);

    @JSBody(params = "value", script = "return String(value);")
    private static native String text(JSObject value);

    @JSBody(params = "value", script = "return Number(value);")
    private static native double number(JSObject value);
}
