#include "hub/core/chores.hpp"

#include <algorithm>
#include <utility>

#include "cli/log.hpp"
#include "core/error.hpp"

namespace recess::hub {

void Chores::add(std::string name, std::chrono::milliseconds pause, std::function<void()> work) {
    chores_.push_back({std::move(name), pause, std::move(work)});
}

void Chores::start() {
    for (const Chore& chore : chores_) threads_.emplace_back([this, &chore] { repeat(chore); });
}

void Chores::stop() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    woken_.notify_all();
    for (std::thread& thread : std::exchange(threads_, {})) thread.join();
}

void Chores::run(std::string_view name) const {
    const auto found = std::ranges::find(chores_, name, &Chore::name);
    if (found == chores_.end()) throw Error("there is no chore \"{}\"", name);
    found->work();
}

void Chores::repeat(const Chore& chore) {
    std::string trouble;
    while (rest(chore.pause)) {
        try {
            chore.work();
            trouble.clear();
        } catch (const std::exception& error) {
            if (std::exchange(trouble, error.what()) != error.what())
                cli::log(fmt::format("Cannot {}: {}", chore.name, trouble));
        }
    }
}

bool Chores::rest(std::chrono::milliseconds pause) {
    std::unique_lock lock(mutex_);
    return !woken_.wait_for(lock, pause, [this] { return stopping_; });
}

}  // namespace recess::hub
