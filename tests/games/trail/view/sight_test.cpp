// The camera never hides the next cells. The view reasons about cylinders; this casts rays at the triangles
// that it would draw.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <glm/matrix.hpp>

#include "games/trail/view/cameras.hpp"
#include "games/trail/view/models/models.hpp"
#include "games/trail/view/world/roads.hpp"
#include "games/trail/view/world/world.hpp"
#include "tests/games/trail/paths.hpp"
#include "tests/games/trail/view/outing.hpp"

namespace recess::trail {
namespace {

constexpr int rows_that_must_show = 4;

struct Shape {
    gfx::Model model;
    float radius = 0;
};

const Shape& shape_of(std::size_t piece) {
    static const std::vector<Shape> shapes = [] {
        std::vector<Shape> all;
        for (std::size_t index = 0; index < piece_count; ++index) {
            Shape& shape = all.emplace_back(Shape{model_of(static_cast<Piece>(index))});
            for (const gfx::ModelVertex& vertex : shape.model.vertices)
                shape.radius = std::max(shape.radius, length(vertex.position));
        }
        return all;
    }();
    return shapes[piece];
}

struct Segment {
    Vec3 from;
    Vec3 to;

    float distance_to(const Vec3& point) const {
        const Vec3 way = to - from;
        return length(from + way * ramp(0, dot(way, way), dot(point - from, way)) - point);
    }

    /// By Möller and Trumbore's method.
    bool pierces(const Vec3& a, const Vec3& b, const Vec3& c) const {
        const Vec3 p = cross(to - from, c - a);
        const float volume = dot(b - a, p);
        const float u = dot(from - a, p) / volume;
        if (!(u >= 0 && u <= 1)) return false;
        const Vec3 q = cross(from - a, b - a);
        const float v = dot(to - from, q) / volume;
        const float t = dot(c - a, q) / volume;
        return v >= 0 && u + v <= 1 && t >= 0 && t <= 1;
    }

    bool pierces(const gfx::Model& model, const Placement& placement) const {
        const glm::mat3 to_model = glm::inverse(placement.axes);
        const Segment local{to_model * (from - placement.origin), to_model * (to - placement.origin)};
        const auto corner = [&](std::size_t index) { return model.vertices[model.indices[index]].position; };
        for (std::size_t index = 0; index < model.indices.size(); index += 3) {
            if (local.pierces(corner(index), corner(index + 1), corner(index + 2))) return true;
        }
        return false;
    }
};

/// What is drawn near enough to a line of sight to matter.
class Obstacles {
public:
    Obstacles(const Draft& draft, const Segment& sight) : standees_(draft.standees) {
        constexpr float spread_m = 2 * rows_that_must_show;
        for (std::size_t piece = 0; piece < piece_count; ++piece) {
            // These mark the cells of a shaft, and are thin.
            if (std::ranges::count(std::array{Piece::hoop, Piece::ring, Piece::puff},
                                   static_cast<Piece>(piece)) > 0)
                continue;
            for (const Placement& placed : draft.solid[piece]) {
                const float radius =
                    shape_of(piece).radius *
                    std::max({length(placed.axes[0]), length(placed.axes[1]), length(placed.axes[2])});
                if (sight.distance_to(placed.origin) < radius + spread_m)
                    near_.push_back({piece, &placed, radius});
            }
        }
    }

    /// Empty if nothing is.
    std::string in_the_way(const Segment& sight) const {
        for (const auto& [piece, placed, radius] : near_) {
            if (sight.distance_to(placed->origin) < radius && sight.pierces(shape_of(piece).model, *placed))
                return fmt::format("piece {}", piece);
        }
        for (const Standee& standee : standees_) {
            const bool tree = standee.cutout < Cutout::bush;
            const Vec3 crown = standee.foot + up * (standee.size.y * (tree ? 0.62F : 0.4F));
            if (standee.opacity > 0.5F && sight.distance_to(crown) < standee.size.y * (tree ? 0.4F : 0.6F))
                return "a cutout";
        }
        return {};
    }

private:
    struct Near {
        std::size_t piece;
        const Placement* placed;
        float radius;
    };

