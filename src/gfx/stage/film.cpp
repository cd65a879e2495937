#include "gfx/stage/film.hpp"

#include "gfx/gl/state.hpp"

namespace recess::gfx {
namespace {

constexpr int glow_unit = 1;

Defines print_defines(const Preset& preset) {
    Defines defines;
    if (preset.smooth_edges) defines.emplace_back("SMOOTH_EDGES");
    if (preset.glow) defines.emplace_back("GLOW");
    return defines;
}

}  // namespace

Film::Glow::Glow(glm::ivec2 picture) : spread(glm::max(picture / 4, 1)), scratch(spread.size()) {}

Film::Film(const Preset& preset, float glow)
    : preset_(preset), print_("post/print.glsl", print_defines(preset)) {
    print_.use();
    print_.set("glow", glow_unit);
    print_.set("glow_strength", glow);
    if (preset.glow) blur_.emplace("post/blur.glsl");
}

void Film::load(glm::ivec2 drawn, glm::ivec2 shown) {
    destination_ = bound_framebuffer();
    drawn_ = drawn;
    shown_ = shown;
    if (direct()) return glViewport(0, 0, drawn.x, drawn.y);
    if (!picture_ || picture_->size() != drawn) {
        picture_.emplace(drawn);
        if (preset_.samples > 1) multisampled_.emplace(drawn, preset_.samples);
        if (preset_.glow) glow_.emplace(drawn);
    }
    (multisampled_ ? multisampled_ : picture_)->bind();
}

void Film::develop() const {
    if (direct()) return;
    if (multisampled_) multisampled_->resolve_into(*picture_);
    set_pass(Pass::filter);
    if (glow_) spread_glow();
    glBindFramebuffer(GL_FRAMEBUFFER, destination_);
    glViewport(0, 0, shown_.x, shown_.y);
    picture_->color().bind();
    print_.use();
    print_.set("texel", 1.0F / Vec2(drawn_));
    cover_target();
}

void Film::spread_glow() const {
    const auto blur = [&](const Target& from, const Target& to, Vec2 step, float threshold) {
        to.bind();
        from.color().bind();
        // Steps are shares of the height, so that the glow is as wide at any resolution.
        blur_->set("stride", step * Vec2(static_cast<float>(drawn_.y) / static_cast<float>(drawn_.x), 1));
        blur_->set("threshold", threshold);
        cover_target();
    };
    constexpr float bright = 0.8F;
    constexpr float fine = 1.0F / 400;
    constexpr float broad = 1.0F / 130;
    blur_->use();
    blur(*picture_, glow_->scratch, {fine, 0}, bright);
    blur(glow_->scratch, glow_->spread, {0, fine}, 0);
    blur(glow_->spread, glow_->scratch, {broad, 0}, 0);
    blur(glow_->scratch, glow_->spread, {0, broad}, 0);
    glow_->spread.color().bind(glow_unit);
}

void Film::cover_target() const {
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace recess::gfx
