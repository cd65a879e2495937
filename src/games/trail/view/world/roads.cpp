#include "games/trail/view/world/roads.hpp"

#include <algorithm>

#include "games/trail/rules/dangers.hpp"
#include "games/trail/view/models/models.hpp"
#include "games/trail/view/world/world.hpp"
#include "gfx/color.hpp"
#include "gfx/image/noise.hpp"

namespace recess::trail {
namespace {

constexpr float bevels_within_m = 15;
constexpr float cells_within_m = 60;

/// Of a platform, only the rows where a road meets it are blocks.
bool is_threshold(const Level& level, int index) {
    return std::abs(index - level.platforms[level.rows[index].platform]) == platform_reach;
}

/// From row to row in one lane, which on a bend is more than a metre or less.
float pitch_in_lane(const Level& level, const Cell& cell) {
    const auto lane_at = [&](int index) {
        const Row& row = level.rows[std::clamp(index, 0, level.last_row())];
        return row.centre + right_of(heading(row.yaw)) * static_cast<float>(cell.lane);
    };
    const float behind = flat_distance(lane_at(cell.row - 1), lane_at(cell.row));
    const float ahead = flat_distance(lane_at(cell.row), lane_at(cell.row + 1));
    // It must stop short of the middle of either neighbour.
    return std::clamp(std::min((behind + ahead) / 2, 1.5F * std::min(behind, ahead)), 0.1F, 1.8F);
}

glm::vec4 paving_of(const Level& level, const Cell& cell) {
    const bool even = (cell.row + cell.lane) % 2 == 0;
    if (level.rows[cell.row].ground == Ground::road) {
        const Vec3 wear = mix(gfx::rgb(0xF8EFEC), Vec3(1), gfx::speckle({cell.row, cell.lane}));
        return {gfx::rgb(even ? 0xFFFDF2 : 0xEADBB8) * wear, 1};
    }
    if (cell.row + platform_reach == level.last_row()) return gfx::rgba(even ? 0xFFD45C : 0xFFF0B4);
    return gfx::rgba(even ? 0x7CD8CC : 0xB4ECDC);
}

/// Whether its neighbours hide the earth under a row, but for that at its ends.
bool is_sheltered(const Level& level, int index, const Vec3& eye) {
    const Row& row = level.rows[index];
    const int nearer = dot(eye - row.centre, heading(row.yaw)) > 0 ? index + 1 : index - 1;
    if (row.ground != Ground::road || nearer < 0 || nearer > level.last_row()) return false;
    return eye.y > row.centre.y && row.centre.y - level.rows[nearer].centre.y < 0.6F * slab_depth;
}

void sketch_blocks(const Level& level, int index, float presence, const Vec3& eye, Draft& draft) {
    const Row& row = level.rows[index];
    const float distance = length(row.centre - eye);
    // The editor looks on from afar, and is for seeing the holes.
    if (distance > std::max(cells_within_m, 2 * draft.clear_m)) {
        const Vec3 size{2 * row.half_width + 1, 1, 1.25F};
        return draft.add(Piece::far_block,
                         {turned(row.yaw, size * presence), row.centre, gfx::rgba(0xFFF4D8)});
    }
    const Piece inner = distance > bevels_within_m        ? Piece::far_block
                        : is_sheltered(level, index, eye) ? Piece::slab
                                                          : Piece::block;
    for_each_cell(level, index, [&](const Cell& cell) {
        const Vec3 size = Vec3(1, 1, pitch_in_lane(level, cell)) * presence;
        const Vec3 top = place(level, cell);
        if (level.is_hole(cell)) return draft.add(Piece::hole_rim, {turned(row.yaw, size), top});
        const float luck = gfx::speckle({cell.lane, cell.row});
        const bool edge = std::abs(cell.lane) == row.half_width;
        if (!edge && luck < 0.16F && inner != Piece::far_block) {
            const Axes axes = axes_of(row);
            draft.add(Piece::tuft, {turned(40 * luck, presence),
                                    top + (axes.right + axes.ahead * size.z - up * 0.16F) * 0.5F});
        }
        draft.add(edge && distance < 2 * bevels_within_m ? Piece::mossy_block : inner,
                  {turned(row.yaw + (cell.lane > 0 ? pi : 0), size * Vec3(1, mix(1.3F, 0.9F, luck), 1)), top,
                   paving_of(level, cell)});
    });
}

/// Hoops fall on the rows that may have holes.
bool has_hoop(const Level& level, int index) {
    int first = index;
    while (first > 0 && level.rows[first - 1].ground == Ground::shaft) --first;
    return (index - first) % rows_per_gate == 0;
}

void sketch_shaft(const Moment& moment, int index, float presence, float distance, Draft& draft) {
    const Level& level = moment.level();
    const Row& row = level.rows[index];
    const glm::mat3 axes = facing(axes_of(row)) * presence;
    if (has_hoop(level, index)) {
        // A pulse runs the way that the shaft carries.
        const float pulse = square(0.5F + 0.5F * sine(0.7F * static_cast<float>(index) - 5 * moment.time_s));
        draft.add(Piece::hoop,
                  {axes,
                   row.centre + waist,
                   {mix(gfx::rgb(0xFFC23C), gfx::rgb(0xFFF6D0), pulse), opacity_in_shaft(moment, index)}});
    }
    if (distance > cells_within_m)
        return draft.add(Piece::puff, {glm::mat3(0.7F), row.centre, gfx::rgba(0xFFD45C)});
    const float angle = 4 * moment.time_s;
    const glm::mat3 whirling =
        axes * glm::mat3{{cosine(angle), sine(angle), 0}, {-sine(angle), cosine(angle), 0}, {0, 0, 1}};
    for_each_cell(level, index, [&](const Cell& cell) {
        if (level.is_hole(cell))
            draft.add(
                Piece::storm,
                {whirling * 0.85F, place(level, cell) + waist, {1, 1, 1, opacity_in_shaft(moment, index)}});
    });
}

/// Depth is hard to judge with no floor, so beads lead to a ring where the racer will pass the next hoop.
void sketch_course(const Moment& moment, Draft& draft) {
    const Level& level = moment.level();
    const Racer& racer = moment.racer();
    if (racer.act != Act::running || level.rows[racer.cell.row].ground != Ground::shaft) return;
    Cell gate = onward(level, racer.cell);
    while (level.rows[gate.row].ground == Ground::shaft && !has_hoop(level, gate.row) &&
           gate.row < level.last_row())
        gate = onward(level, gate);
    if (level.rows[gate.row].ground != Ground::shaft) return;
    const bool doomed = level.is_hole(gate);
    const glm::vec4 color = gfx::rgba(doomed ? 0xFF3C48 : 0xFFFFFF);
    const Axes axes = axes_of(level.rows[gate.row]);
    const Vec3 target = place(level, gate) + waist - axes.ahead * 0.2F;
    draft.add(Piece::ring,
              {facing(axes) * (doomed ? 0.64F + 0.06F * sine(22 * moment.time_s) : 0.56F), target, color});
    constexpr float spacing = 0.4F;
    const Vec3 back = racer.position + waist - target;
    for (int bead = 0; static_cast<float>(bead + 1) * spacing < length(back); ++bead)
        draft.add(Piece::puff, {glm::mat3(0.05F),
                                target + direction_of(back) * (spacing * static_cast<float>(bead)), color});
}

}  // namespace

float opacity_in_shaft(const Moment& moment, int row) {
    const Level& level = moment.level();
    const Racer& racer = moment.racer();
    if (!is_floating(level, racer) || level.rows[row].platform != level.rows[racer.cell.row].platform)
        return 1;
    const float ahead = static_cast<float>(row) - rows_covered(moment.setup, racer);
    return ramp(-1, -0.4F, ahead) * mix(0.3F, 1.0F, ramp(7.5F, 4.5F, ahead));
}

void sketch_roads(const Moment& moment, std::span<const float> presence, const gfx::Viewpoint& view,
                  Draft& draft) {
    const Level& level = moment.level();
    for (int index = 0; index <= level.last_row(); ++index) {
        const Row& row = level.rows[index];
        if (presence[index] == 0 || !may_see(view, row.centre, 2.9F)) continue;
        const float size = smooth_ramp(0, 1, presence[index]);
        const float distance = length(row.centre - view.eye);
        if (row.ground == Ground::shaft) {
            sketch_shaft(moment, index, size, distance, draft);
        } else if (row.ground == Ground::road || is_threshold(level, index)) {
            sketch_blocks(level, index, size, view.eye, draft);
        }
    }
    sketch_course(moment, draft);
}

}  // namespace recess::trail
