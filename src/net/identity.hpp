#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace recess::net {

using PublicKey = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;

/// An Ed25519 key pair: who a player or a server is.
class Identity {
public:
    /// The seed is the secret.
    explicit Identity(const std::array<std::uint8_t, 32>& seed);
    static Identity generate();
    /// Reads the file, or makes it with mode 0600. Throws an Error that names it if it is damaged.
    static Identity load_or_create(const std::filesystem::path& file);
    /// This user's, from their data folder.
    static Identity of_player();

    const PublicKey& key() const { return key_; }
    Signature sign(std::span<const std::uint8_t> message) const;

private:
    PublicKey key_{};
    std::array<std::uint8_t, 64> secret_{};
};

bool signed_by(const PublicKey& key, std::span<const std::uint8_t> message, const Signature& signature);

/// 64 hexadecimal digits.
std::string key_text(const PublicKey& key);
std::optional<PublicKey> parse_key(std::string_view text);

/// 80 bits of a key's hash: short enough for an invite code, and too long to forge.
using Fingerprint = std::array<std::uint8_t, 10>;
Fingerprint fingerprint(const PublicKey& key);

}  // namespace recess::net
