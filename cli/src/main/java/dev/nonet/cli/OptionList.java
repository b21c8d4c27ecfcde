package dev.nonet.cli;

import dev.nonet.cli.common.HelpHeading;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options on a help page, each under its {@link HelpHeading}. The headings follow the order of the options. */
final class OptionList {

    private static final String LAST = "Help";

    private OptionList() {}

    static String render(Help help) {
        Map<String, String> headings = new HashMap<>();
        findHeadings(help.commandSpec(), HelpHeading.FIRST, headings);
        Map<String, List<OptionSpec>> groups = new LinkedHashMap<>();
        groups.put(HelpHeading.FIRST, new ArrayList<>());
        for (OptionSpec option : help.commandSpec().options()) {
            if (!option.hidden()) {
                String heading = option.usageHelp() || option.versionHelp()
                        ? LAST
                        : headings.getOrDefault(option.longestName(), HelpHeading.FIRST);
                groups.computeIfAbsent(heading, first -> new ArrayList<>()).add(option);
            }
        }
        groups.values().removeIf(List::isEmpty);
        StringBuilder text = new StringBuilder();
        groups.forEach((heading, options) ->
                text.append(help.createHeading("%n%s:%n", heading)).append(help.optionListExcludingGroups(options)));
        return text.toString();
    }

    /** A command or mixin also has the options of its mixins, whose headings then replace its own. */
    private static void findHeadings(CommandSpec owner, String outer, Map<String, String> headings) {
        String own = headingOf(owner.userObject().getClass(), outer);
        owner.options().forEach(option -> headings.put(option.longestName(), headingOf(option.userObject(), own)));
        owner.mixins().values().forEach(mixin -> findHeadings(mixin, own, headings));
    }

    private static String headingOf(@Nullable Object source, String usual) {
        if (source instanceof AnnotatedElement element && element.isAnnotationPresent(HelpHeading.class)) {
            return element.getAnnotation(HelpHeading.class).value();
        }
        return source instanceof String heading ? heading : usual;
    }
}
