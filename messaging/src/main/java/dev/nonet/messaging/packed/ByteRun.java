package dev.nonet.messaging.packed;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Some bytes, in memory or in a file. */
public interface ByteRun {
    /** Exactly so many, or a {@link DamageException}. The buffer has an array, which may be shared and must not change. */
    ByteBuffer read(int offset, int length) throws IOException;

    /** What to throw when the bytes make no sense. */
    DamageException damage(String cause);

    /** Those of the buffer from 0 to its limit. */
    static ByteRun of(ByteBuffer bytes) {
        return new ByteRun() {
            @Override
            public ByteBuffer read(int offset, int length) throws DamageException {
                if (length < 0 || length > bytes.limit() - offset) {
                    throw damage("it is cut short");
                }
                return bytes.slice(offset, length);
            }

            @Override
            public DamageException damage(String cause) {
                return new DamageException(cause);
            }
        };
    }
}
