#include "games/hoops/view/hud/announcer.hpp"

#include <fmt/core.h>

#include "games/hoops/view/hud/style.hpp"
#include "ui/ease.hpp"

namespace recess::hoops {
namespace {

std::string_view cheer_for(const Basket& basket, const State& state) {
    if (basket.finish == Finish::own) return "OWN BASKET";
    if (state.overtime) return "GAME WINNER!";
    if (state.clock_ticks <= 0) return "BUZZER BEATER!";
    if (basket.finish == Finish::dunk) return "SLAM DUNK!";
    if (basket.finish == Finish::alley_oop) return "ALLEY-OOP!";
    if (basket.points == 3) return "THREE!";
    return basket.finish == Finish::swish ? "SWISH!" : "BUCKET!";
}

struct BannerWriter {
    using Result = std::optional<Banner>;

    const Moment& moment;

    bool own(int seat) const { return moment.playing && seat == moment.viewer; }

    static Result personal(std::string title, const ui::Colour& colour, std::string caption = {}) {
        return Banner{std::move(title),      colour, std::move(caption), nobody, 0, 1.2F, 44,
                      Banner::Rank::personal};
    }
    static Result turnover(std::string title, int team) {
        return Banner{
            std::move(title), ui::theme::bad, fmt::format("{} ball", badge_of(team).name), team, 0, 1.6F, 52};
    }

