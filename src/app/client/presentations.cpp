#include "app/client/presentations.hpp"

#include "core/error.hpp"
#include "games/hoops/view/presentation.hpp"

namespace recess::app {

const view::Presentation& presentation_of(const Rules& rules) {
    for (const view::Presentation* presentation : {&hoops::presentation()}) {
        if (presentation->game == rules.info().name) return *presentation;
    }
    throw Error("{} can be simulated, but has no picture", rules.info().title);
}

}  // namespace recess::app
