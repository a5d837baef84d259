package karst;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Set;
import karst.shell.Game;
import org.junit.jupiter.api.Test;

/// Enforces the package layers and the determinism rules of docs/architecture.md.
class ArchitectureTest {
    private static final List<String> TOOLKIT = List.of(
            "karst.files",
            "karst.math",
            "karst.jobs",
            "karst.grid",
            "karst.cave",
            "karst.generator",
            "karst.raster",
            "karst.internal.image",
            "karst.internal.audio",
            "karst.ecs.snapshot",
            "karst.internal.replay.codec",
            "karst.sweep");
    private static final List<String> KERNEL = List.of("karst.ecs", "karst.input", "karst.app");
    private static final List<String> SIMULATION = List.of(
            "karst.internal.tiled",
            "karst.level",
            "karst.dungeon",
            "karst.prefab",
            "karst.physics",
            "karst.internal.replay",
            "karst.bot");
    private static final List<String> PRESENTATION =
            List.of("karst.asset", "karst.view", "karst.light", "karst.ui", "karst.debug", "karst.standard");
    private static final List<String> EDGE = List.of(
            "karst.shell",
            "karst.internal.session",
            "karst.internal.settings",
            "karst.internal.screens",
            "karst.internal.desktop",
            "karst.internal.tools..",
            "karst.cli");
    private static final List<String> GAME = List.of("delve..", "examples");
    private static final List<List<String>> LAYERS = List.of(TOOLKIT, KERNEL, SIMULATION, PRESENTATION, EDGE, GAME);

    private static final String INTERNAL_PACKAGES = "karst.internal..";

    private static final String[] DETERMINISTIC_PACKAGES = flattenPackages(List.of(
            List.of(
                    "karst.grid",
                    "karst.cave",
                    "karst.generator",
                    "karst.ecs.snapshot",
                    "karst.internal.replay.codec",
                    "karst.sweep",
                    "delve.rules..",
                    "delve.bot.."),
            KERNEL,
            SIMULATION));

    private static final JavaClasses MAIN_CLASSES = new ClassFileImporter()
            .importUrl(Game.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void everyPackageBelongsToLayer() {
        classes().should().resideInAnyPackage(flattenPackages(LAYERS)).check(MAIN_CLASSES);
    }

    @Test
    void layersDoNotDependOnHigherLayers() {
        for (int layerIndex = 0; layerIndex < LAYERS.size() - 1; layerIndex++) {
            assertNoDependency(
                    flattenPackages(LAYERS.subList(layerIndex, layerIndex + 1)),
                    flattenPackages(LAYERS.subList(layerIndex + 1, LAYERS.size())));
        }
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("karst.(**)").should().beFreeOfCycles().check(MAIN_CLASSES);
        slices().matching("delve.(**)").should().beFreeOfCycles().check(MAIN_CLASSES);
    }

    @Test
    void engineTestsDoNotDependOnDelve() {
        JavaClasses testClasses = new ClassFileImporter()
                .importUrl(ArchitectureTest.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation());
        noClasses()
                .that()
                .resideInAnyPackage("karst..", "testgame")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("delve..")
                .check(testClasses);
    }

    @Test
    void gamesDoNotDependOnInternalPackages() {
        assertNoDependency(flattenPackages(List.of(GAME)), INTERNAL_PACKAGES);
    }

    @Test
    void gamesUseNoMemberWithInternalTypeInSignature() {
        noClasses()
                .that()
                .resideInAnyPackage(flattenPackages(List.of(GAME)))
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "the target's signature has an internal type", ArchitectureTest::hasInternalTypeInSignature))
                .check(MAIN_CLASSES);
    }

    @Test
    void gameRulesDoNotDependOnPresentation() {
        assertNoDependency(
                new String[] {"delve.rules..", "delve.bot.."},
                flattenPackages(List.of(PRESENTATION, EDGE, List.of("delve.view..", "karst.raster"))));
    }

    @Test
    void onlyDesktopUsesJavaFxAndRasterizerAvoidsJava2d() {
        noClasses()
                .that()
                .resideOutsideOfPackage("karst.internal.desktop")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(MAIN_CLASSES);
        assertNoDependency(new String[] {"karst.raster"}, "java.awt..", "javax..");
    }

    @Test
    void simulationUsesNoClockThreadOrUnseededRandom() {
        noClasses()
                .that(resideInAnyPackage(DETERMINISTIC_PACKAGES))
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(time\\..*|lang\\.Thread|util\\.(Random|SplittableRandom|Date|IdentityHashMap"
                        + "|WeakHashMap|HashSet|concurrent\\.(?!Callable).*))")
                .orShould()
                .callMethodWhere(DescribedPredicate.describe(
                        "the result is nondeterministic", ArchitectureTest::isNondeterministic))
                .check(MAIN_CLASSES);
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that().areStatic().should().beFinal().check(MAIN_CLASSES);
    }

    private static boolean hasInternalTypeInSignature(JavaAccess<?> access) {
        return access.getTarget().resolveMember().stream()
                .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                .anyMatch(resideInAnyPackage(INTERNAL_PACKAGES));
    }

    private static boolean isNondeterministic(JavaMethodCall call) {
        Set<String> forbiddenMethods = switch (call.getTargetOwner().getName()) {
            case "java.lang.System" -> Set.of("nanoTime", "currentTimeMillis", "identityHashCode");
            case "java.lang.Math" ->
                Set.of(
                        "random", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "pow", "hypot",
                        "cbrt");
            case "karst.math.Seed" -> Set.of("createRandom", "fromUserInput");
            default -> Set.of();
        };
        return forbiddenMethods.contains(call.getName());
    }

    private static void assertNoDependency(String[] sourcePackages, String... targetPackages) {
        noClasses()
                .that()
                .resideInAnyPackage(sourcePackages)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(targetPackages)
                .check(MAIN_CLASSES);
    }

    private static String[] flattenPackages(List<List<String>> layers) {
        return layers.stream().flatMap(List::stream).toArray(String[]::new);
    }
}
