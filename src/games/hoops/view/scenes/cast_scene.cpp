#include "games/hoops/view/scenes/cast_scene.hpp"

#include <memory>
#include <vector>

#include "games/hoops/view/scenes/rehearsal.hpp"
#include "gfx/people/people.hpp"
#include "gfx/people/stock.hpp"
#include "view/animation/mannequin.hpp"

namespace recess::hoops {
namespace {

constexpr Vec3 photographer{0, 1.15F, -1.2F};
constexpr float front_row = 5.3F;
constexpr float back_row = 6.2F;

/// Someone with no seat, caught `age_s` into an emote.
struct Extra {
    int look = 0;
    int team = 0;
    view::Emote emote{};
    float age_s = 0;
    Vec3 feet{};
};

constexpr std::array extras{Extra{6, 0, view::Emote::disco, 1.2F, {2.62F, 0, front_row}},
                            Extra{2, 0, view::Emote::jump_for_joy, 0.86F, {1.05F, 0, back_row + 0.3F}},
                            Extra{7, 0, view::Emote::wave, 0.9F, {-1.12F, 0, front_row}},
                            Extra{3, 1, view::Emote::flex, 0.72F, {-2.2F, 0, back_row}},
                            Extra{5, 1, view::Emote::number_one, 0.72F, {-2.85F, 0, front_row}}};

class Extras final : public gfx::Guest {
public:
    explicit Extras(gfx::Quality quality) : people_({}, quality) {
        for (const Extra& extra : extras) {
            view::Mannequin mannequin(gfx::stock_proportions(extra.look), 1);
            mannequin.perform(extra.emote);
            for (int tick = 0; tick < to_ticks(extra.age_s); ++tick) {
                mannequin.update({.position = extra.feet, .yaw = yaw_of(photographer - extra.feet)},
                                 photographer, tick_s);
            }
            figures_.push_back(mannequin.figure());
            figures_.back().body = people_.add(gfx::stock_outfit(extra.look, extra.team));
        }
    }

    gfx::Camera steer(const gfx::Camera& hosts) override { return hosts; }
    void cast_shadows(gfx::Shadows& shadows) const override { people_.cast_shadows(figures_, shadows); }
    void draw_opaque(const gfx::Brushes& /*brushes*/, const gfx::Camera& camera) override {
        people_.draw(figures_, camera);
    }
    void draw_blended(const gfx::Brushes& /*brushes*/, const gfx::Camera& /*camera*/) override {}

private:
    gfx::People people_;
    std::vector<gfx::Figure> figures_;
};

}  // namespace

view::Take cast_picture(const Rules& rules) {
    constexpr int dribbler = 0;
    constexpr int runner = 1;
    constexpr int jumper = 4;
    Rehearsal play(rules, dribbler);
    for (int seat = 0; seat < max_players; ++seat) play.place(seat, {static_cast<float>(seat), 0, -12}, {});
    play.place(dribbler, {0.1F, 0, front_row - 0.2F}, photographer);
    play.place(jumper, {-0.75F, 0, back_row + 0.8F}, photographer + Vec3{2, 0, 0});
    play.place(runner, {4.1F, 0, 9.1F}, {1.7F, 0, front_row});
    play.input(jumper).jump = true;
    play.run(0.1F);
    play.input(runner).move_forward = 1;
    play.run(0.3F);
    play.input(jumper).jump = false;
    play.run(0.45F);

    view::Take take = play.seen_from(photographer, {0, 1.4F, front_row}, radians(33));
    take.make_guest = [](gfx::Quality quality) { return std::make_unique<Extras>(quality); };
    const auto name = [&](int look, const Vec3& feet) {
        take.captions.push_back(
            {gfx::stock_name(look),
             {feet.x * (front_row - photographer.z) / (feet.z - photographer.z), -0.3F, front_row}});
    };
    for (const Extra& extra : extras) name(extra.look, extra.feet);
    for (const int seat : {dribbler, runner, jumper}) name(seat, play.state().players[seat].position);
    return take;
}

}  // namespace recess::hoops
