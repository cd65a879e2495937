#include "view/portraits.hpp"

#include <array>
#include <map>
#include <utility>

#include "gfx/gl/target.hpp"
#include "gfx/people/people.hpp"
#include "gfx/people/stock.hpp"
#include "gfx/stage/stage.hpp"
#include "view/animation/mannequin.hpp"

namespace recess::view {
namespace {

/// Faces are kept until there are this many, which only resizing the window over and over brings about.
constexpr std::size_t most_kept_faces = 256;

constexpr gfx::Light booth_light{.to_sun = {-0.2F, 0.5F, 0.843F}};

/// From a little to the sitter's left.
gfx::Camera booth_camera(const skeleton::Proportions& sitter, glm::ivec2 pixels) {
    constexpr Vec3 away{0.8F, 0.05F, 2.6F};
    constexpr float framed_height_m = 0.74F;
    return {.position = up * (1.67F + sitter.leg_extra) + away,
            .yaw = yaw_of(-away),
            .pitch = pitch_of(-away),
            .vertical_fov = 2 * arctangent(framed_height_m / 2, length(away)),
            .pixels = pixels};
}

}  // namespace

struct Portraits::Booth {
    // The low preset's stage draws straight into what is bound, which keeps the ground clear.
    gfx::Stage stage{booth_light, gfx::Quality::low};
    gfx::People people{{}, gfx::Quality::medium};
    std::map<std::pair<int, int>, int> bodies;        ///< By look and team.
    std::map<std::array<int, 4>, ui::Picture> faces;  ///< By width and height too.

    /// Drawn at twice the size, to smooth its edges.
    gfx::Image shoot(int look, int team, glm::ivec2 pixels) {
        if (!bodies.contains({look, team})) bodies[{look, team}] = people.add(gfx::stock_outfit(look, team));
        const skeleton::Proportions proportions = gfx::stock_proportions(look);
        gfx::Figure figure = Mannequin(proportions, 0).figure();
        figure.body = bodies[{look, team}];
        figure.face = {.gaze = {0.45F, 0}, .brow_raise = 0.2F, .smile = 0.75F};

        const gfx::Camera camera = booth_camera(proportions, 2 * pixels);
        const gfx::FramebufferScope scope;
        const gfx::Target target(camera.pixels);
        target.bind();
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
        stage.begin(camera);
        people.draw({&figure, 1}, camera);
        return halved(gfx::read_framebuffer(camera.pixels));
    }
};

Portraits::Portraits() : booth_(std::make_unique<Booth>()) {}

Portraits::~Portraits() = default;

void Portraits::draw_face(ui::Canvas& canvas, const ui::Rect& rect, int look, int team, float radius) {
    const glm::ivec2 pixels(glm::max(glm::round(rect.size() / canvas.to_units(Vec2(1))), 1.0F));
    if (booth_->faces.size() > most_kept_faces) booth_->faces.clear();
    ui::Picture& face = booth_->faces[{look, team, pixels.x, pixels.y}];
    if (!face) face = std::make_shared<const gfx::Image>(booth_->shoot(look, team, pixels));
    canvas.picture(rect, radius, face);
}

}  // namespace recess::view
