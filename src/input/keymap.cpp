#include "input/keymap.hpp"

#include <algorithm>

namespace recess::input {

const Binding& Keymap::operator[](const Binding& standard) const {
    const auto* found = std::ranges::find(changed_, standard.name, &Binding::name);
    return found != changed_.end() ? *found : standard;
}

void Keymap::set(const Binding& binding) {
    auto* found = std::ranges::find(changed_, binding.name, &Binding::name);
    if (found != changed_.end()) {
        *found = binding;
    } else {
        changed_.push_back(binding);
    }
}

}  // namespace recess::input
