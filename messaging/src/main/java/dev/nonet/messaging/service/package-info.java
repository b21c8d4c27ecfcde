/** What every service has: loops that survive failures, a heartbeat, health and metrics. */
@NullMarked
package dev.nonet.messaging.service;

import org.jspecify.annotations.NullMarked;
