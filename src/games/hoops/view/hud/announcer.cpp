#include "games/hoops/view/hud/announcer.hpp"

#include <fmt/core.h>

#include "games/hoops/rules/referee.hpp"
#include "games/hoops/view/hud/style.hpp"
#include "ui/ease.hpp"

namespace recess::hoops {
namespace {

std::string_view cheer_for(const Basket& basket, const State& state) {
    if (basket.finish == Finish::own) return "OWN BASKET";
    if (state.overtime && (team_count(state) == 2 || leader(state) != nobody)) return "GAME WINNER!";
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
    Result turnover(std::string title, int team) const {
        return Banner{std::move(title),
                      ui::theme::bad,
                      fmt::format("{} ball", badge_of(moment, team).name),
                      team,
                      0,
                      1.6F,
                      52,
                      Banner::Rank::match,
                      &badge_of(moment, team)};
    }

    Result operator()(const Basket& basket) const {
        const bool named = basket.player != nobody && basket.finish != Finish::own;
        std::string caption(named ? spoken_name(moment, basket.player) : badge_of(moment, basket.team).name);
        if (named && basket.assist != nobody) {
            caption +=
                fmt::format(", from {}", own(basket.assist) ? "you" : name_of(moment.roster, basket.assist));
        }
        return Banner{std::string(cheer_for(basket, moment.state)),
                      badge_of(moment, basket.team).colour,
                      caption,
                      basket.team,
                      basket.points,
                      moment.setup.tuning.match.celebration_s,
                      84,
                      Banner::Rank::match,
                      &badge_of(moment, basket.team)};
    }
    Result operator()(const Knockdown& hit) const {
        if (own(hit.player)) return personal("BOOM!", ui::theme::orange);
        if (!own(hit.victim)) return std::nullopt;
        return personal("KNOCKED DOWN", ui::theme::bad,
                        fmt::format("by {}", name_of(moment.roster, hit.player)));
    }
    Result operator()(const Trapped& fall) const {
        return own(fall.player) ? personal("TRAPDOOR!", ui::theme::bad) : std::nullopt;
    }
    Result operator()(const Shelled& hit) const {
        return own(hit.player) ? personal("KNOCKED DOWN", ui::theme::bad, "by a cannon") : std::nullopt;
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
    Result operator()(const ShotClock& violation) const {
        return turnover("SHOT CLOCK", team_after(moment.state, violation.team));
    }
    Result operator()(const Out& out) const { return turnover("OUT OF THE CAGE", out.team); }
    Result operator()(const Wedged& /*wedged*/) const {
        return Banner{"JUMP BALL", ui::theme::gold, "It got stuck"};
    }
    Result operator()(const Toss& /*toss*/) const {
        return Banner{.title = "GO!", .colour = ui::theme::good, .life_s = 0.7F, .size = 110};
    }
    Result operator()(const Overtime& /*overtime*/) const {
        return Banner{.title = "OVERTIME",
                      .colour = ui::theme::bad,
                      .caption = moment.setup.teams == 2 ? "Next basket wins" : "First to lead wins",
                      .life_s = 3};
    }
    Result operator()(const auto& /*other*/) const { return std::nullopt; }
};

Vec2 banner_spot(const ui::Canvas& canvas) {
    return canvas.bounds().at(0.5F, 0.71F);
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
    banners_.advance(delta_s);
    for (const Event& event : moment.events) {
        if (std::optional<Banner> next = banner_for(moment, event)) banners_.show(std::move(*next));
    }
}

void Announcer::draw(ui::Canvas& canvas, const Moment& moment) const {
    if (banners_.showing()) {
        banners_.draw(canvas, banner_spot(canvas));
    } else if (moment.state.phase == Phase::countdown) {
        draw_countdown(canvas, moment.state);
    }
}

}  // namespace recess::hoops
