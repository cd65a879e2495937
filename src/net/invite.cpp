#include "net/invite.hpp"

#include <algorithm>
#include <cctype>

#include "core/error.hpp"
#include "net/transport/crypto.hpp"

namespace recess::net {
namespace {

constexpr std::string_view invite_prefix = "recess_";
/// Crockford's base 32, which has no I, L, O or U to misread.
constexpr std::string_view invite_digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int digit_bits = 5;
constexpr int invite_version = 1;
constexpr std::size_t most_invited_addresses = 4;
constexpr std::size_t checksum_bytes = 2;

std::size_t first_sent_byte(bool v4) {
    return v4 ? 12 : 0;
}

Buffer invite_contents(const Destination& destination) {
    Buffer bytes;
    BitWriter out(bytes);
    out.bits(invite_version, 4);
    for (const std::uint8_t byte : *destination.server) out.bits(byte, 8);
    out.number(static_cast<std::uint32_t>(destination.addresses.size()));
    std::uint16_t port = default_port;
    for (const Address& address : destination.addresses) {
        out.bits(address.is_v4(), 1);
        for (std::size_t i = first_sent_byte(address.is_v4()); i < address.ip.size(); ++i)
            out.bits(address.ip[i], 8);
        out.bits(address.port != port, 1);
        if (address.port != port) out.bits(port = address.port, 16);
    }
    return bytes;
}

std::string spell_invite(const Destination& destination) {
    Buffer bytes = invite_contents(destination);
    const Digest sum = digest({bytes});
    bytes.insert(bytes.end(), sum.begin(), sum.begin() + checksum_bytes);
    const std::size_t digit_count = (bytes.size() * 8 + digit_bits - 1) / digit_bits;
    bytes.push_back(0);  // For the last digit to run into.
    BitReader in(bytes);
    std::string digits;
    while (digits.size() < digit_count) digits += invite_digits[in.bits(digit_bits)];
    return digits;
}

Destination read_invite(std::string digits) {
    Buffer bytes;
    BitWriter out(bytes);
    for (char& digit : digits) {
        digit = static_cast<char>(std::toupper(static_cast<unsigned char>(digit)));
        digit = digit == 'O' ? '0' : digit == 'I' || digit == 'L' ? '1' : digit;
        out.bits(invite_digits.find(digit), digit_bits);
    }
    BitReader in(bytes);
    if (in.bits(4) > invite_version) {
        throw Error(
            "the invite code is damaged, or from a newer version of Recess; copy it again, or update");
    }
    Destination destination{.server = Fingerprint{}};
    for (std::uint8_t& byte : *destination.server) byte = static_cast<std::uint8_t>(in.bits(8));
    destination.addresses.resize(std::min<std::size_t>(in.number(), most_invited_addresses));
    std::uint16_t port = default_port;
    for (Address& address : destination.addresses) {
        address = Address::v4({}, 0);
        for (std::size_t i = first_sent_byte(in.bits(1) != 0); i < address.ip.size(); ++i) {
            address.ip[i] = static_cast<std::uint8_t>(in.bits(8));
        }
        if (in.bits(1) != 0) port = static_cast<std::uint16_t>(in.bits(16));
        address.port = port;
    }
    if (destination.addresses.empty() || spell_invite(destination) != digits) {
        throw Error("the invite code is damaged or cut short; copy the whole of it again");
    }
    return destination;
}

/// A code may be pasted with the sentence around it.
std::string_view invite_digits_in(std::string_view text) {
    const std::size_t start = text.find(invite_prefix);
    if (start == std::string_view::npos) return {};
    const std::string_view rest = text.substr(start + invite_prefix.size());
    return {rest.begin(), std::ranges::find_if(
                              rest, [](char c) { return std::isalnum(static_cast<unsigned char>(c)) == 0; })};
}

}  // namespace

bool holds_invite(std::string_view text) {
    constexpr std::size_t longer_than_a_word = 12;  // A container may have a name that starts like a code.
    return invite_digits_in(text).size() >= longer_than_a_word;
}

std::string invite_code(const std::vector<Address>& addresses, const PublicKey& server) {
    Destination destination{addresses, fingerprint(server)};
    destination.addresses.resize(std::min(addresses.size(), most_invited_addresses));
    return std::string(invite_prefix) + spell_invite(destination);
}

Destination find_destination(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    text = text.substr(0, text.find_last_not_of(space) + 1);
    if (holds_invite(text)) return read_invite(std::string(invite_digits_in(text)));
    return {.addresses = resolve(text)};
}

}  // namespace recess::net
