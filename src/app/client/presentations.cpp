#include "app/client/presentations.hpp"

#include "app/client/presentation_list.hpp"
#include "catalog/catalog.hpp"
#include "core/error.hpp"

namespace recess::app {

const view::Presentation& presentation_of(const Rules& rules) {
    for (const view::Presentation* presentation : presentations()) {
        if (presentation->game == rules.info().name) return *presentation;
    }
    throw Error("{} can be simulated, but has no picture", rules.info().title);
}

std::vector<input::Binding> rebindable_actions() {
    std::vector<input::Binding> all(input::shared_bindings.begin(), input::shared_bindings.end());
    for (const Rules* rules : catalog::games()) {
        const std::span<const input::Binding> own = presentation_of(*rules).bindings;
        all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

}  // namespace recess::app
