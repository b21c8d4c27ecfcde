package dev.nonet.messaging;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** A collection's id: 24 hex digits of the SHA-256 of its instructions and its file's bytes. Safe as a file name. */
public final class CollectionId {
    private static final int BYTES = 12;

    private CollectionId() {}

    public static String of(Path file, Instructions instructions) throws IOException {
        MessageDigest digest = DigestUtils.getSha256Digest();
        digest.update(instructions.identity().getBytes(StandardCharsets.UTF_8));
        try (InputStream in = Files.newInputStream(file)) {
            byte[] block = new byte[1 << 16];
            for (int length = in.read(block); length >= 0; length = in.read(block)) {
                digest.update(block, 0, length);
            }
        }
        return HexFormat.of().formatHex(digest.digest(), 0, BYTES);
    }

    /** An id under which to report a file whose bytes cannot be had. */
    public static String ofUnopenable(Path file) {
        byte[] digest = DigestUtils.sha256(file.toUri().toString());
        return HexFormat.of().formatHex(digest, 0, BYTES);
    }

    public static boolean isValid(String id) {
        return id.length() == 2 * BYTES && id.chars().allMatch(HexFormat::isHexDigit);
    }

    static void check(String id) {
        if (!isValid(id)) {
            throw new IllegalArgumentException("not a collection id");
        }
    }
}
