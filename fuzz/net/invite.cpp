// Invite codes. Whatever is given here has the look of one, so no name is ever looked up.

#include "net/invite.hpp"

#include <string>

#include "core/error.hpp"
#include "fuzz/net/support.hpp"

namespace recess::net {

void fuzz(Bytes bytes) {
    constexpr std::string_view letters = "0123456789ABCDEFGHJKMNPQRSTVWXYZilouabcz";
    std::string code;
    for (const std::uint8_t byte : bytes) code += letters[byte % letters.size()];
    if (code.size() < 12) code.resize(12, '0');
    try {
        const Destination destination = find_destination("recess_" + code);
        require(destination.server && !destination.addresses.empty());
    } catch (const Error&) {
        return;
    }
}

}  // namespace recess::net
