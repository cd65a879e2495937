#include "app/league/showroom.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

#include "app/league/art.hpp"
#include "games/hoops/view/clubs/colours.hpp"
#include "gfx/people/stock.hpp"
#include "gfx/people/wardrobe.hpp"
#include "ui/ease.hpp"
#include "view/animation/signature.hpp"

namespace recess::app {
namespace {

constexpr gfx::Light showroom_light{.to_sun = {0.35F, 0.55F, 0.758F}};
/// The first of the squad stands in the middle, a step ahead.
constexpr std::array<Vec3, league::squad_size> showroom_marks{
    {{0, 0, 0.25F}, {-0.86F, 0, -0.35F}, {0.86F, 0, -0.35F}}};

float units_a_metre(const ui::Rect& room) {
    return std::min(0.255F * room.height, room.width / 2.95F);
}

Vec2 floor_spot(const ui::Rect& room) {
    return room.at(0.475F, 0.885F);
}

/// Level and from afar, so that the plane z = 0 maps straight on to the canvas.
gfx::Camera showroom_camera(const ui::Rect& room, glm::ivec2 pixels) {
    constexpr float distance_m = 14;
    const float metre = units_a_metre(room);
    return {.position = {0, (floor_spot(room).y - room.height / 2) / metre, distance_m},
            .yaw = yaw_of({0, 0, -1}),
            .vertical_fov = 2 * arctangent(room.height / 2 / metre, distance_m),
            .pixels = pixels};
}

view::Emote emote_for(Exhibit::Mood mood, int look, Random& random) {
    using enum view::Emote;
    constexpr std::array poses{wave, clap, number_one, hands_on_hips, clap};
    constexpr std::array cheers{jump_for_joy, fist_pump, number_one, clap};
    const auto one_of = [&](const auto& emotes) {
        return emotes.at(random.below(static_cast<int>(emotes.size())));
    };
    if (mood == Exhibit::Mood::ready) return one_of(poses);
    if (mood == Exhibit::Mood::glum) return one_of(view::dejections);
    return random.chance(0.4F) ? view::signature_move(look) : one_of(cheers);
}

void draw_showroom_oval(ui::Canvas& canvas, Vec2 centre, Vec2 radii, const ui::Paint& paint) {
    std::array<Vec2, 56> rim{};
    for (std::size_t i = 0; i < rim.size(); ++i)
        rim[i] = centre + radii * ui::clock_hand(2 * pi * static_cast<float>(i) / rim.size());
    canvas.polygon(rim, paint);
}

auto print_of(const gfx::Kit& kit) {
    return std::tie(kit.name, kit.pattern, kit.top, kit.dark, kit.trim);
}

}  // namespace

Showroom::Showroom(Client& client)
    : client_(client), quality_(client.quality()), stage_(showroom_light, quality_), people_({}, quality_) {}

void Showroom::expect(const league::Teams& teams) {
    if (client_.purpose() != Purpose::play) return;
    for (const league::Team& team : teams) {
        for (const int look : league::looks_of(team))
            expected_.push_back(hoops::outfit_in(hoops::kit_of(team.club), look));
    }
}

void Showroom::draw(const Exhibit& exhibit, const ui::Rect& room, float delta_s) {
    constexpr float usual_height = 720;
    constexpr float recolouring_s = 0.1F;
    const bool live = client_.purpose() == Purpose::play;
    if (!client_.settings.reduced_motion()) age_s_ += delta_s;
    wall_ = ui::follow(wall_, hoops::banner_colour(exhibit.club.jersey), recolouring_s, live ? delta_s : 1);

    const Order wanted{
        league::looks_of(exhibit.squad,
                         exhibit.with_player ? std::optional(client_.settings.look) : std::nullopt),
        hoops::kit_of(exhibit.club)};
    tailor(wanted);

    const gfx::Camera camera = showroom_camera(room, client_.window.pixels());
    std::vector<gfx::Figure> figures;
    if (worn_.looks == wanted.looks) figures = pose(exhibit.mood, room, camera, delta_s);
    // A still picture has only this frame in which to strike a pose.
    for (int step = 0; !live && step < 12; ++step) figures = pose(exhibit.mood, room, camera, 0.05F);

    gfx::Shadows shadows;
    people_.cast_shadows(figures, shadows);
    const ui::Rect window = client_.canvas.bounds();
    const float side_pixels =
        (static_cast<float>(camera.pixels.x) - window.width / client_.canvas.to_units({1, 1}).x) / 2;
    backdrop_.begin(camera.pixels, usual_height / window.height, static_cast<int>(std::lround(side_pixels)));
    draw_wall(exhibit, room);
    draw_floor(exhibit, room);
    draw_banner(exhibit, room);

    stage_.begin(camera, shadows, age_s_);
    painter_.draw(backdrop_);
    people_.draw(figures, stage_.camera());
    stage_.finish();
    if (exhibit.mood == Exhibit::Mood::crowned)
        draw_confetti(client_.canvas, room.grown(30), exhibit.club.jersey, age_s_);
}

void Showroom::tailor(const Order& wanted) {
    const bool fits =
        !models_.empty() && worn_.looks == wanted.looks && print_of(worn_.kit) == print_of(wanted.kit);
    if (!fits && !tailoring_.valid()) {
        const std::launch when =
            client_.purpose() == Purpose::play ? std::launch::async : std::launch::deferred;
        tailoring_ = std::async(when, [wanted, quality = quality_] {
            for (const int look : wanted.looks)
                gfx::prepare_body(hoops::outfit_in(wanted.kit, look), quality);
            return wanted;
        });
    }
    if (tailoring_.valid() && tailoring_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout)
        dress(tailoring_.get());

    const bool busy =
        expecting_.valid() && expecting_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
    if (!fits || busy || expected_.empty()) return;
    expecting_ = std::async(std::launch::async, gfx::prepare_body, expected_.front(), quality_);
    expected_.erase(expected_.begin());
}

void Showroom::dress(const Order& order) {
    constexpr int most_bodies = 60;
    if (bodies_ >= most_bodies) people_ = gfx::People({}, quality_);
    if (order.looks != worn_.looks) models_.clear();
    for (std::size_t i = 0; i < order.looks.size(); ++i) {
        if (i == models_.size())
            models_.push_back({{gfx::stock_proportions(order.looks[i]), random_.next()}});
        models_[i].body = people_.add(hoops::outfit_in(order.kit, order.looks[i]));
    }
    bodies_ = models_.back().body + 1;
    worn_ = order;
}

std::vector<gfx::Figure> Showroom::pose(Exhibit::Mood mood, const ui::Rect& room, const gfx::Camera& camera,
                                        float delta_s) {
    constexpr float emote_s = 2.8F;
    const bool new_mood = std::exchange(mood_, mood) != mood;
    const float across_m = (floor_spot(room).x - client_.canvas.bounds().centre().x) / units_a_metre(room);
    std::vector<gfx::Figure> figures;
    for (std::size_t i = 0; i < models_.size(); ++i) {
        Model& model = models_[i];
        model.until_emote_s -= delta_s;
        if (new_mood || model.until_emote_s <= 0) {
            model.mannequin.perform(emote_for(mood, worn_.looks[i], random_), emote_s);
            model.until_emote_s = emote_s + random_.between(0, mood == Exhibit::Mood::ready ? 5 : 0.3F);
        }
        // Along the line of sight, so that a step back keeps a model's place on the canvas.
        const Vec3 mark{across_m + showroom_marks[i].x, 0, 0};
        const Vec3 place = mark + normalize(flat(camera.position - mark)) * showroom_marks[i].z;
        const Vec3 to_camera = camera.position - place;
        model.mannequin.update({.yaw = yaw_of(to_camera) - 0.2F * showroom_marks[i].x}, to_camera + up * 0.4F,
                               delta_s);
        gfx::Figure& figure = figures.emplace_back(model.mannequin.figure());
        for (skeleton::Placement& bone : figure.pose) bone.position += place;
        figure.body = model.body;
    }
    return figures;
}

/// Rays that turn slowly about the crest.
void Showroom::draw_wall(const Exhibit& exhibit, const ui::Rect& room) {
    constexpr int rays = 14;
    constexpr float ray_length = 3000;
    const Vec2 sun{floor_spot(room).x, 0.17F * room.height};
    const ui::Colour ray_colour =
        ui::faded(ui::theme::paper, exhibit.mood == Exhibit::Mood::crowned ? 0.22F : 0.11F);
    backdrop_.box({-ray_length, -2, 3 * ray_length, room.height + 4}, 0,
                  {glm::mix(wall_, ui::theme::ink, 0.08F), glm::mix(wall_, ui::theme::paper, 0.72F)});
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = 0.03F * age_s_ + 2 * pi * static_cast<float>(ray) / rays;
        backdrop_.polygon(std::array{sun, sun + ui::clock_hand(angle) * ray_length,
                                     sun + ui::clock_hand(angle + pi / rays) * ray_length},
                          ray_colour);
    }
}

