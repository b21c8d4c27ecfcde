/** The messages that pass between the services, and their encoding. */
@NullMarked
package dev.nonet.messaging;

import org.jspecify.annotations.NullMarked;
