#include <fmt/format.h>

#include "core/text.hpp"
#include "hub_api/servers.hpp"

namespace recess::hub_api {

void check_region(std::string_view region) {
    if (region.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == region.npos) return;
    throw Refusal(
        Status::bad_request,
        "the region is '{}', but takes lower-case letters, digits and hyphens, such as eu or us-west",
        printable(region));
}

std::string fingerprint_text(const net::Fingerprint& fingerprint) {
    return fmt::format("{:02x}", fmt::join(fingerprint, ""));
}

}  // namespace recess::hub_api