void Showroom::draw_floor(const Exhibit& exhibit, const ui::Rect& room) {
    constexpr float beyond = 3000;
    const float metre = units_a_metre(room);
    const Vec2 feet = floor_spot(room);
    const float horizon = feet.y - 0.3F * metre;
    const Vec2 radii = Vec2{1.33F, 0.15F} * metre;
    backdrop_.box({-beyond, horizon, 3 * beyond, room.height - horizon + 2}, 0,
                  {ui::theme::slate, ui::theme::ink});
    backdrop_.box({-beyond, horizon - 2, 3 * beyond, 5}, 0, ui::theme::paper);
    draw_showroom_oval(backdrop_, feet + Vec2{0, 9}, radii, glm::mix(wall_, ui::theme::ink, 0.3F));
    draw_showroom_oval(backdrop_, feet - Vec2{0, 2}, radii,
                       {glm::mix(wall_, ui::theme::paper, 0.6F), ui::theme::paper});
    for (std::size_t i = 0; i < showroom_marks.size(); ++i) {
        const Vec2 spot = feet + Vec2{showroom_marks[i].x, 0.1F * showroom_marks[i].z - 0.01F} * metre;
        const bool own = i == 0 && exhibit.with_player;
        draw_showroom_oval(backdrop_, spot, Vec2{0.33F, 0.045F} * metre, ui::faded(ui::theme::ink, 0.2F));
        backdrop_.text(own ? client_.settings.name.view() : exhibit.squad.players[i].name.view(),
                       {spot.x, room.height * 0.963F},
                       league_heading(metre > 120 ? 21 : 14, ui::Align::centre,
                                      own ? ui::theme::gold : ui::theme::paper, 0.82F * metre));
    }
}

