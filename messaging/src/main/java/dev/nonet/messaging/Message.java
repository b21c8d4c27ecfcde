package dev.nonet.messaging;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** Whatever passes through Kafka. Any message may arrive twice, so acting on one twice must be harmless. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(name = "chunk", value = Chunk.class),
    @JsonSubTypes.Type(name = "solved", value = SolvedChunk.class),
    @JsonSubTypes.Type(name = "task", value = TaskOrder.class),
    @JsonSubTypes.Type(name = "answer", value = TaskAnswer.class),
    @JsonSubTypes.Type(name = "failure", value = Failure.class),
    @JsonSubTypes.Type(name = "manifest", value = Manifest.class),
    @JsonSubTypes.Type(name = "progress", value = Progress.class),
    @JsonSubTypes.Type(name = "resend", value = Resend.class),
    @JsonSubTypes.Type(name = "resume", value = Resume.class),
    @JsonSubTypes.Type(name = "heartbeat", value = Heartbeat.class),
    @JsonSubTypes.Type(name = "claim", value = Claim.class),
    @JsonSubTypes.Type(name = "upload", value = UploadPart.class)
})
public sealed interface Message permits DropMessage, Failure, Heartbeat, Claim {
    Topic topic();

    /** The Kafka key: the collection's id where there is one, so that even a damaged message can be placed. */
    String key();

    /** The lowest format whose readers take this message rightly. */
    default int format() {
        return 1;
    }
}
