package dev.nonet.messaging.service;

/** Ingest, a worker or results: at work from its construction until it is closed. */
public interface Service extends AutoCloseable {
    /** What is keeping it from its work; empty when it is healthy. */
    String trouble();

    /** Stops cleanly. Whatever is unfinished is left for the next start, or for another instance. */
    @Override
    void close();
}
