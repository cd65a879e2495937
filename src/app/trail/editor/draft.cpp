#include "app/trail/editor/draft.hpp"

#include <algorithm>

namespace recess::app {

Draft::Draft(track::Path path, const Limits& limits)
    : limits_(limits), history_(Moment{std::move(path)}), saved_(now().path) {
    history_.now().selected = count() - 1;
}

void Draft::select(int index) {
    const int next = std::clamp(index, 0, count() - 1);
    if (std::exchange(history_.now().selected, next) != next) end_gesture();
}

Vec3 Draft::place_after(int index) const {
    constexpr float stride_m = 1.5F * track::least_spacing_m;
    const auto at = [&](int point) { return now().path.points[point].position; };
    if (index + 1 < count()) return mix(at(index), at(index + 1), 0.5F);
    return at(index) + direction_of(flat(at(index) - at(index - 1)), {0, 0, -1}) * stride_m;
}

bool Draft::add_after(int index) {
    Moment next{now().path, index + 1};
    std::vector<track::Point>& points = next.path.points;
    const track::Dangers before = points[index].dangers;
    const track::Dangers after = points[std::min(index + 1, count() - 1)].dangers;
    points.insert(
        points.begin() + next.selected,
        {place_after(index), {(before.enemies + after.enemies) / 2, (before.holes + after.holes) / 2}});
    return points.size() <= limits_.most_points && commit(Change::added, std::move(next));
}

bool Draft::remove() {
    Moment next{now().path, std::max(now().selected - 1, 0)};
    next.path.points.erase(next.path.points.begin() + now().selected);
    return next.path.points.size() >= 2 && commit(Change::other, std::move(next));
}

bool Draft::move_to(const Vec3& position) {
    Moment next = now();
    next.path.points[next.selected].position = position;
    return commit(Change::move, std::move(next));
}

void Draft::set_dangers(const track::Dangers& dangers) {
    Moment next = now();
    next.path.points[next.selected].dangers = {std::clamp(dangers.enemies, 0.0F, 1.0F),
                                               std::clamp(dangers.holes, 0.0F, 1.0F)};
    commit(Change::dangers, std::move(next));
}

void Draft::spread_dangers() {
    Moment next = now();
    for (track::Point& each : next.path.points) each.dangers = point().dangers;
    commit(Change::other, std::move(next));
}

bool Draft::commit(Change change, Moment next) {
    if (next.path == now().path) return true;
    // Written so that a length that is no number is refused too.
    const bool fits =
        track::length_of(next.path) <= std::max(limits_.longest_m, track::length_of(now().path));
    if (!fits) return false;

    // A point that is dragged out of a road as it is added is one change.
    const bool continues =
        (change == Change::move && (gesture_ == Change::move || gesture_ == Change::added)) ||
        (change == Change::dangers && gesture_ == Change::dangers);
    history_.commit(std::move(next), continues);
    gesture_ = change;
    return true;
}

void Draft::travel(void (History<Moment>::*step)()) {
    std::string name = path().name;
    (history_.*step)();
    rename(std::move(name));
    end_gesture();
}

track::Path starter_path(std::string name) {
    return {std::move(name),
            {{{0, 0, 0}, {0.2F, 0.2F}}, {{2, 1, -7}, {0.4F, 0.4F}}, {{9, 1.5F, -9}, {0.4F, 0.4F}}}};
}

}  // namespace recess::app
