#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace recess::hoops {

/// One number that must be less than, or at most, another. Each side is named by the key that a user would
/// change.
struct Ordering {
    std::string_view small_key;
    float small = 0;
    std::string_view large_key;
    float large = 0;
    std::string_view cause;
    bool may_equal = false;

    bool holds() const { return small < large || (may_equal && small == large); }
    std::string cure() const { return fmt::format("change {} or {}", small_key, large_key); }
    std::string message() const { return fmt::format("{}; {}", cause, cure()); }
};

}  // namespace recess::hoops
