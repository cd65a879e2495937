#include "gfx/people/model/body.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "gfx/people/skin/palette.hpp"
#include "gfx/people/stock.hpp"
#include "tests/gfx/people/poses.hpp"

namespace recess::gfx::people {
namespace {

/// The stock characters, and then onlookers.
class EveryBody : public testing::TestWithParam<int> {
protected:
    const Outfit outfit = GetParam() < stock_look_count ? stock_outfit(GetParam(), 0) : onlooker(GetParam());
    const BodyMesh body = build_body(Shape(outfit), {.finest = distant, .hull_triangles = 300});
};

TEST_P(EveryBody, IsSoundlySkinnedAndStandsOnTheGround) {
    const skeleton::Proportions proportions = outfit.look.build.proportions();
    const Palette palette = make_palette(modelling_rig(proportions), in_bind_pose(make_rig(proportions)));
    float lowest = 1;
    float highest = 0;
    for (const Vertex& vertex : body.vertices) {
        const auto& [joints, weights] = vertex.influences;
        ASSERT_EQ(std::accumulate(weights.begin(), weights.end(), 0), 255);
        ASSERT_LT(std::ranges::max(joints), joint::count);
        ASSERT_NEAR(length(Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2])), 127, 1.5F);
        const float height = palette.move(vertex.influences, vertex.position).y;
        lowest = std::min(lowest, height);
        highest = std::max(highest, height);
    }
    EXPECT_NEAR(lowest, 0, 0.02F);
    EXPECT_GT(highest, 1.82F + proportions.leg_extra);
    EXPECT_LT(highest, 2.05F + proportions.leg_extra);

    EXPECT_LT(std::ranges::max(body.indices), body.vertices.size());
    EXPECT_LT(body.indices.size() / 3, 1200U) << "the low preset's budget for a distant figure";
    EXPECT_NEAR(static_cast<double>(body.hull.indices.size()) / 3, 300, 10);
}

INSTANTIATE_TEST_SUITE_P(People, EveryBody, testing::Range(0, stock_look_count + 4));

TEST(Stock, LooksWrapRoundAndAllDiffer) {
    for (int look = 0; look < stock_look_count; ++look) {
        EXPECT_EQ(stock_look(look - stock_look_count).number, stock_look(look).number);
        for (int other = 0; other < look; ++other) {
            EXPECT_NE(stock_look(look).hair_style, stock_look(other).hair_style);
            EXPECT_NE(stock_look(look).number, stock_look(other).number);
        }
    }
}

}  // namespace
}  // namespace recess::gfx::people
