/** The service's side of Kafka: stores what arrives, finds what was lost, and relays uploads. */
@NullMarked
package dev.nonet.results.collect;

import org.jspecify.annotations.NullMarked;
