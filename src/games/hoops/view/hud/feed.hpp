#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

/// "Tank" "dunked" +2.
struct FeedLine {
    int team = 0;
    std::string who;
    std::string did;
    int points = 0;
};

/// Nothing for an event that is not news.
std::optional<FeedLine> feed_line(const Moment& moment, const Event& event);

/// The latest few things that happened, at the top right with the newest first.
class Feed {
public:
    void update(const Moment& moment, float delta_s);
    void draw(ui::Canvas& canvas) const;

private:
    struct Entry {
        FeedLine line;
        const view::TeamBadge* badge = nullptr;
        float age_s = 0;
        float row = 0;  ///< Follows its place in the list.
    };

    std::vector<Entry> entries_;
};

}  // namespace recess::hoops
