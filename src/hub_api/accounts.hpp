#pragma once

// The hub itself, and a player's standing with it.

#include "hub_api/core/call.hpp"

namespace recess::hub_api {

inline constexpr Limit name_bytes{1, 32};

struct HubInfo {
    std::string name;
    net::PublicKey key{};
    std::int64_t time_ms = 0;  ///< Since 1970.

    void describe(Fields& f) {
        f.need("name", name, {0, 64});
        f.need("key", key);
        f.need("time_ms", time_ms, {0, std::int64_t{1} << 52});
    }
};

inline constexpr Call<Nothing, HubInfo> get_hub{
    {Method::get, "/v1/hub", Access::anyone, "The hub's name, key and clock, which a signature needs"}};

inline constexpr Call<Nothing, Nothing> forget_me{
    {Method::post, "/v1/me/delete", Access::owner,
     "Deletes all that the hub holds about the signer, but for a ban"}};

}  // namespace recess::hub_api
