package dev.nonet.cli.common;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The heading under which the help page lists an option, or those of a mixin and of the mixins within it. The innermost
 * counts. Options with none come {@link #FIRST}. One that is built by hand has its heading, a string, as its user object.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.FIELD})
public @interface HelpHeading {
    String FIRST = "Options";
    String READING = "Reading files";
    String WORK = "Threads and limits";
    String JOB = "On a pipeline's workers";

    String value();
}
