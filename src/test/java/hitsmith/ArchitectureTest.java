package hitsmith;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("hitsmith");

    @ParameterizedTest
    @CsvSource({
        "problem, ''",
        "io, ''",
        "property, io",
        "model, io property",
        "art, model io",
        "detect, model io art",
        "combat, model",
        "edit, model",
        "check, model io art combat project",
        "tune, model combat edit",
        "project, model io art detect",
        "export, model io art combat project",
        "cast, model io art combat check project export",
        "cli, model io art combat check project export cast",
        "ui, model io art combat check edit tune project export cast"
    })
    void aLayerUsesOnlyThoseBelowIt(String layer, String allowed) {
        String[] packages = Stream.concat(
                        Stream.of(("problem " + layer + " " + allowed + (allowed.contains("model") ? " property" : ""))
                                        .strip()
                                        .split(" ", -1))
                                .map(name -> "hitsmith." + name + ".."),
                        Stream.of("", "java..", "javax..", "javafx..", "org..", "com..", "picocli..", "atlantafx.."))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("hitsmith." + layer + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(packages)
                .check(SOURCE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("hitsmith.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void onlyTheUiUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("hitsmith.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(SOURCE);
    }

    @Test
    void combatHasNoClockAndNoRandomness() {
        noClasses()
                .that()
                .resideInAPackage("hitsmith.combat..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.time\\..*|java\\..*Random.*|java\\.util\\.Date")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .check(SOURCE);
    }

    @Test
    void viewModelsHoldNoControls() {
        noClasses()
                .that()
                .haveSimpleNameEndingWith("Model")
                .or()
                .resideInAnyPackage("hitsmith.ui.state", "hitsmith.ui.document")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx.scene.control..")
                .check(SOURCE);
    }
}
