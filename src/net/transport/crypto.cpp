#include "net/transport/crypto.hpp"

#include <sodium.h>

#include <algorithm>

#include "core/error.hpp"

namespace recess::net {
namespace {

constexpr std::size_t tag_bytes = crypto_aead_chacha20poly1305_ietf_ABYTES;
// About 10 ms: a client pays it once, within a frame.
constexpr unsigned password_passes = 2;
constexpr std::size_t password_memory_bytes = 8 << 20;

std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce_of(Bytes packet) {
    std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};
    std::copy_n(packet.begin(), SealedHeader::bytes, nonce.begin());
    return nonce;
}

}  // namespace

void start_sodium() {
    if (sodium_init() < 0) throw Error("libsodium cannot start: this system gives it no random numbers");
}

void fill_random(std::span<std::uint8_t> bytes) {
    start_sodium();
    randombytes_buf(bytes.data(), bytes.size());
}

std::uint32_t random_word() {
    std::array<std::uint8_t, 4> bytes{};
    fill_random(bytes);
    return static_cast<std::uint32_t>(BitReader(bytes).bits(32));
}

SecretKey random_key() {
    SecretKey key{};
    fill_random(key);
    return key;
}

Digest digest(std::initializer_list<Bytes> parts, Bytes key) {
    Digest sum{};
    crypto_generichash_state state;
    crypto_generichash_init(&state, key.data(), key.size(), sum.size());
    for (const Bytes part : parts) crypto_generichash_update(&state, part.data(), part.size());
    crypto_generichash_final(&state, sum.data(), sum.size());
    return sum;
}

bool same_secret(Bytes a, Bytes b) {
    return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

SecretKey stretch_password(std::string_view password, const PublicKey& host) {
    static_assert(crypto_pwhash_SALTBYTES <= sizeof host);
    SecretKey key{};
    if (crypto_pwhash(key.data(), key.size(), password.data(), password.size(), host.data(), password_passes,
                      password_memory_bytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw Error("there is not enough memory to check a password");
    }
    return key;
}

Exchange::Exchange() {
    crypto_kx_seed_keypair(key_.data(), secret_.data(), random_key().data());
}

Exchange::~Exchange() {
    sodium_memzero(secret_.data(), secret_.size());
}

std::optional<SessionKeys> Exchange::agree(Side side, const ExchangeKey& other) const {
    const auto derive = side == Side::client ? crypto_kx_client_session_keys : crypto_kx_server_session_keys;
    SessionKeys keys;
    if (derive(keys.receive.data(), keys.send.data(), key_.data(), secret_.data(), other.data()) != 0)
        return std::nullopt;
    return keys;
}

std::optional<SealedHeader> sealed_header(Bytes packet) {
    if (packet.size() <= SealedHeader::bytes + tag_bytes) return std::nullopt;
    BitReader in(packet);
    SealedHeader header;
    header.connection = static_cast<std::uint32_t>(in.bits(32));
    header.sequence = static_cast<std::uint32_t>(in.bits(32));
    return header;
}

void seal(const SecretKey& key, const SealedHeader& header, Bytes contents, Buffer& packet) {
    packet.clear();
    BitWriter out(packet);
    out.bits(header.connection, 32);
    out.bits(header.sequence, 32);
    packet.resize(SealedHeader::bytes + contents.size() + tag_bytes);
    crypto_aead_chacha20poly1305_ietf_encrypt(&packet[SealedHeader::bytes], nullptr, contents.data(),
                                              contents.size(), packet.data(), SealedHeader::bytes, nullptr,
                                              nonce_of(packet).data(), key.data());
}

bool unseal(const SecretKey& key, Bytes packet, Buffer& contents) {
    if (!sealed_header(packet)) return false;
    const Bytes sealed = packet.subspan(SealedHeader::bytes);
    contents.resize(sealed.size() - tag_bytes);
    return crypto_aead_chacha20poly1305_ietf_decrypt(contents.data(), nullptr, nullptr, sealed.data(),
                                                     sealed.size(), packet.data(), SealedHeader::bytes,
                                                     nonce_of(packet).data(), key.data()) == 0;
}

}  // namespace recess::net
