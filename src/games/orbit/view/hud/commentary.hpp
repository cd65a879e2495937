#pragma once

#include <span>
#include <vector>

#include "games/orbit/view/hud/news.hpp"
#include "games/orbit/view/hud/readings.hpp"
#include "view/hud/banner.hpp"

namespace recess::orbit {

/// The feed of who shot down whom, and banners for the pilot's own kills and for waves.
class Commentary {
public:
    void update(const Readings& now, std::span<const Event> events, float delta_s);
    void draw(ui::Canvas& canvas, const Readings& now) const;

private:
    struct Entry {
        Loss loss;
        float age_s = 0;
        float row = 0;  ///< Follows its place in the list.
    };

    void report(const Readings& now, const Loss& loss);

    std::vector<Entry> feed_;  ///< The newest first.
    view::Banners banners_;
    int streak_ = 0;  ///< The pilot's kills in this life.
};

}  // namespace recess::orbit
