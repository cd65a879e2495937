#include "games/trail/view/world/world.hpp"

#include <algorithm>
#include <utility>

#include "games/trail/view/draw/air.hpp"
#include "games/trail/view/models/models.hpp"
#include "games/trail/view/world/roads.hpp"
#include "ui/ease.hpp"

namespace recess::trail {
namespace {

constexpr int rows_promised = 4;
/// More, so that whatever will be in the way has time to shrink out of it.
constexpr int rows_watched = 9;
constexpr float vanishing_s = 0.14F;
constexpr float returning_s = 0.35F;

/// The number of the last platform whose middle is not after the row.
int leg_of(const Level& level, int index) {
    const int platform = level.rows[index].platform;
    return index < level.platforms[platform] ? platform - 1 : platform;
}

bool row_is_in_the_way(const Level& level, int index, int racers_row, const Sightlines& lines) {
    const Row& row = level.rows[index];
    const int ahead = index - racers_row;
    const bool past_shaft = level.rows[racers_row].ground == Ground::shaft && row.ground != Ground::shaft;
    const bool on_the_way =
        ahead >= 0 && ahead <= 2 * rows_watched && leg_of(level, index) <= leg_of(level, lines.last_row());
    if ((on_the_way && !past_shaft) || !lines.near(row.centre, 5)) return false;
    // Another stretch of the level goes if it so much as touches this one; this one only if it hides it.
    const bool stranger = std::abs(ahead) > 2 * rows_watched;
    if (row.ground == Ground::shaft)
        return (stranger || ahead < 0) && lines.cross({row.centre, 2.4F, -2, 2.4F});
    const float radius = stranger ? 1.6F : ahead > 0 && !past_shaft ? 1.15F : 0.8F;
    bool crosses = false;
    for_each_cell(level, index, [&](const Cell& cell) {
        crosses = crosses || lines.cross({place(level, cell), radius, -1.5F, stranger ? 1.2F : 0.02F});
    });
    return crosses;
}

bool fixture_is_in_the_way(const Level& level, const Fixture& fixture, int racers_row,
                           const Sightlines& lines) {
    Bulk bulk = fixture.bulk;
    if (fixture.platform >= 0) {
        const int ahead = level.platforms[fixture.platform] - racers_row;
        const bool in_use = ahead >= -platform_reach && ahead <= rows_watched + 2 * platform_reach;
        const bool floating = level.rows[racers_row].ground == Ground::shaft;
        const Piece piece = std::get<Piece>(fixture.shape);
        if (in_use && piece != Piece::flagpole && !(floating && piece == Piece::root)) return false;

        if (std::abs(ahead) > 3 * rows_watched) bulk.high += 1;
    }
    if (bulk.high > 1) bulk.radius += 0.3F;
    return lines.cross(bulk);
}

/// Past this distance a fixture is left out, or would be only a few pixels.
float range_of(const Fixture& fixture) {
    if (fixture.platform >= 0 && fixture.bulk.radius > 2) return 1000;
    return std::min(45 * std::max(fixture.bulk.high - fixture.bulk.low, fixture.bulk.radius), 105.0F);
}

glm::mat3 rolled(const glm::mat3& axes, float angle) {
    return {axes[0] * cosine(angle) + axes[1] * sine(angle), axes[1] * cosine(angle) - axes[0] * sine(angle),
            axes[2]};
}

/// The star over the finish grows with distance, to be seen from all along the way.
void sketch_goal(const Vec3& above_arch, const Vec3& eye, float scale, float time_s, Draft& draft) {
    const Vec3 to_eye = eye - above_arch;
    const float size = scale * std::max(0.85F, length(to_eye) / 34);
    const Vec3 centre = above_arch + up * (size - 0.85F + 0.1F * sine(2 * time_s));
    draft.add(Piece::star,
              {turned(yaw_of(to_eye) + 0.6F * sine(1.6F * time_s), size), centre, gfx::rgba(0xFFD23C)});
    const Vec3 sight = direction_of(-to_eye);
    const Vec3 across = right_of(direction_of(flat(sight))) * (2.4F * size);
    gfx::add_sprite(draft.glows, centre + sight * size, across, cross(across, sight),
                    gfx::rgba(0xFFF6C0, 0.9F), 1.3F);
}

}  // namespace

World::World(const Setup& setup)
    : fixtures_(furnish(setup.level, setup.seed)),
      fixtures_shown_(fixtures_.size(), 1),
      rows_(setup.level.rows.size(), 1) {}

void World::clear_the_view(const Moment& moment, const Vec3& eye) {
    const Level& level = moment.level();
    const int racers_row = moment.racer().cell.row;
    const Vec3 moved = eye - std::exchange(last_eye_, eye);
    const Vec3 lead =
        moment.cut ? Vec3(0) : limit_length(moved * (vanishing_s / std::max(moment.real_delta_s, tick_s)), 4);
    const Sightlines now(level, racers_row, rows_promised, eye);
    const Sightlines soon(level, racers_row, rows_watched, eye + lead);
    const auto settle = [&](float& presence, const auto& in_the_way) {
        const bool leaving = in_the_way(soon);
        const float most = moment.cut ? 1 : moment.real_delta_s / (leaving ? vanishing_s : returning_s);
        presence = in_the_way(now) ? 0 : approach(presence, leaving ? 0 : 1, most);
    };
    for (int row = 0; row <= level.last_row(); ++row)
        settle(rows_[row],
               [&](const Sightlines& lines) { return row_is_in_the_way(level, row, racers_row, lines); });
    for (std::size_t index = 0; index < fixtures_.size(); ++index) {
        const Fixture& fixture = fixtures_[index];
        settle(fixtures_shown_[index], [&](const Sightlines& lines) {
            return fixture_is_in_the_way(level, fixture, racers_row, lines);
        });
        if (fixture.support >= 0)
            fixtures_shown_[index] = std::min(fixtures_shown_[index], fixtures_shown_[fixture.support]);
    }
    if (std::exchange(platform_, moment.racer().platform) < moment.racer().platform) flag_hoist_ = 0;
    flag_hoist_ = moment.cut ? 1 : approach(flag_hoist_, 1, std::abs(moment.delta_s) / 0.5F);
}

void World::restore() {
    std::ranges::fill(rows_, 1.0F);
    std::ranges::fill(fixtures_shown_, 1.0F);
}

void World::sketch(const Moment& moment, const gfx::Viewpoint& view, Draft& draft) const {
    sketch_roads(moment, rows_, view, draft);
    // From afar, as in the editor, the air is clearer and scenery is kept for farther.
    const auto& rows = moment.level().rows;
    const auto away = [&](const Row& row) { return length(row.centre - view.eye); };
    draft.clear_m = std::max(13.0F, 1.3F * away(*std::ranges::min_element(rows, {}, away)));
    const float reach = std::clamp(draft.clear_m / 28, 1.0F, 8.0F);
    for (std::size_t index = 0; index < fixtures_.size(); ++index) {
        const Fixture& fixture = fixtures_[index];
        const Bulk& bulk = fixture.bulk;
        const float distance = length(bulk.origin - view.eye);
        const float range = range_of(fixture) * reach;
        const float presence =
            smooth_ramp(0, 1, fixtures_shown_[index]) * ramp(range, 0.88F * range, distance);
        if (presence > 0 && may_see(view, bulk.origin, std::max({bulk.radius, bulk.high, -bulk.low})))
            sketch_fixture(moment, fixture, presence, view.eye, draft);
    }
}

void World::sketch_fixture(const Moment& moment, const Fixture& fixture, float presence, const Vec3& eye,
                           Draft& draft) const {
    const Vec3& origin = fixture.bulk.origin;
    const float distance = length(origin - eye);
    const float scale = fixture.scale * presence;
    const auto cast_shadow = [&](float radius) {
        if (distance < 45) draft.add_shadow(origin, gfx::x_axis * radius, gfx::z_axis * radius, 0.34F);
    };
    if (const auto* cutout = std::get_if<Cutout>(&fixture.shape)) {
        const bool cloud = *cutout >= Cutout::cloud;
        draft.standees.push_back({*cutout, origin, Vec2(cloud ? fixture.scale : scale),
                                  veil_at(distance, draft.clear_m) * (cloud ? 0.4F : 1), cloud ? presence : 1,
                                  cloud ? 1 : 0.5F});
        if (!cloud) cast_shadow(scale * (*cutout < Cutout::bush ? 0.27F : 0.9F));
        return;
    }

    Piece piece = std::get<Piece>(fixture.shape);
    Placement placed{turned(fixture.yaw, scale), origin, {fixture.tint, 1}};
    const float phase = moment.time_s + origin.x;
    switch (piece) {
        case Piece::island:
            if (distance > 14 * scale) piece = Piece::crag;
            break;
        case Piece::balloon: placed.origin.y += 0.5F * sine(0.5F * phase); break;
        case Piece::windmill:
            draft.add(Piece::sails, {rolled(placed.axes, 0.7F * phase), origin + placed.axes * windmill_hub});
            [[fallthrough]];
        case Piece::lighthouse:
        case Piece::tent: cast_shadow(1.9F * scale); break;
        case Piece::cottage: cast_shadow(2.4F * scale); break;
        case Piece::flagpole: {
            const int ahead = fixture.platform - moment.racer().platform;
            const float hoist = ahead > 0 ? 0 : ahead < 0 ? 1 : ui::ease_pop(flag_hoist_);
            draft.add(Piece::pennant, {placed.axes, origin + up * (scale * mix(1.2F, 2.2F, hoist)),
                                       gfx::rgba(ahead > 0 ? 0xFFF8EC : racer_colors[moment.subject])});
            break;
        }
        case Piece::arch: sketch_goal(origin + up * (4.75F * scale), eye, scale, moment.time_s, draft); break;
        default: break;
    }
    draft.add(piece, placed);
}

}  // namespace recess::trail
