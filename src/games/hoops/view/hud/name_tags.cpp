#include "games/hoops/view/hud/name_tags.hpp"

#include <fmt/core.h>

#include <numeric>
#include <utility>
#include <vector>

#include "games/hoops/rules/pass.hpp"
#include "games/hoops/view/hud/score_bug.hpp"
#include "games/hoops/view/hud/style.hpp"
#include "ui/ease.hpp"
#include "view/hud/lens.hpp"

namespace recess::hoops {
namespace {

constexpr float tag_height = 22;
constexpr float tag_tail = 6;
constexpr float tag_gap = 3;
constexpr ui::TextStyle tag_style{.font = ui::Font::strong, .size = 13};

/// What one tag says, and in which colours.
struct TagFace {
    std::string words;  ///< None for someone far off, who gets only the icon.
    ui::Icon icon;
    ui::Colour back;
    ui::Colour front;
    ui::Colour icon_colour;
    const TeamBadge* badge = nullptr;  ///< Shown in place of the icon.
};

std::string short_name(ui::Canvas& canvas, std::string_view name) {
    return canvas.fit(name, {.font = tag_style.font, .size = tag_style.size, .max_width = 110});
}

TagFace face_for(ui::Canvas& canvas, const Moment& moment, int seat, int receiver) {
    constexpr float named_within_m = 16;
    const Player& player = moment.state.players[seat];
    const TeamBadge& badge = badge_of(moment, team_of(moment.setup, seat));
    const std::string name = short_name(canvas, name_of(moment.roster, seat));
    const bool carrier = moment.state.ball.holder == seat;
    const bool rival =
        moment.viewer != nobody && team_of(moment.setup, seat) != team_of(moment.setup, moment.viewer);
    if (seat == receiver) {
        const bool lob = wants_lob(moment.setup, moment.state, seat);
        return {fmt::format("{} to {}", lob ? "Lob" : "Pass", name), ui::Icon::ball, ui::theme::cyan,
                ui::theme::ink, ui::theme::ink};
    }
    if (player.call_ticks > 0 && !rival) {
        return {name + ": I'm open!", badge.icon, ui::theme::paper, ui::theme::ink, badge.deep, &badge};
    }
    const bool named = carrier || !rival || length(player.position - moment.camera.position) < named_within_m;
    constexpr ui::Colour white{1};
    return {named ? name : "",         carrier ? ui::Icon::ball : badge.icon, badge.deep, white, white,
            carrier ? nullptr : &badge};
}

Vec2 tag_size(ui::Canvas& canvas, const TagFace& face) {
    const float words =
        face.words.empty() ? 0 : 2 * std::round(canvas.measure(face.words, tag_style) / 2) + 10;
    return {tag_height + 2 + words, tag_height};
}

/// `head` is the point that the tail reaches for.
void draw_tag(ui::Canvas& canvas, const TagFace& face, const ui::Rect& pill, Vec2 head) {
    const float root_x = std::clamp(head.x, pill.x + 11, pill.right() - 11);
    const Vec2 root{root_x, pill.bottom() - 2};
    const Vec2 reach = head - root;
    if (length(reach) > tag_tail + 8) {
        canvas.line(root, head, 2, face.back);
        canvas.disc(head, 2.5F, face.back);
    } else {
        canvas.polygon(std::array{root - Vec2{7, 0}, root + Vec2{7, 0}, head}, face.back);
    }
    canvas.box(pill, tag_height / 2, face.back);
    if (face.badge != nullptr) {
        draw_emblem(canvas, *face.badge, pill.from_left(12), 13, face.icon_colour);
    } else {
        canvas.icon(face.icon, pill.from_left(12), 13, face.icon_colour);
    }
    ui::TextStyle style = tag_style;
    style.colour = face.front;
    canvas.text(face.words, pill.from_left(tag_height + 1), style);
}

/// The ring and its net, for both baskets, and the score bug.
std::vector<ui::Rect> kept_clear(const ui::Canvas& canvas, const view::Lens& lens, const Moment& moment) {
    const Court& court = moment.setup.court;
    std::vector<ui::Rect> taken{ScoreBug::extent(canvas)};
    for (const int team : {0, 1}) {
        const Vec3 middle = hoop_now(court, moment.state, team).ring;
        const Vec2 size = Vec2{3, 4} * court.basket.ring_radius * lens.scale_at(middle);
        if (const auto seen = lens.project(middle)) taken.push_back(ui::Rect::around(*seen, size).grown(4));
    }
    return taken;
}

std::vector<int> nearest_first(const Moment& moment) {
    std::vector<int> seats(moment.state.players.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::sort(seats, {}, [&](int seat) {
        return length(moment.state.players[seat].position - moment.camera.position);
    });
    return seats;
}

/// The part of the picture that the viewer's own ball and hands, or own fallen body, fill.
ui::Rect own_foreground(const ui::Canvas& canvas, const view::Lens& lens, const Moment& moment,
                        const Vec3& ball) {
    const Player* viewer = viewer_of(moment);
    if (!viewer || !moment.first_person) return {};
    if (viewer->down_ticks > 0) return canvas.bounds();
    const auto seen = lens.project(ball);
    if (!seen || moment.state.ball.holder != moment.viewer) return {};
    return ui::Rect::around(*seen, Vec2{2.6F, 2} * moment.setup.tuning.ball.radius * lens.scale_at(ball));
}

int marked_receiver(const Moment& moment) {
    const Player* viewer = viewer_of(moment);
    if (!moment.playing || !viewer || viewer->grip != Grip::pass) return nobody;
    return pass_receiver(moment.setup, moment.state, moment.viewer);
}

}  // namespace

std::optional<Vec2> clear_spot(const ui::Rect& home, std::span<const ui::Rect> taken, Vec2 last) {
    constexpr float farthest = 90;
    constexpr float loyalty = 10;  // Keeps a tag from flitting between two sides of something.
    std::optional<Vec2> best;
    float best_cost = farthest;
    const auto consider = [&](Vec2 move) {
        const float cost = length(move * Vec2{1, 1.3F}) -
                           (dot(move, last) > 0.9F * length(move) * length(last) ? loyalty : 0);
        const ui::Rect moved = home.moved(move);
        if (cost >= best_cost ||
            std::ranges::any_of(taken, [&](const ui::Rect& it) { return it.overlaps(moved); })) {
            return;
        }
        best = move;
        best_cost = cost;
    };
    consider({});
    if (best) return best;
    // The nearest free place touches something below it, something beside it or both, so only those are
    // tried.
    std::vector<float> across{0};
    std::vector<float> upward{0};
    for (const ui::Rect& other : taken) {
        across.insert(across.end(), {other.x - tag_gap - home.right(), other.right() + tag_gap - home.x});
        upward.push_back(std::min(other.y - tag_gap - home.bottom(), 0.0F));
    }
    for (const float y : upward) {
        for (const float x : across) consider({x, y});
    }
    return best;
}

void NameTags::draw(ui::Canvas& canvas, const Moment& moment, const Vec3& ball) {
    const view::Lens lens(canvas, moment.camera);
    const int receiver = marked_receiver(moment);
    std::vector<ui::Rect> taken = kept_clear(canvas, lens, moment);
    const ui::Rect foreground = own_foreground(canvas, lens, moment, ball);
    for (const int seat : nearest_first(moment)) {
        const Player& player = moment.state.players[seat];
        Tag& tag = tags_[seat];
        const float above_feet = moment.setup.tuning.body.height + 0.22F;
        const auto head = lens.project(player.position + up * above_feet);
        const bool own = seat == moment.viewer && (moment.first_person || moment.playing);
        const bool was_seen =
            std::exchange(tag.seen, !own && head && canvas.bounds().grown(60).contains(*head));
        if (!tag.seen) continue;

        const TagFace face = face_for(canvas, moment, seat, receiver);
        const Vec2 anchor = canvas.snap(*head);
        const ui::Rect home =
            ui::Rect::around(anchor - Vec2{0, tag_tail + tag_height / 2}, tag_size(canvas, face));
        const bool hidden = seat != receiver && foreground.contains(anchor);
        const std::optional<Vec2> move = hidden ? std::nullopt : clear_spot(home, taken, tag.target);
        tag.target = move.value_or(tag.target);
        if (move) taken.push_back(home.moved(*move));

        const float opacity = move ? (player.down_ticks > 0 ? 0.45F : 1) : 0;
        const bool settled = !was_seen || moment.cut || moment.real_delta_s == 0;
        tag.shift = settled ? tag.target : ui::follow(tag.shift, tag.target, 0.05F, moment.real_delta_s);
        tag.opacity = settled ? opacity : approach(tag.opacity, opacity, moment.real_delta_s / 0.12F);
        const ui::Canvas::Layer fade(canvas, {tag.opacity});
        draw_tag(canvas, face, home.moved(canvas.snap(tag.shift)), anchor);
    }
}

}  // namespace recess::hoops
