#include "capture/connections.hpp"

#include <openssl/ssl.h>
#include <sys/socket.h>

namespace recess::capture {

void Connections::follow(SSL_CTX* context) {
    SSL_CTX_set_app_data(context, this);
    // The first is called as a handshake starts, and the second for each record after that.
    SSL_CTX_set_info_callback(context, [](const SSL* connection, int step, int /*result*/) {
        if (step == SSL_CB_HANDSHAKE_START) of(connection).check(const_cast<SSL*>(connection));
    });
    SSL_CTX_set_msg_callback(context, [](int, int, int, const void*, std::size_t, SSL* connection, void*) {
        of(connection).check(connection);
    });
}

void Connections::hang_up() {
    const std::scoped_lock lock(mutex_);
    hung_up_ = true;
    for (const auto& [connection, open] : open_) shutdown(open.socket, SHUT_RDWR);
}

/// OpenSSL calls back for this slot as it frees a connection, which is before its socket is closed.
int Connections::slot() {
    static const int index =
        SSL_get_ex_new_index(0, nullptr, nullptr, nullptr,
                             [](void* connection, void* follower, CRYPTO_EX_DATA*, int, long, void*) {
                                 if (follower != nullptr)
                                     static_cast<Connections*>(follower)->forget(connection);
                             });
    return index;
}

Connections& Connections::of(const SSL* connection) {
    return *static_cast<Connections*>(SSL_CTX_get_app_data(SSL_get_SSL_CTX(connection)));
}

void Connections::check(SSL* connection) {
    const std::scoped_lock lock(mutex_);
    const auto [entry, fresh] = open_.try_emplace(connection, Open{SSL_get_fd(connection), Clock::now()});
    if (fresh) SSL_set_ex_data(connection, slot(), this);
    const Open& open = entry->second;
    const bool too_much = BIO_number_read(SSL_get_rbio(connection)) > most_bytes_;
    if (hung_up_ || too_much || Clock::now() - open.since > longest_) shutdown(open.socket, SHUT_RDWR);
}

void Connections::forget(const void* connection) {
    const std::scoped_lock lock(mutex_);
    open_.erase(connection);
}

}  // namespace recess::capture
