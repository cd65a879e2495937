#include "net/client/tick_clock.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

namespace recess::net {
namespace {

constexpr std::size_t remembered_suggestions = 256;
constexpr std::size_t fewest_suggestions = 16;
/// A stalled frame or a burst of loss is over before any steering could help.
constexpr std::size_t outliers = 2;
constexpr double fastest_slew = 0.05;
constexpr double jump_beyond_s = 0.25;

}  // namespace

void TickClock::set(double tick, double now_s) {
    goal_ = offset_ = tick - now_s * rate_;
    steered_s_ = now_s;
    suggestions_.clear();
}

void TickClock::suggest(double offset) {
    if (suggestions_.size() == remembered_suggestions) suggestions_.pop_front();
    suggestions_.push_back(offset);
    if (suggestions_.size() < fewest_suggestions) return;
    std::array<double, outliers + 1> highest{};
    std::ranges::partial_sort_copy(suggestions_, highest, std::greater());
    goal_ = highest.back();
}

void TickClock::steer(double now_s) {
    const double reach = (now_s - std::exchange(steered_s_, now_s)) * rate_ * fastest_slew;
    const double error = goal_ - offset_;
    offset_ += std::abs(error) > jump_beyond_s * rate_ ? error : std::clamp(error, -reach, reach);
}

}  // namespace recess::net
