#include "games/orbit/view/models/ships.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <map>

#include "core/folders.hpp"
#include "gfx/frustum.hpp"
#include "tests/support/scratch.hpp"

namespace recess::orbit {
namespace {

using recess::test::Scratch;
using testing::HasSubstr;

/// A kite 200 long and 100 wide, far from the origin.
constexpr const char* kite_obj =
    "mtllib kite.mtl\nv 500 0 100\nv 550 0 -100\nv 450 0 -100\nv 500 20 -100\n"
    "usemtl team\nf 1 2 4\nf 1 4 3\nusemtl belly\nf 1 3 2\n";
constexpr const char* kite_mtl = "newmtl team\nKd 1 1 1\nnewmtl belly\nKd 0.2 0.2 0.2\n";

gfx::Bounds bounds_of(const ShipModel& ship) {
    gfx::Bounds bounds;
    for (const gfx::Model& part : ship.parts) {
        for (const gfx::ModelVertex& vertex : part.vertices) bounds.include(vertex.position);
    }
    return bounds;
}

TEST(Ships, EachHullIsOneClosedSymmetricSkinWithALivery) {
    for (int design = 0; design < design_count; ++design) {
        const ShipModel ship = model_ship(static_cast<Design>(design), gfx::Detail::coarse);
        const gfx::Model& hull = ship.parts[0];
        std::map<std::pair<std::uint32_t, std::uint32_t>, int> sides;
        for (std::size_t corner = 0; corner < hull.indices.size(); ++corner)
            ++sides[std::minmax(hull.indices[corner], hull.indices[corner / 3 * 3 + (corner + 1) % 3])];
        EXPECT_THAT(sides, testing::Each(testing::Pair(testing::_, 2))) << design;
        EXPECT_EQ(hull.vertices.size() + hull.indices.size() / 3 - sides.size(), 2U) << "Euler's formula";
        EXPECT_NEAR(bounds_of(ship).center().x, 0, 0.05F);
        EXPECT_NEAR(2 * bounds_of(ship).half().x, ship_size_m, 1.5F);
        EXPECT_EQ(hull.uvs.size(), hull.vertices.size());
        const auto clear = std::ranges::count(hull.texture.cells, gfx::Pixel(0));
        EXPECT_GT(clear, 0);
        EXPECT_LT(clear, std::ssize(hull.texture.cells));
    }
}

TEST(ModdedShips, AreCentredAndScaledAndTheirWhiteTakesTheTeamsColour) {
    const Scratch folder;
    folder.write("kite.mtl", kite_mtl);
    const ShipModel ship = load_ship(folder.write("kite.obj", kite_obj));
    EXPECT_LT(length(bounds_of(ship).center()), 1e-4F);
    EXPECT_LT(length(bounds_of(ship).half() - Vec3(0.5F, 0.1F, 1) * ship_size_m / 2.0F), 1e-4F);
    ASSERT_EQ(ship.parts.size(), 2U);
    for (const gfx::Model& part : ship.parts) {
        const bool white = part.indices.size() == 6;
        EXPECT_EQ(part.texture.cells, std::vector(white ? 1 : 0, gfx::Pixel(0)));
    }
    EXPECT_FLOAT_EQ(ship.nozzles.at(0).position.z, -ship_size_m / 2);
}

TEST(ModdedShips, ABadFileIsNamed) {
    const Scratch folder;
    for (const char* text :
         {"", "not a model", "v 0 0 0\nf 1 2 3\n", "v 1 1 1\nv 1 1 1\nv 1 1 1\nf 1 2 3\n"}) {
        EXPECT_THAT(recess::test::error_of([&] { load_ship(folder.write("dart.obj", text)); }),
                    HasSubstr("dart.obj"))
            << text;
    }
}

TEST(ModdedShips, ReplaceOnlyTheirOwnDesignAndGiveWayIfBroken) {
    const Scratch home;
    setenv("RECESS_HOME", home.path().c_str(), 1);
    const std::filesystem::path ships = user_data_folder() / "ships";
    std::filesystem::create_directories(ships);
    std::ofstream(ships / "beetle.obj") << kite_obj;
    std::ofstream(ships / "kite.mtl") << kite_mtl;
    std::ofstream(ships / "manta.obj") << "f 1 2 3\n";
    const auto corners = [](const ShipModel& ship) { return ship.parts[0].indices.size(); };

    EXPECT_LE(corners(ship_for(Design::beetle, gfx::Detail::coarse)), 6U);
    EXPECT_GT(corners(ship_for(Design::dart, gfx::Detail::coarse)), 500U);
    testing::internal::CaptureStderr();
    EXPECT_GT(corners(ship_for(Design::manta, gfx::Detail::fine)), 500U);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("manta.obj"));
    unsetenv("RECESS_HOME");
}

}  // namespace
}  // namespace recess::orbit
