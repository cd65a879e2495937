#include "hub_api/core/signing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <vector>

#include "hub_api/core/encoding.hpp"
#include "net/transport/crypto.hpp"

namespace recess::hub_api {
namespace {

constexpr std::size_t nonce_bytes = 12;

net::Digest signed_digest(const Credential& credential, const Signable& request) {
    const std::string lines =
        fmt::format("recess-hub-request-1\n{}\n{}\n{}\n{}\n{}\n{}\n", net::key_text(request.hub),
                    credential.host, credential.time_ms, credential.nonce, request.method, request.target);
    return net::digest({net::bytes_of(lines), net::bytes_of(request.body)});
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(' ', start), text.size());
        words.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return words;
}

}  // namespace

Credential Credential::make(const net::Identity& signer, std::string_view host, std::int64_t time_ms,
                            const Signable& request) {
    std::array<std::uint8_t, nonce_bytes> random{};
    net::fill_random(random);
    Credential credential{signer.key(), std::string(host), time_ms, to_base64(random), {}};
    credential.signature = signer.sign(signed_digest(credential, request));
    return credential;
}

std::optional<Credential> Credential::parse(std::string_view header) {
    const std::vector<std::string_view> words = words_of(header);
    if (words.size() != 6 || words[0] != "Recess") return std::nullopt;
    const auto key = net::parse_key(words[1]);
    const auto nonce = from_base64(words[4]);
    const auto signature = from_base64(words[5]);
    std::int64_t time_ms = 0;
    const bool has_time = std::from_chars(words[3].begin(), words[3].end(), time_ms).ptr == words[3].end();
    if (!key || !has_time || time_ms <= 0 || !nonce || nonce->size() != nonce_bytes || !signature ||
        signature->size() != sizeof(net::Signature))
        return std::nullopt;

    Credential credential{*key, std::string(words[2]), time_ms, std::string(words[4]), {}};
    std::ranges::copy(*signature, credential.signature.begin());
    return credential;
}

std::string Credential::header() const {
    return fmt::format("Recess {} {} {} {} {}", net::key_text(key), host, time_ms, nonce,
                       to_base64(signature));
}

bool Credential::signs(const Signable& request) const {
    return net::signed_by(key, signed_digest(*this, request), signature);
}

}  // namespace recess::hub_api