    std::vector<Near> near_;
    std::span<const Standee> standees_;
};

struct Survey {
    int cells = 0;
    int in_shafts = 0;
    std::vector<std::string> hidden;
};

/// Platforms are safe, and a shaft is another way of looking: from a road, its cells are not yet next.
void look_ahead(const Moment& moment, const World& world, const gfx::Camera& camera, Survey& survey) {
    const Level& level = moment.level();
    const int here = moment.racer().cell.row;
    Draft draft;
    world.sketch(moment, gfx::Viewpoint(camera), draft);
    const Obstacles obstacles(draft, {camera.position, level.rows[here].centre});
    const bool floating = level.rows[here].ground == Ground::shaft;
    for (int row = here + 1; row <= std::min(here + rows_that_must_show, level.last_row()); ++row) {
        if (level.rows[row].ground != (floating ? Ground::shaft : Ground::road)) continue;
        for_each_cell(level, row, [&](const Cell& cell) {
            const Vec3 point = place(level, cell) + (floating ? waist : up * 0.05F);
            const Vec2 seen = camera.project(point).value_or(Vec2(-1)) / Vec2(camera.pixels);
            const bool framed = std::max(std::abs(seen.x - 0.5F), std::abs(seen.y - 0.5F)) < 0.5F;
            const std::string cause = framed ? obstacles.in_the_way({camera.position, point}) : "the frame";
            ++survey.cells;
            survey.in_shafts += floating ? 1 : 0;
            if (!cause.empty())
                survey.hidden.push_back(fmt::format("seed {}: from row {}, {} hides row {} lane {} tier {}",
                                                    moment.setup.seed, here, cause, row, cell.lane,
                                                    cell.tier));
        });
    }
}

/// At full speed, with no dangers to slow the racer and so give the camera time.
void survey_run(const Course& course, const view::Preferences& preferences, bool clearing, Survey& survey) {
    test::Outing outing(course);
    outing.preferences = preferences;
    Cameras cameras;
    World world(outing.setup);
    int last_row = -1;
    while (outing.racer().act == Act::running && outing.state.phase == Phase::race) {
        Input input;
        input.button(Move::forward) =
            !is_floating(outing.setup.level, outing.racer()) && outing.state.tick % 8 < 4;
        for (int tick = 0; tick < test::frame_ticks; ++tick) outing.tick(input);
        const Moment moment = outing.moment();
        const gfx::Camera camera = cameras.place({view::CameraMode::first_person, 0}, moment, {1280, 720});
        if (clearing) world.clear_the_view(moment, camera.position);
        if (std::exchange(last_row, outing.racer().from.row) != outing.racer().from.row)
            look_ahead(moment, world, camera, survey);
    }
    EXPECT_EQ(outing.racer().act, Act::finished);
}

Course harmless(const track::Path& path, std::uint32_t seed, float jitter = 0) {
    return {path, {.seed = seed, .jitter = jitter, .enemy_rate = 0, .hole_rate = 0}};
}

const track::Path crossing_path =
    test::path_through({{0, 0, 0}, {0, 0, 9}, {5, 1, 9}, {5, 1, 4}, {-4, 1, 4}});

void expect_nothing_hidden(const Survey& survey) {
    EXPECT_GT(survey.cells, 1000);
    EXPECT_TRUE(survey.hidden.empty())
        << survey.hidden.size() << " of " << survey.cells << ": " << testing::PrintToString(survey.hidden);
}

TEST(Sight, HairpinsCrossingsStairsAndShaftsHideNothing) {
    Survey survey;
    for (const track::Path& path :
         {test::path_through({{0, 0, 0}, {0, 0, 7}, {0.5F, 0, 0}}), crossing_path,
          test::path_through({{0, 0, 0}, {0, 5, 7}, {1, 0, 14}, {6, -3.4F, 14}}),
          test::path_through({{0, 0, 0}, {0, 5, 0}, {0, 0, 4}, {1, 5, 7}, {1, 0, 7}})}) {
        survey_run(harmless(path, 1), {}, true, survey);
    }
    EXPECT_GT(survey.in_shafts, 500);
    expect_nothing_hidden(survey);
}

TEST(Sight, TangledWalksHideNothingThroughAnyLens) {
    const std::array<view::Preferences, 3> lenses{{{}, {.field_of_view = 70}, {.third_person = true}}};
    Survey survey;
    for (std::uint32_t seed = 1; seed <= 9; ++seed) {
        survey_run(harmless(test::awkward_path(seed, 8), seed, 5), lenses[seed % lenses.size()], true,
                   survey);
    }
    expect_nothing_hidden(survey);
}

TEST(Sight, AClimbIsSeenFromBehindAndNotFromAbove) {
    for (const float rise : {2.0F, 3.5F, 5.0F, 6.5F, 7.0F}) {
        test::Outing outing(harmless(test::path_through({{0, 0, 0}, {0, rise, 8}}), 1));
        Cameras cameras;
        float steepest = 0;
        while (outing.racer().act == Act::running) {
            Input input;
            input.button(Move::forward) = outing.state.tick % 8 < 4;
            for (int tick = 0; tick < test::frame_ticks; ++tick) outing.tick(input);
            const gfx::Camera camera =
                cameras.place({view::CameraMode::first_person, 0}, outing.moment(), {1280, 720});
            steepest = std::max(steepest, -camera.pitch);
        }
        EXPECT_LT(steepest, radians(50)) << rise;
    }
}

TEST(Sight, ARoadOverheadWouldHideCellsIfItStayed) {
    Survey survey;
    survey_run(harmless(crossing_path, 1), {}, false, survey);
    EXPECT_FALSE(survey.hidden.empty());
}

}  // namespace
}  // namespace recess::trail
