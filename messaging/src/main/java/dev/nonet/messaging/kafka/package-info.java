/** The way to the broker: settings, topics and clients. */
@NullMarked
package dev.nonet.messaging.kafka;

import org.jspecify.annotations.NullMarked;