void Showroom::draw_banner(const Exhibit& exhibit, const ui::Rect& room) {
    const float x = floor_spot(room).x;
    const float width = room.width - 60;
    const float size = std::min(0.22F * room.height, 0.6F * room.width);
    const Vec2 centre{x, 0.15F * room.height};
    if (exhibit.mood == Exhibit::Mood::crowned) {
        const Vec2 cup = centre + Vec2{0, 0.25F * size};
        draw_trophy(client_, cup, 1.65F * size, &backdrop_);
        draw_crest(client_, exhibit.club.crest, cup - Vec2{0, 0.11F * size}, 0.4F * size, &backdrop_);
        return;
    }
    draw_crest(client_, exhibit.club.crest, centre, size, &backdrop_);
    const std::string title = hoops::title_of(exhibit.club);
    const float usual = backdrop_.measure(title, {.font = ui::Font::heading, .size = 54});
    backdrop_.text(exhibit.club.town.view(), centre + Vec2{0, size / 2 + 18},
                   league_heading(22, ui::Align::centre, ui::theme::paper, width));
    backdrop_.title(title, centre + Vec2{0, size / 2 + 58}, std::floor(54 * width / std::max(usual, width)),
                    glm::mix(wall_, ui::theme::ink, 0.3F));
}

}  // namespace recess::app
