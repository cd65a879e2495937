#include "view/crowd/cast.hpp"

#include "gfx/gl/target.hpp"
#include "gfx/people/people.hpp"
#include "gfx/people/stock.hpp"
#include "gfx/sdf/cache.hpp"
#include "gfx/stage/stage.hpp"
#include "view/crowd/gestures.hpp"

namespace recess::view {
namespace {

constexpr float under_feet_px = 10;
constexpr glm::ivec2 sheet_cells{CastSheet::frames, cast_size};

Mood mood_in_frame(int frame) {
    const auto reaction = static_cast<Reaction>(frame / 2);
    const auto second = static_cast<float>(frame % 2);
    if (reaction == Reaction::watch) return {.beat = 0.5F, .look = mix(-0.45F, 0.45F, second)};
    return {.reaction = reaction, .beat = second};
}

/// Far off, so that the picture is all but flat. It is twice a cell's size, to smooth the edges.
gfx::Camera portrait_camera() {
    constexpr float distance_m = 14;
    constexpr float pitch = radians(-4);
    const float half_height_m = CastSheet::cell.y / CastSheet::pixels_per_m / 2;
    const Vec3 middle = up * (half_height_m - under_feet_px / CastSheet::pixels_per_m);
    return {.position = middle - look_direction(pi, pitch) * distance_m,
            .yaw = pi,
            .pitch = pitch,
            .vertical_fov = 2 * std::atan(half_height_m / distance_m),
            .pixels = 2 * CastSheet::cell};
}

void paste_portrait(const gfx::Image& portrait, glm::ivec2 place, CastSheet& sheet) {
    const glm::ivec2 corner = place * CastSheet::cell;
    gfx::PixelBox part{corner + CastSheet::cell, corner};
    gfx::for_each_cell(portrait.size, [&](int x, int y, Vec2 /*uv*/) {
        if (portrait.at(x, y).a == 0) return;
        const glm::ivec2 pixel = corner + glm::ivec2(x, y);
        sheet.image.at(pixel.x, pixel.y) = portrait.at(x, y);
        part = {glm::min(part.low, pixel - 1), glm::max(part.high, pixel + 2)};
    });
    sheet.pictures.at(place.x, place.y) = {
        part, Vec2(corner) + Vec2(CastSheet::cell) * Vec2(0.5F, 1) - Vec2(0, under_feet_px)};
}

CastSheet photograph_cast(gfx::Light light) {
    light.to_sun =
        direction_of({-0.6F, 0.6F, 0.5F});  // A picture faces every way, so it is lit from the front.
    const std::vector<gfx::Outfit> outfits = cast_outfits();
    const gfx::People people(outfits, gfx::Quality::medium);
    const gfx::Camera camera = portrait_camera();
    const gfx::FramebufferScope scope;
    const gfx::Target target(camera.pixels);
    gfx::Stage stage(light, gfx::Quality::low);
    target.bind();

    CastSheet sheet{gfx::Image(sheet_cells * CastSheet::cell), gfx::Grid<CastSheet::Picture>(sheet_cells)};
    gfx::for_each_cell(sheet_cells, [&](int frame, int body, Vec2 /*uv*/) {
        const skeleton::Rig rig = skeleton::make_rig(outfits[body].look.build.proportions());
        gfx::Figure figure = figure_of({.seated = body < seated_cast}, mood_in_frame(frame), rig);
        figure.body = body;
        stage.begin(camera);
        stage.light_as(gfx::Role::extra);
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
        people.draw({&figure, 1}, camera);
        paste_portrait(gfx::halved(gfx::read_framebuffer(camera.pixels)), {frame, body}, sheet);
    });
    return sheet;
}

}  // namespace

std::vector<gfx::Outfit> cast_outfits() {
    std::vector<gfx::Outfit> outfits;
    outfits.reserve(cast_size);
    for (int seed = 0; seed < cast_size; ++seed) outfits.push_back(gfx::onlooker(seed));
    return outfits;
}

int CastSheet::frame_for(const Mood& mood) {
    const bool second = mood.reaction == Reaction::watch ? mood.look > 0 : mood.beat > 0.5F;
    return 2 * static_cast<int>(mood.reaction) + (second ? 1 : 0);
}

CastSheet cast_sheet(const gfx::Light& light) {
    gfx::Blob key;
    key.put(light);
    gfx::Blob kept = gfx::Cache().fetch("crowd-" + gfx::digest(key.bytes()), [&] {
        const CastSheet sheet = photograph_cast(light);
        gfx::Blob blob;
        blob.put(sheet.image.cells);
        blob.put(sheet.pictures.cells);
        return blob;
    });
    CastSheet sheet;
    sheet.image.size = sheet_cells * CastSheet::cell;
    sheet.pictures.size = sheet_cells;
    kept.take(sheet.image.cells);
    kept.take(sheet.pictures.cells);
    return sheet;
}

}  // namespace recess::view