    Result operator()(const Basket& basket) const {
        const bool named = basket.player != nobody && basket.finish != Finish::own;
        std::string caption(named ? spoken_name(moment, basket.player) : badge_of(basket.team).name);
        if (named && basket.assist != nobody) {
            caption +=
                fmt::format(", from {}", own(basket.assist) ? "you" : name_of(moment.roster, basket.assist));
        }
        return Banner{std::string(cheer_for(basket, moment.state)),
                      badge_of(basket.team).colour,
                      caption,
                      basket.team,
                      basket.points,
                      moment.setup.tuning.match.celebration_s,
                      84};
    }
    Result operator()(const Knockdown& hit) const {
        if (own(hit.player)) return personal("BOOM!", ui::theme::orange);
        if (!own(hit.victim)) return std::nullopt;
        return personal("KNOCKED DOWN", ui::theme::bad,
                        fmt::format("by {}", name_of(moment.roster, hit.player)));
    }
    Result operator()(const Block& block) const {
        if (own(block.player)) return personal("DENIED!", ui::theme::good);
        if (!own(block.victim)) return std::nullopt;
        return personal("BLOCKED", ui::theme::bad,
                        fmt::format("by {}", name_of(moment.roster, block.player)));
    }
    Result operator()(const Catch& caught) const {
        return own(caught.player) && caught.gain == Gain::steal ? personal("STEAL!", ui::theme::good)
                                                                : std::nullopt;
    }
    Result operator()(const ShotClock& violation) const { return turnover("SHOT CLOCK", 1 - violation.team); }
    Result operator()(const Out& out) const { return turnover("OUT OF THE CAGE", out.team); }
    Result operator()(const Wedged& /*wedged*/) const {
        return Banner{"JUMP BALL", ui::theme::gold, "It got stuck"};
    }
    Result operator()(const Toss& /*toss*/) const {
        return Banner{.title = "GO!", .colour = ui::theme::good, .life_s = 0.7F, .size = 110};
    }
    Result operator()(const Overtime& /*overtime*/) const {
        return Banner{
            .title = "OVERTIME", .colour = ui::theme::bad, .caption = "Next basket wins", .life_s = 3};
    }
    Result operator()(const auto& /*other*/) const { return std::nullopt; }
};

Vec2 banner_spot(const ui::Canvas& canvas) {
    return canvas.bounds().at(0.5F, 0.71F);
}

void draw_sparks(ui::Canvas& canvas, Vec2 centre, const ui::Colour& colour, float age_s) {
    constexpr int sparks = 18;
    constexpr float life_s = 0.9F;
    if (age_s >= life_s) return;
    Random random;
    for (int i = 0; i < sparks; ++i) {
        const Vec2 direction = ui::clock_hand(2 * pi * static_cast<float>(i) / sparks) * Vec2{2.6F, 1};
        const float reach = random.between(85, 140) * ui::ease_out(age_s / life_s);
        const Vec2 at = centre + direction * reach + Vec2{0, 30 * square(age_s)};
        const ui::Canvas::Layer shrink(canvas, {.scale = ramp(life_s, life_s / 2, age_s), .pivot = at});
        if (i % 2 == 0) {
            canvas.icon(ui::Icon::star, at, 32, ui::theme::gold);
        } else {
            canvas.disc(at, 7, i % 4 == 1 ? ui::theme::paper : colour);
        }
    }
}

void draw_caption(ui::Canvas& canvas, const Banner& banner, Vec2 centre) {
    constexpr float height = 40;
    constexpr ui::TextStyle words{.font = ui::Font::heading, .size = 23, .tracking = 0.3F, .max_width = 460};
    constexpr ui::TextStyle gain{.font = ui::Font::heading, .size = 26, .colour = ui::theme::gold};
    const std::string points = banner.points > 0 ? fmt::format("  +{}", banner.points) : "";
    const float lead = banner.team == nobody ? 20 : height + 4;
    const float width = lead + canvas.measure(banner.caption, words) + canvas.measure(points, gain) + 20;
    const ui::Rect pill = ui::Rect::around(centre, {width, height});
    canvas.card(pill, height / 2);
    if (banner.team != nobody) draw_badge(canvas, banner.team, pill.from_left(height / 2), 15);
    const float written = canvas.text(banner.caption, pill.from_left(lead), words);
    canvas.text(points, pill.from_left(lead + written), gain);
}

void draw_banner(ui::Canvas& canvas, const Banner& banner, float age_s) {
    const Vec2 centre = banner_spot(canvas);
    if (banner.points > 0) draw_sparks(canvas, centre, banner.colour, age_s);
    const ui::Canvas::Layer fade(canvas, {ui::presence(age_s, banner.life_s)});
    if (!banner.caption.empty()) {
        const float shown = ui::ease_out((age_s - 0.1F) / 0.25F);
        const ui::Canvas::Layer drop(canvas, {shown, {0, 16 * (shown - 1)}});
        draw_caption(canvas, banner, centre + Vec2{0, banner.size / 2 + 28});
    }
    const ui::Canvas::Layer pop(canvas,
                                {.scale = mix(0.4F, 1.0F, ui::ease_pop(age_s / 0.28F)), .pivot = centre});
    canvas.title(banner.title, centre, banner.size, banner.colour);
}

/// From the state and not from events, so that it is right after a seek.
void draw_countdown(ui::Canvas& canvas, const State& state) {
    const int seconds = (state.phase_ticks + tick_rate - 1) / tick_rate;
    if (seconds < 1) return;
    const float age_s = to_seconds(seconds * tick_rate - state.phase_ticks);
    const Vec2 centre = banner_spot(canvas);
    const ui::Canvas::Layer pop(canvas, {.opacity = ramp(1, 0.85F, age_s),
                                         .scale = mix(0.6F, 1.0F, ui::ease_pop(age_s / 0.25F)),
                                         .pivot = centre});
    canvas.title(std::to_string(seconds), centre, 130, ui::theme::orange);
}

}  // namespace

std::optional<Banner> banner_for(const Moment& moment, const Event& event) {
    return std::visit(BannerWriter{moment}, event);
}

void Announcer::update(const Moment& moment, float delta_s) {
    age_s_ += delta_s;
    if (banner_ && age_s_ > banner_->life_s) banner_.reset();
    for (const Event& event : moment.events) {
        std::optional<Banner> next = banner_for(moment, event);
        if (!next || (banner_ && next->rank < banner_->rank)) continue;
        banner_ = std::move(next);
        age_s_ = 0;
    }
}

void Announcer::draw(ui::Canvas& canvas, const Moment& moment) const {
    if (banner_) {
        draw_banner(canvas, *banner_, age_s_);
    } else if (moment.state.phase == Phase::countdown) {
        draw_countdown(canvas, moment.state);
    }
}

}  // namespace recess::hoops
