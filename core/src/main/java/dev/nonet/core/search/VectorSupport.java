package dev.nonet.core.search;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Loads {@code VectorSweep}, once, if this JVM can run it well. The first use of this class loads the Vector API. The
 * sweep is named only in a string, so that all other code compiles and runs without the incubator module.
 */
final class VectorSupport {
    private static final String MODULE = "jdk.incubator.vector";
    private static final VectorSupport HERE = probe();

    private final @Nullable Sweep sweep;
    private final String obstacle;

    private VectorSupport(@Nullable Sweep sweep, String obstacle) {
        this.sweep = sweep;
        this.obstacle = obstacle;
    }

    /** Why there is no vector sweep, if there is none. */
    static Optional<String> obstacle() {
        return HERE.sweep == null ? Optional.of(HERE.obstacle) : Optional.empty();
    }

    /** The vector sweep, which has no state. Throws {@link IllegalStateException} if there is an obstacle. */
    static Sweep sweep() {
        if (HERE.sweep == null) {
            throw new IllegalStateException(HERE.obstacle);
        }
        return HERE.sweep;
    }

    private static VectorSupport probe() {
        if (ModuleLayer.boot().findModule(MODULE).isEmpty() && !loadModule()) {
            return absent("the JVM was started without --add-modules " + MODULE);
        }
        // HotSpot calls itself an emulated client when it stops at the first compiler.
        String mode = System.getProperty("java.vm.info", "");
        if (mode.contains("interpreted mode") || mode.contains("emulated-client")) {
            return absent("the JVM's optimising compiler is off, and without it vectors are slow");
        }
        try {
            Sweep sweep = Class.forName(Sweep.class.getPackageName() + ".VectorSweep")
                    .asSubclass(Sweep.class)
                    .getDeclaredConstructor()
                    .newInstance();
            return new VectorSupport(sweep, "");
        } catch (ReflectiveOperationException | LinkageError e) {
            return absent("the vector kernel did not load: "
                    + (e.getCause() == null ? e : e.getCause().getMessage()));
        }
    }

    /**
     * Loads the module late, as the JVM does for agents. That works where the main jar's manifest exports the loader's
     * package, and spares each start the cost of {@code --add-modules} and its warning.
     */
    private static boolean loadModule() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, MODULE);
            return true;
        } catch (ReflectiveOperationException notExported) {
            return false;
        }
    }

    private static VectorSupport absent(String obstacle) {
        return new VectorSupport(null, obstacle);
    }
}
