/** The routes behind the board. They keep no state: the page sends its game with every request. */
@NullMarked
package dev.nonet.results.board;

import org.jspecify.annotations.NullMarked;
