package org.gemcade;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.conditions.ArchConditions;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.Window;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileWriter;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.RepaintManager;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import org.gemcade.engine.Internal;
import org.gemcade.engine.Rng;
import org.gemcade.swing.paint.Screen;
import org.junit.jupiter.api.Test;

/** Holds the packages to their jobs, and the library to what it promises its host. */
class ArchitectureTest {
    private static final String PANEL = "org.gemcade";
    private static final String SWING = "org.gemcade.swing..";
    private static final String ENGINE = "org.gemcade.engine..";
    private static final String GAMES = "org.gemcade.games..";
    private static final String APP = "org.gemcade.app..";
    private static final String ONLINE = "org.gemcade.online..";
    private static final String WEB = "org.gemcade.web..";

    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(PANEL);
    private static final JavaClasses LIBRARY = ALL.that(resideInAnyPackage(PANEL, SWING, ENGINE, GAMES));

    /** Calls that reach past one component into the host's whole process. */
    private static final Map<Class<?>, String> GLOBAL_CALLS = Map.of(
            System.class, "exit|set.*",
            Runtime.class, "exit|halt|addShutdownHook",
            UIManager.class, "set.*|put|add.*|install.*",
            Toolkit.class, "add.*Listener",
            KeyboardFocusManager.class, "add.*|set.*",
            RepaintManager.class, "set.*",
            ToolTipManager.class, "set.*",
            Locale.class, "setDefault",
            Thread.class, "setDefaultUncaughtExceptionHandler");

    @Test
    void everyClassIsInAKnownPackage() {
        classes()
                .should()
                .resideInAnyPackage(PANEL, SWING, ENGINE, GAMES, APP, ONLINE, WEB)
                .check(ALL);
    }

    @Test
    void theEngineUsesOnlyJavaBase() {
        mayUse(ENGINE, javaBaseAnd(ENGINE));
    }

    @Test
    void gamesUseOnlyTheEngineAndJavaBase() {
        mayUse(GAMES, javaBaseAnd(ENGINE, GAMES));
    }

    @Test
    void noGameUsesAnother() {
        slices().matching("org.gemcade.games.(*)..")
                .should()
                .notDependOnEachOther()
                .check(ALL);
    }

    @Test
    void thePanelUsesItsMachineryTheEngineTheListOfGamesAndSwing() {
        mayUse(
                PANEL,
                javaBaseAnd(PANEL, SWING, ENGINE, "org.gemcade.games", "org.gemcade.games.gems")
                        .or(inModuleOf(JComponent.class)));
    }

    @Test
    void thePanelsMachineryKnowsNoGame() {
        mayUse(SWING, javaBaseAnd(SWING, ENGINE, "com.github.weisj.jsvg..").or(inModuleOf(JComponent.class)));
    }

    @Test
    void theApplicationDoesNotUseTheWebFrontEnd() {
        mayUse(APP, not(resideInAnyPackage(WEB, "org.teavm..")));
    }

    @Test
    void theOnlineRaceUsesOnlyTheEngineAndTheMazeAndNoSwing() {
        mayUse(
                ONLINE,
                resideInAnyPackage(ONLINE, ENGINE, "org.gemcade.games.maze..")
                        .or(not(resideInAnyPackage("org.gemcade..").or(inModuleOf(JComponent.class)))));
    }

    @Test
    void theWebFrontEndUsesOnlyTheEngineTheGamesAndTheOnlineClient() {
        mayUse(
                WEB,
                javaBaseAnd(
                        WEB,
                        ENGINE,
                        GAMES,
                        "org.gemcade.online.client..",
                        "org.gemcade.online.protocol..",
                        "org.teavm.."));
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(DescribedPredicate.alwaysTrue(), JavaClass.Predicates.equivalentTo(Internal.class))
                .check(ALL);
    }

    @Test
    void theLibraryHasNoMutableStaticState() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .andShould(ArchConditions.not(
                        ArchConditions.<JavaField>be(describe("open to change", ArchitectureTest::isOpenToChange))))
                .check(LIBRARY);
    }

    @Test
    void theLibraryChangesNothingGlobal() {
        noClasses()
                .should()
                .accessTargetWhere(describe(
                        "the process or its look and feel changes",
                        access -> GLOBAL_CALLS.entrySet().stream()
                                .anyMatch(call -> access.getName().matches(call.getValue())
                                        && access.getTargetOwner().isAssignableTo(call.getKey()))))
                .check(LIBRARY);
    }

    @Test
    void theLibraryOpensNoWindowOrDialog() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(JOptionPane.class, JFileChooser.class)
                .orShould()
                .callConstructorWhere(describe(
                        "a window is made", call -> call.getTargetOwner().isAssignableTo(Window.class)))
                .check(LIBRARY);
    }

    @Test
    void thePanelTouchesNoFile() {
        noClasses()
                .that()
                .resideInAnyPackage(PANEL, SWING)
                .should()
                .dependOnClassesThat(resideInAnyPackage("java.nio.file..", "java.util.prefs..")
                        .or(JavaClass.Predicates.belongToAnyOf(File.class, FileOutputStream.class, FileWriter.class)))
                .check(LIBRARY);
    }

    /** No test can see X11's buffer, so this one sees the call. */
    @Test
    void animatedFramesAreFlushedToTheDisplay() {
        assertThat(ALL.get(Screen.class).getMethod("updateNow").getMethodCallsFromSelf())
                .anyMatch(call -> call.getTargetOwner().isEquivalentTo(Toolkit.class)
                        && call.getName().equals("sync"));
    }

    private static void mayUse(String packages, DescribedPredicate<JavaClass> allowed) {
        classes()
                .that()
                .resideInAPackage(packages)
                .should()
                .onlyDependOnClassesThat(allowed)
                .allowEmptyShould(true)
                .check(ALL);
    }

    /** JSpecify's annotations are allowed everywhere: they need not be there at run time. */
    private static DescribedPredicate<JavaClass> javaBaseAnd(String... packages) {
        return resideInAnyPackage(packages).or(inModuleOf(Object.class)).or(resideInAnyPackage("org.jspecify.."));
    }

    private static DescribedPredicate<JavaClass> inModuleOf(Class<?> member) {
        Set<String> packages = member.getModule().getPackages();
        return describe("are in " + member.getModule(), type -> packages.contains(type.getPackageName()));
    }

    /** A private array passes as a table of constants. */
    private static boolean isOpenToChange(JavaField field) {
        Object value = valueOf(field.reflect());
        if (value instanceof Collection || value instanceof Map) {
            return !value.getClass().getName().matches(".*(Immutable|Unmodifiable).*");
        }
        return value == null
                || value instanceof Appendable
                || value instanceof Random
                || value instanceof Rng
                || value instanceof ThreadLocal
                || value.getClass().getPackageName().startsWith("java.util.concurrent")
                || (value.getClass().isArray() && !field.getModifiers().contains(JavaModifier.PRIVATE));
    }

    private static Object valueOf(Field field) {
        try {
            field.setAccessible(true);
            return field.get(null);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }
}
