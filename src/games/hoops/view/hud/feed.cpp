#include "games/hoops/view/hud/feed.hpp"

#include <fmt/core.h>

#include "games/hoops/view/hud/score_bug.hpp"
#include "games/hoops/view/hud/style.hpp"
#include "ui/ease.hpp"

namespace recess::hoops {
namespace {

constexpr float feed_life_s = 6;
constexpr std::size_t feed_rows = 4;

std::string_view scoring_words(const Basket& basket) {
    switch (basket.finish) {
        case Finish::dunk: return "dunked";
        case Finish::alley_oop: return "threw down the lob";
        case Finish::loose: return "tipped it in";
        case Finish::own: return "found the wrong hoop";
        case Finish::swish: return basket.points == 3 ? "swished a three" : "swished it";
        case Finish::shot: break;
    }
    return basket.points == 3 ? "from downtown" : "scored";
}

struct FeedWriter {
    using Line = std::optional<FeedLine>;

    const Moment& moment;

    Line player(int seat, std::string_view did, int points = 0) const {
        return FeedLine{team_of(moment.setup, seat), std::string(spoken_name(moment, seat)), std::string(did),
                        points};
    }
    Line team(int side, std::string_view did, int points = 0) const {
        return FeedLine{side, std::string(badge_of(moment, side).name), std::string(did), points};
    }
    std::string against(std::string_view verb, int seat) const {
        const bool own = moment.playing && seat == moment.viewer;
        return fmt::format("{} {}", verb, own ? "you" : name_of(moment.roster, seat));
    }

    Line operator()(const Basket& basket) const {
        if (basket.player == nobody) return team(basket.team, "scored", basket.points);
        return player(basket.player, scoring_words(basket), basket.finish == Finish::own ? 0 : basket.points);
    }
    Line operator()(const Block& block) const {
        return player(block.player, against(block.shot == 0 ? "stuffed" : "blocked", block.victim));
    }
    Line operator()(const Knockdown& hit) const {
        return player(hit.player, against("flattened", hit.victim));
    }
    Line operator()(const Catch& caught) const {
        if (caught.gain == Gain::steal) return player(caught.player, "stole the ball");
        return caught.gain == Gain::rebound ? player(caught.player, "got the rebound") : std::nullopt;
    }
    Line operator()(const Pass& thrown) const {
        const bool lob = thrown.lob && thrown.receiver != nobody;
        return lob ? player(thrown.player, against("lobbed to", thrown.receiver)) : std::nullopt;
    }
    Line operator()(const ShotClock& violation) const { return team(violation.team, "ran out of time"); }
    Line operator()(const Out& out) const {
        return moment.setup.teams == 2 ? team(1 - out.team, "put it out") : team(out.team, "get the ball");
    }
    Line operator()(const Trapped& fall) const { return player(fall.player, "fell down a trapdoor"); }
    Line operator()(const Shelled& hit) const { return player(hit.player, "got shelled"); }
    Line operator()(const auto& /*other*/) const { return std::nullopt; }
};

void draw_feed_line(ui::Canvas& canvas, const FeedLine& line, const TeamBadge& badge, Vec2 top_right) {
    constexpr float height = 30;
    constexpr float space = 5;
    const ui::TextStyle who{.font = ui::Font::strong, .size = 14, .colour = badge.pale, .max_width = 110};
    constexpr ui::TextStyle did{.size = 14, .max_width = 180};
    constexpr ui::TextStyle gain{.font = ui::Font::heading, .size = 18, .colour = ui::theme::gold};
    const std::string points = line.points > 0 ? fmt::format(" +{}", line.points) : "";
    const float width = height + 3 + canvas.measure(line.who, who) + space + canvas.measure(line.did, did) +
                        canvas.measure(points, gain) + 14;
    const ui::Rect pill{top_right.x - width, top_right.y, width, height};

    canvas.box(pill, height / 2, ui::theme::card);
    draw_badge(canvas, badge, pill.from_left(height / 2), 11);
    Vec2 pen = pill.from_left(height + 3);
    pen.x += canvas.text(line.who, pen, who) + space;
    pen.x += canvas.text(line.did, pen, did) + 2;
    canvas.text(points, pen, gain);
}

}  // namespace

std::optional<FeedLine> feed_line(const Moment& moment, const Event& event) {
    return std::visit(FeedWriter{moment}, event);
}

void Feed::update(const Moment& moment, float delta_s) {
    float row = 0;
    for (Entry& entry : entries_) {
        entry.age_s += delta_s;
        entry.row = ui::follow(entry.row, row++, 0.05F, delta_s);
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.age_s > feed_life_s; });
    for (const Event& event : moment.events) {
        std::optional<FeedLine> line = feed_line(moment, event);
        if (!line) continue;
        const TeamBadge* badge = &badge_of(moment, line->team);
        entries_.insert(entries_.begin(), {std::move(*line), badge});
    }
    if (entries_.size() > feed_rows) entries_.resize(feed_rows);
}

void Feed::draw(ui::Canvas& canvas) const {
    constexpr float pitch = 36;
    constexpr float widest = 330;
    const ui::Rect bug = ScoreBug::extent(canvas);
    const float right = canvas.bounds().right() - ui::theme::margin;
    const float top = right - widest < bug.right() ? bug.bottom() : ui::theme::margin;
    for (const Entry& entry : entries_) {
        const Vec2 slide{50 * (1 - ui::ease_out(entry.age_s / 0.3F)), entry.row * pitch};
        const ui::Canvas::Layer layer(canvas, {ui::presence(entry.age_s, feed_life_s), slide});
        draw_feed_line(canvas, entry.line, *entry.badge, {right, top});
    }
}

}  // namespace recess::hoops
