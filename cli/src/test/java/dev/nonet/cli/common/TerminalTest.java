package dev.nonet.cli.common;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TerminalTest {
    @Test
    void aNameIsNeverCutWithinACharacter() {
        assertThat(Terminal.shortened("ab🧩🧩.txt", 4)).isEqualTo("ab🧩…");
        assertThat(Terminal.shortened("ab🧩🧩", 4)).isEqualTo("ab🧩🧩");
    }
}
