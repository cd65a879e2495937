#include "gfx/stage/trial.hpp"

#include <algorithm>
#include <chrono>

#include "gfx/draw/batch.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/model/paths.hpp"
#include "gfx/stage/stage.hpp"

namespace recess::gfx {
namespace {

constexpr int sheet_cells = 100;
constexpr int sheet_triangles = 2 * sheet_cells * sheet_cells;

/// Covers the picture with small triangles.
Mesh trial_sheet() {
    Batch<ColorVertex> sheet;
    const auto corner = [](int x, int y) {
        const Vec2 uv{fraction(x, sheet_cells), fraction(y, sheet_cells)};
        return ColorVertex{{2.0F * uv - 1.0F, 0}, to_pixel({uv, 1, 0})};
    };
    for (int y = 0; y < sheet_cells; ++y) {
        for (int x = 0; x <= sheet_cells; ++x) sheet.strip(corner(x, y + 1), corner(x, y), x > 0);
    }
    return sheet.to_mesh();
}

/// A busy frame of a match has about as many triangles, and shades each pixel about as often.
void draw_trial_frame(Stage& stage, const Program& program, const Mesh& sheet, Quality quality,
                      glm::ivec2 pixels) {
    constexpr int shaded_layers = 3;
    const int triangles = preset_of(quality).cards ? 60'000 : 500'000;
    stage.begin({.pixels = pixels});
    program.use();
    program.set("to_clip", glm::mat4(1));
    for (int layer = 0; layer < triangles / sheet_triangles; ++layer) {
        set_pass(layer < shaded_layers ? Pass::overlay : Pass::two_sided);
        sheet.draw();
    }
    stage.finish();
    glFinish();
}

}  // namespace

Quality choose_quality(const std::function<float(Quality)>& frame_s) {
    constexpr float budget_s = 0.75F / 60;  // The rest is for the match and the HUD.
    if (frame_s(Quality::medium) > budget_s) return Quality::low;
    return frame_s(Quality::high) > budget_s ? Quality::medium : Quality::high;
}

Quality measure_quality(glm::ivec2 pixels) {
    using Clock = std::chrono::steady_clock;
    const FramebufferScope scope;
    const Target target(pixels);
    const Program program("scenery/colored.glsl");
    const Mesh sheet = trial_sheet();
    target.bind();
    return choose_quality([&](Quality quality) {
        constexpr int most_frames = 12;
        constexpr float patience_s = 0.2F;
        Stage stage({}, quality);
        draw_trial_frame(stage, program, sheet, quality, pixels);  // The driver compiles as it first draws.
        // The quickest frame is the one that other programs disturbed least.
        float quickest_s = INFINITY;
        float spent_s = 0;
        for (int frame = 0; frame < most_frames && spent_s < patience_s; ++frame) {
            const Clock::time_point start = Clock::now();
            draw_trial_frame(stage, program, sheet, quality, pixels);
            const float took_s = std::chrono::duration<float>(Clock::now() - start).count();
            quickest_s = std::min(quickest_s, took_s);
            spent_s += took_s;
        }
        return quickest_s;
    });
}

}  // namespace recess::gfx
