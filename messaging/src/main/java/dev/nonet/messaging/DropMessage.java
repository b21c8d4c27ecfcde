package dev.nonet.messaging;

/** A message about one drop. Its key is the collection's id. */
public sealed interface DropMessage extends Message
        permits Chunk, SolvedChunk, TaskOrder, TaskAnswer, Manifest, Progress, Resend, Resume, UploadPart {
    Drop drop();

    @Override
    default String key() {
        return drop().collection();
    }
}
