#include "net/identity.hpp"

#include <sodium.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/folders.hpp"
#include "net/transport/crypto.hpp"

namespace recess::net {
namespace {

constexpr std::string_view key_file_heading = "recess-secret-key-1 ";
constexpr std::size_t max_key_file_bytes = 1024;

}  // namespace

Identity::Identity(const std::array<std::uint8_t, 32>& seed) {
    start_sodium();
    crypto_sign_seed_keypair(key_.data(), secret_.data(), seed.data());
}

Identity Identity::generate() {
    return Identity(random_key());
}

Identity Identity::load_or_create(const std::filesystem::path& file) {
    if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) {
        create_private_file(file, fmt::format("{}{}\n", key_file_heading, key_text(random_key())));
    }
    const std::string text = read_file(file, max_key_file_bytes);
    if (text.starts_with(key_file_heading)) {
        if (const auto seed = parse_key(text.substr(key_file_heading.size(), 2 * sizeof(PublicKey))))
            return Identity(*seed);
    }
    throw Error("{}: is not a Recess key; restore it, or move it away to get a new identity", file.string());
}

Identity Identity::of_player() {
    return load_or_create(user_data_folder() / "player.key");
}

Signature Identity::sign(std::span<const std::uint8_t> message) const {
    Signature signature{};
    crypto_sign_detached(signature.data(), nullptr, message.data(), message.size(), secret_.data());
    return signature;
}

bool signed_by(const PublicKey& key, std::span<const std::uint8_t> message, const Signature& signature) {
    return crypto_sign_verify_detached(signature.data(), message.data(), message.size(), key.data()) == 0;
}

std::string key_text(const PublicKey& key) {
    std::array<char, 2 * sizeof key + 1> text{};
    return sodium_bin2hex(text.data(), text.size(), key.data(), key.size());
}

std::optional<PublicKey> parse_key(std::string_view text) {
    PublicKey key{};
    if (text.size() != 2 * key.size()) return std::nullopt;
    const int failure =
        sodium_hex2bin(key.data(), key.size(), text.data(), text.size(), nullptr, nullptr, nullptr);
    return failure == 0 ? std::optional(key) : std::nullopt;
}

Fingerprint fingerprint(const PublicKey& key) {
    Fingerprint start{};
    std::copy_n(digest({key}).begin(), start.size(), start.begin());
    return start;
}

}  // namespace recess::net
