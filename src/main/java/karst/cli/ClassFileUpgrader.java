package karst.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import picocli.CommandLine;

/// Copies picocli's classes into a class file format that the AOT cache accepts. picocli is compiled for Java 5, whose
/// class files have no stack maps, so the JVM would otherwise parse and verify 170 of them at every start. The
/// launchers put the copy first on the class path.
final class ClassFileUpgrader {
    private ClassFileUpgrader() {}

    /// Writes the upgraded classes to the jar file `args[0]`.
    public static void main(String[] args) throws IOException, URISyntaxException {
        Path sourceJar = Path.of(CommandLine.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (JarFile source = new JarFile(sourceJar.toFile());
                JarOutputStream target =
                        new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(args[0]))))) {
            for (JarEntry entry : Collections.list(source.entries())) {
                if (entry.getName().startsWith("picocli/") && entry.getName().endsWith(".class")) {
                    try (InputStream in = source.getInputStream(entry)) {
                        target.putNextEntry(new JarEntry(entry.getName()));
                        target.write(upgradeClassFile(in.readAllBytes()));
                    }
                }
            }
        }
    }

    /// Returns the class file `bytes` in the format of Java 7, with the same instructions and computed stack maps.
    private static byte[] upgradeClassFile(byte[] bytes) {
        ClassFile classFile = ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS);
        ClassTransform setVersion = (builder, element) -> builder.with(
                element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_7_VERSION, 0) : element);
        return classFile.transformClass(
                classFile.parse(bytes),
                setVersion.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)));
    }
}
