#include "gfx/people/skin/weights.hpp"

#include <algorithm>
#include <numeric>

namespace recess::gfx::people {

Weights Weights::along(float place, std::initializer_list<Stop> stops, skeleton::Side side) {
    const Stop* next = stops.begin() + 1;
    while (next + 1 != stops.end() && next->at < place) ++next;
    const Stop* last = next - 1;
    const float t = ramp(last->at, next->at, place);
    Weights weights;
    weights.shares_[on(side, last->joint)] += 1 - t;
    weights.shares_[on(side, next->joint)] += t;
    return weights;
}

Weights Weights::toward(const Weights& other, float t) const {
    Weights mixed;
    for (int i = 0; i < joint::count; ++i) mixed.shares_[i] = mix(shares_[i], other.shares_[i], t);
    return mixed;
}

Influences Weights::strongest() const {
    constexpr int kept = 4;
    std::array<std::uint8_t, joint::count> order{};
    std::iota(order.begin(), order.end(), std::uint8_t{0});
    std::partial_sort(order.begin(), order.begin() + kept, order.end(),
                      [&](int a, int b) { return shares_[a] > shares_[b]; });
    float total = 0;
    for (int i = 0; i < kept; ++i) total += shares_[order[i]];

    // The strongest takes what rounding the others down leaves over.
    Influences influences{{order[0]}, {255}};
    for (int i = 1; i < kept; ++i) {
        influences.weights[i] = static_cast<std::uint8_t>(255 * shares_[order[i]] / total);
        influences.joints[i] = order[influences.weights[i] > 0 ? i : 0];
        influences.weights[0] -= influences.weights[i];
    }
    return influences;
}

}  // namespace recess::gfx::people
