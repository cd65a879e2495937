#include "app/online/lobby/line_up.hpp"

#include <array>
#include <cmath>

#include "app/online/lobby/backdrop.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/people/stock.hpp"
#include "ui/ease.hpp"

namespace recess::app {
namespace {

constexpr gfx::Light line_up_light{.to_sun = {0.35F, 0.55F, 0.758F}};
/// Those that keep their arms out of the neighbours' faces.
constexpr std::array ready_emotes{view::Emote::fist_pump, view::Emote::number_one, view::Emote::clap};
constexpr std::array arrival_emotes{view::Emote::wave, view::Emote::hands_on_hips, view::Emote::flex,
                                    view::Emote::number_one, view::Emote::clap};

/// Level and from afar, so that the plane z = 0 maps straight on to the canvas, and nobody at the end of the
/// line is stretched.
gfx::Camera camera_facing(const ui::Rect& window, const Stands& stands, glm::ivec2 pixels) {
    constexpr float distance_m = 11;
    const float floor = stands.seats.empty() ? window.bottom() : stands.seats.front().feet.y;
    return {.position = {0, (floor - window.height / 2) / stands.units_a_metre, distance_m},
            .yaw = yaw_of({0, 0, -1}),
            .vertical_fov = 2 * arctangent(window.height / 2 / stands.units_a_metre, distance_m),
            .pixels = pixels};
}

}  // namespace

LineUp::LineUp(Client& client)
    : client_(client), stage_(line_up_light, client.quality()), people_({}, client.quality()) {}

void LineUp::draw(const Session& session, const Stands& stands, float delta_s) {
    constexpr float usual_height = 720;
    age_s_ += delta_s;
    const ui::Rect window = client_.canvas.bounds();
    const gfx::Camera camera = camera_facing(window, stands, client_.window.pixels());
    const std::vector<gfx::Figure> figures = pose(session, stands, camera, delta_s);
    if (client_.drawn() == Drawn::no) return;
    gfx::Shadows shadows;
    people_.cast_shadows(figures, shadows);
    const float side_pixels =
        (static_cast<float>(camera.pixels.x) - window.width / client_.canvas.to_units({1, 1}).x) / 2;
    backdrop_.begin(camera.pixels, usual_height / window.height, static_cast<int>(std::lround(side_pixels)));
    draw_line_up_backdrop(backdrop_, stands, age_s_);

    stage_.begin(camera, shadows, age_s_);
    painter_.draw(backdrop_);
    people_.draw(figures, stage_.camera());
    stage_.finish();
}

/// Null while they wait for a body: building one can take a second, so each frame builds at most one.
LineUp::Person* LineUp::person_for(const net::Member& member, bool& may_build) {
    if (const auto known = persons_.find(member.id);
        known != persons_.end() && known->second.team == member.team) {
        return &known->second;
    }
    const std::pair outfit{member.look, member.team};
    if (!bodies_.contains(outfit)) {
        if (!std::exchange(may_build, false)) return nullptr;
        bodies_[outfit] = people_.add(gfx::stock_outfit(member.look, member.team));
    }
    Person person{{gfx::stock_proportions(member.look), static_cast<std::uint32_t>(member.id)},
                  bodies_[outfit],
                  member.team};
    person.mannequin.perform(arrival_emotes[static_cast<std::size_t>(member.id) % arrival_emotes.size()],
                             1.6F);
    return &persons_.insert_or_assign(member.id, person).first->second;
}

std::vector<gfx::Figure> LineUp::pose(const Session& session, const Stands& stands, const gfx::Camera& camera,
                                      float delta_s) {
    constexpr float turn_to_rivals = 0.22F;
    constexpr float step_back_m = 0.4F;
    std::erase_if(persons_, [&](const auto& entry) { return session.lobby().find(entry.first) == nullptr; });
    std::vector<gfx::Figure> figures;
    bool may_build = true;
    for (const Stand& stand : stands.seats) {
        Person* person = stand.member != nullptr ? person_for(*stand.member, may_build) : nullptr;
        if (person == nullptr) continue;
        const net::Member& member = *stand.member;
        if (!std::exchange(person->ready, member.ready) && member.ready) {
            person->mannequin.perform(
                ready_emotes[static_cast<std::size_t>(member.id) % ready_emotes.size()]);
        }
        // It is posed at the origin and then moved, so that a change of seat is not a stride.
        const float across_m = (stand.feet.x - client_.canvas.bounds().centre().x) / stands.units_a_metre;
        // Every other one is a little way back along the line of sight, so that arms pass and do not cross.
        const Vec3 mark{across_m, 0, 0};
        const bool behind = (&stand - stands.seats.data()) % 2 == 1;
        const Vec3 place = mark + (behind ? normalize(mark - camera.position) * step_back_m : Vec3{});
        const Vec3 to_camera = camera.position - place;
        const float yaw = yaw_of(to_camera) + (stand.team == 0 ? turn_to_rivals : -turn_to_rivals);
        person->mannequin.update({.yaw = yaw}, to_camera + up * 0.6F, delta_s);
        person->mouth = ui::follow(person->mouth, session.speech_of(member).value_or(0), 0.04F, delta_s);

        gfx::Figure& figure = figures.emplace_back(person->mannequin.figure());
        for (skeleton::Placement& bone : figure.pose) bone.position += place;
        figure.body = person->body;
        figure.face.mouth_open = std::max(figure.face.mouth_open, person->mouth);
    }
    return figures;
}

}  // namespace recess::app
