#include "games/hoops/view/arena/arena.hpp"

#include "gfx/stage/stage.hpp"

namespace recess::hoops {

struct Arena::Parts {
    gfx::Stage stage;
};

Arena::Arena(const Setup&, gfx::Quality quality) : parts_(new Parts{gfx::Stage({}, quality)}) {}

Arena::~Arena() = default;

void Arena::update(const Moment&, const Vec3&) {}

void Arena::begin(const gfx::Camera& camera, const gfx::Shadows& shadows) {
    parts_->stage.begin(camera, shadows);
    glClearColor(0.4F, 0.6F, 0.8F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Arena::finish() {
    parts_->stage.finish();
}

}  // namespace recess::hoops
