#include "hub/servers/notary.hpp"

#include <algorithm>
#include <cstdlib>

namespace recess::hub {
namespace {

constexpr std::int64_t voucher_life_ms = 60'000;
constexpr int voucher_time_bits = 48;

}  // namespace

// Ed25519 is deterministic, so every copy comes to the same secret. This signature is never shown.
Notary::Notary(const net::Identity& hub)
    : secret_(net::digest({hub.sign(net::bytes_of("recess vouchers"))})) {}

net::Voucher Notary::vouch(const Testimony& testimony, std::int64_t now_ms) const {
    net::Buffer numbers;
    net::BitWriter out(numbers);
    out.bits(static_cast<std::uint64_t>(now_ms), voucher_time_bits);
    out.bits(testimony.address.port, 16);
    out.bits(testimony.reachable ? 1 : 0, 8);
    const net::Digest sum = net::digest(
        {numbers, testimony.key, testimony.address.ip, net::bytes_of(testimony.rendezvous)}, secret_);

    constexpr std::size_t time_bytes = voucher_time_bits / 8;
    net::Voucher voucher{};
    std::copy_n(sum.begin(), voucher.size() - time_bytes,
                std::copy_n(numbers.begin(), time_bytes, voucher.begin()));
    return voucher;
}

bool Notary::accepts(net::Bytes voucher, const Testimony& testimony, std::int64_t now_ms) const {
    const auto made_ms = static_cast<std::int64_t>(net::BitReader(voucher).bits(voucher_time_bits));
    return std::abs(now_ms - made_ms) <= voucher_life_ms &&
           net::same_secret(voucher, vouch(testimony, made_ms));
}

}  // namespace recess::hub
