package dev.nonet.core.logic.step;

/** One implication of a chain: if {@code from} is true (or false), then {@code to} is true (or false). */
public record Link(Candidate from, boolean fromTrue, Candidate to, boolean toTrue) {}
