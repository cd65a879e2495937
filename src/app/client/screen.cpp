#include "app/client/screen.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace recess::app {

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    changes_.push_back({.push = std::move(screen)});
}

void ScreenStack::pop() {
    changes_.push_back({.pops = 1});
}

void ScreenStack::close(const Screen& screen) {
    changes_.push_back({.close = &screen});
}

void ScreenStack::reset(std::unique_ptr<Screen> screen) {
    changes_.push_back({std::numeric_limits<std::size_t>::max(), std::move(screen)});
}

void ScreenStack::run(float delta_s) {
    for (Change& change : std::exchange(changes_, {})) {
        const auto closed = std::ranges::find(screens_, change.close, &std::unique_ptr<Screen>::get);
        pop_now(change.pops + static_cast<std::size_t>(screens_.end() - closed));
        if (change.push) screens_.push_back(std::move(change.push));
    }
    if (screens_.empty()) return;

    const auto base = std::find_if(screens_.rbegin(), screens_.rend(),
                                   [](const auto& screen) { return !screen->overlay(); });
    if (base != screens_.rbegin() && base != screens_.rend()) (*base)->run_behind(delta_s);
    screens_.back()->run(delta_s);
    for (const std::unique_ptr<Screen>& screen : screens_) screen->keep_up(delta_s);
}

void ScreenStack::pop_now(std::size_t count) {
    for (; count > 0 && !screens_.empty(); --count) screens_.pop_back();
}

}  // namespace recess::app
