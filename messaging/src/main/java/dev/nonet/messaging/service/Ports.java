package dev.nonet.messaging.service;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;

/** Finds out early, and says in one line, whether an address can be listened on. */
public final class Ports {
    private Ports() {}

    /** Returns the port, or a free one for port 0. Another process can still take it before the caller does. */
    public static int requireFree(InetSocketAddress address) throws IOException {
        try (ServerSocket probe = new ServerSocket()) {
            probe.bind(address);
            return probe.getLocalPort();
        } catch (IOException e) {
            throw cannotListen(address, e);
        }
    }

    public static IOException cannotListen(InetSocketAddress address, Exception cause) {
        String reason = String.valueOf(Throwables.getRootCause(cause).getMessage());
        return new IOException(
                reason.contains("in use")
                        ? "port " + address.getPort() + " is already in use; choose another with --port"
                        : "cannot listen on " + address.getHostString() + ":" + address.getPort() + ": " + reason,
                cause);
    }
}
