#include <gtest/gtest.h>

#include "core/files.hpp"
#include "gfx/bake/cached_bake.hpp"
#include "gfx/image/textures.hpp"
#include "gfx/scenery/wind.hpp"
#include "gfx/stage/trial.hpp"
#include "tests/support/scratch.hpp"

namespace recess::gfx {
namespace {

/// A slab 2 m up over a white floor, with the sun 45° high toward −x.
Scene slab_scene() {
    Scene scene;
    scene.light.to_sun = direction_of({-1, 1, 0});
    scene.floor = Painting::on_ground(Vec2(4), 8);
    scene.surround = Painting::on_ground(Vec2(9), 1);
    std::ranges::fill(scene.floor.image.cells, Pixel(255));
    scene.add_prop().box(up * 2.0F, {0.5F, 0.01F, 0.5F}, paint(0xFF0000));
    scene.lamps.push_back({.position = {-3, 1, 3}, .color = {0, 0, 1}, .reach_m = 2});
    return scene;
}

Pixel floor_at(const BakedScene& baked, float x, float z) {
    return baked.ground.floor.image.at(static_cast<int>((x + 4) * 8), static_cast<int>((z + 4) * 8));
}

TEST(Bake, AShadowFallsWhereTheSunsRaysSayAndALampLightsOnlyWithinReach) {
    const BakedScene baked = bake(slab_scene());
    for (const float x : {1.7F, 2.3F}) EXPECT_EQ(floor_at(baked, x, 0).a, 0) << x;
    for (const float x : {0.0F, 1.3F, 2.7F}) EXPECT_EQ(floor_at(baked, x, 0).a, 255) << x;
    EXPECT_GT(floor_at(baked, -3, 3).b, floor_at(baked, -3, -3).b + 10);
    EXPECT_EQ(floor_at(baked, -3, 3).r, floor_at(baked, -3, -3).r);
    EXPECT_EQ(floor_at(baked, 3, 3), floor_at(baked, -3, -3));
}

TEST(Bake, TheCacheGivesTheSameSceneAndRebuildsWhatIsStaleOrDamaged) {
    const test::Scratch folder;
    const BakedScene fresh = bake(slab_scene());
    int builds = 0;
    const auto builds_after_fetching = [&](std::string_view input) {
        const BakedScene kept = cached_bake(Cache(folder.path(), "1").depending_on(input), "slab", [&] {
            ++builds;
            return slab_scene();
        });
        EXPECT_EQ(kept.ground.floor.image.cells, fresh.ground.floor.image.cells);
        EXPECT_EQ(kept.props.at(0).faces.indices, fresh.props[0].faces.indices);
        EXPECT_EQ(kept.lamps.at(0).position, fresh.lamps[0].position);
        return builds;
    };
    EXPECT_EQ(builds_after_fetching("a"), 1);
    EXPECT_EQ(builds_after_fetching("a"), 1);
    EXPECT_EQ(builds_after_fetching("b"), 2);
    std::string bytes = read_file(folder / "slab", 1 << 24);
    bytes[bytes.size() / 2] ^= 1;
    folder.write("slab", bytes);
    EXPECT_EQ(builds_after_fetching("b"), 3);
}

TEST(Textures, JointsFallOnTheBlocksEdgesAndNeonFadesAway) {
    Image wall({200, 100}, Pixel(200));
    lay_masonry(wall, {2, 1}, {.block_m = {1, 0.5F}, .relief = 0.5F});
    EXPECT_LT(wall.at(100, 25).r, wall.at(50, 25).r - 30);
    EXPECT_LT(wall.at(50, 75).r, wall.at(100, 75).r - 30) << "the second course is slid by half a block";

    Image sign({200, 100});
    add_neon(sign, {2, 1}, {1, 0, 0}, [](Painter& tubes) { tubes.disc({0.5F, 0.5F}, 0.05F, glm::vec4(1)); });
    EXPECT_EQ(sign.at(50, 50).a, 255);
    EXPECT_EQ(sign.at(58, 50).a, 0);
    EXPECT_GT(sign.at(58, 50).r, sign.at(70, 50).r);
    EXPECT_EQ(sign.at(180, 50), Pixel(0));
}

TEST(Wind, GustsComeAndGoSmoothly) {
    constexpr float step_s = 1.0F / 60;
    int gusts = 0;
    for (int frame = -60; frame < 300 * 60; ++frame) {
        const float before = gust_at(static_cast<float>(frame) * step_s);
        const float after = gust_at(static_cast<float>(frame + 1) * step_s);
        ASSERT_TRUE(after >= 0 && after <= 1);
        ASSERT_LT(std::abs(after - before), 0.03F);
        if (before == 0 && after > 0) ++gusts;
    }
    EXPECT_NEAR(gusts, 300.0 / 9, 1);
}

TEST(Trial, ChoosesTheFinestPresetThatKeepsUp) {
    const auto chosen = [](float medium_s, float high_s) {
        return choose_quality([&](Quality quality) { return quality == Quality::high ? high_s : medium_s; });
    };
    EXPECT_EQ(chosen(0.001F, 0.004F), Quality::high);
    EXPECT_EQ(chosen(0.008F, 0.03F), Quality::medium);
    EXPECT_EQ(chosen(0.03F, 0.2F), Quality::low);
}

}  // namespace
}  // namespace recess::gfx
