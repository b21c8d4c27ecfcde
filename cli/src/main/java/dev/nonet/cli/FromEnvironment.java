package dev.nonet.cli;

import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.OptionSpec;

/** Marks a command whose options can also be set in the environment: {@code --topic-prefix} as {@code NONET_TOPIC_PREFIX}. */
public interface FromEnvironment {
    static IDefaultValueProvider defaults(Map<String, String> environment) {
        return argument -> {
            if (argument instanceof OptionSpec option
                    && !option.usageHelp()
                    && !option.versionHelp()
                    && option.command().userObject() instanceof FromEnvironment) {
                String name =
                        option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
                String value = environment.get("NONET_" + name);
                return value == null || value.isEmpty() ? null : value;
            }
            return null;
        };
    }
}
