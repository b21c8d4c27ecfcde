package dev.nonet.formats.internal.variant;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A regular expression that is compiled when it is first used, so that a plain file does not pay for the rare forms. */
public final class LazyPattern {
    private final String regex;
    private volatile @Nullable Pattern compiled;

    public LazyPattern(String regex) {
        this.regex = regex;
    }

    public Matcher matcher(String text) {
        Pattern pattern = compiled;
        if (pattern == null) {
            pattern = Pattern.compile(regex);
            compiled = pattern;
        }
        return pattern.matcher(text);
    }

    /** The first match. */
    Optional<MatchResult> find(String text) {
        Matcher matcher = matcher(text);
        return matcher.find() ? Optional.of(matcher) : Optional.empty();
    }
}
