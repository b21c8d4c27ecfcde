package dev.nonet.cli.service;

import dev.nonet.cli.common.RequestException;
import java.net.InetSocketAddress;

/** The values of {@code --host} and {@code --port}. */
final class Addresses {
    static final String LOOPBACK = "127.0.0.1";

    private Addresses() {}

    static InetSocketAddress of(String host, int port) {
        RequestException.requireBetween(0, 0xFFFF, "--port", port);
        InetSocketAddress address = new InetSocketAddress(host, port);
        if (address.isUnresolved()) {
            throw new RequestException("--host: there is no address named " + host);
        }
        return address;
    }

    static String url(InetSocketAddress address, int port) {
        String host = address.getAddress().isAnyLocalAddress() ? LOOPBACK : address.getHostString();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
