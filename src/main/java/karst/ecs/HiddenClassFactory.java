package karst.ecs;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.Objects;

/// Defines identical copies of a template class as hidden classes.
///
/// The JIT compiler specializes a method for the types in its profile. Code shared by all components or all systems is
/// megamorphic and stays slow, whereas a copy for each one is monomorphic.
final class HiddenClassFactory {
    /// The class file of each template. A lookup in the class path costs more than the definition of a copy.
    private static final ClassValue<byte[]> CLASS_FILES = new ClassValue<>() {
        @Override
        protected byte[] computeValue(Class<?> template) {
            try (InputStream classFile =
                    Objects.requireNonNull(template.getResourceAsStream(template.getSimpleName() + ".class"))) {
                return classFile.readAllBytes();
            } catch (IOException e) {
                throw new LinkageError("Cannot read the class file of " + template, e);
            }
        }
    };

    private HiddenClassFactory() {}

    /// Defines a copy of `template` and returns its constructor. The static initializer of the copy can read
    /// `classData` with [#getClassData].
    static Constructor<?> defineCopy(Class<?> template, Object classData) {
        try {
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(CLASS_FILES.get(template), classData, true)
                    .lookupClass()
                    .getDeclaredConstructors()[0];
        } catch (IllegalAccessException e) {
            throw new LinkageError("Cannot define a hidden copy of " + template, e);
        }
    }

    static Object createInstance(Constructor<?> constructor, Object... arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot invoke the constructor " + constructor, e);
        }
    }

    static <T> T getClassData(MethodHandles.Lookup lookup, Class<T> type) {
        try {
            return MethodHandles.classData(lookup, ConstantDescs.DEFAULT_NAME, type);
        } catch (IllegalAccessException e) {
            throw new LinkageError(
                    "Cannot read the class data of " + lookup.lookupClass().getName(), e);
        }
    }
}
