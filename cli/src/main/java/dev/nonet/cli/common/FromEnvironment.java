package dev.nonet.cli.common;

import java.lang.reflect.Field;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Marks a command, or a mixin, whose options can also be set in the environment: {@code --topic-prefix} as {@code
 * NONET_TOPIC_PREFIX}.
 */
public interface FromEnvironment {
    String HELP = "Each option can also be set as NONET_<OPTION> in the environment.";

    static IDefaultValueProvider defaults(Map<String, String> environment) {
        return argument -> {
            if (argument instanceof OptionSpec option && isMarked(option)) {
                String name =
                        option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
                String value = environment.get("NONET_" + name);
                // Picocli expands ${...} and $$ in a default, and a token may hold either.
                return value == null || value.isEmpty() ? null : value.replace("$", "$$");
            }
            return null;
        };
    }

    private static boolean isMarked(OptionSpec option) {
        if (option.usageHelp() || option.versionHelp()) {
            return false;
        }
        return option.command().userObject() instanceof FromEnvironment
                || (option.userObject() instanceof Field field
                        && FromEnvironment.class.isAssignableFrom(field.getDeclaringClass()));
    }
}
