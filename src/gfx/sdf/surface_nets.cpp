// Surface nets: every cell that the surface crosses gets one point, and every grid edge that it crosses gets
// a quad through the points of the four cells round that edge.

#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "gfx/sdf/surface.hpp"

namespace recess::gfx::sdf {
namespace {

using Node = glm::ivec3;  ///< A corner of the grid, or the cell of which it is the lowest corner.

constexpr int largest_block = 8;
constexpr std::uint32_t no_point = std::numeric_limits<std::uint32_t>::max();

constexpr Node cube_corner(int index) {
    return {index & 1, index >> 1 & 1, index >> 2};
}

constexpr Node unit_step(int axis) {
    return cube_corner(1 << axis % 3);
}

class Net {
public:
    Net(const Field& field, const Bounds& bounds, float cell)
        : field_(field),
          origin_(bounds.low),
          cell_(cell),
          cells_((Node((bounds.high - bounds.low) / cell) / largest_block + 1) * largest_block),
          distances_(slot(cells_) + 1, std::numeric_limits<float>::quiet_NaN()),
          point_of_(distances_.size(), no_point) {}

    Surface weave() && {
        for (int z = 0; z < cells_.z; z += largest_block) {
            for (int y = 0; y < cells_.y; y += largest_block) {
                for (int x = 0; x < cells_.x; x += largest_block) search({x, y, z}, largest_block);
            }
        }
        for (const Node& cell : crossed_) {
            if (cell.x == 0 || cell.y == 0 || cell.z == 0) continue;
            for (int axis = 0; axis < 3; ++axis) join_round_edge(cell, axis);
        }
        return std::move(surface_);
    }

private:
    std::size_t slot(const Node& node) const {
        return (static_cast<std::size_t>(node.z) * (cells_.y + 1) + node.y) * (cells_.x + 1) + node.x;
    }

    float distance(const Node& node) {
        float& known = distances_[slot(node)];
        if (std::isnan(known)) known = field_(origin_ + Vec3(node) * cell_);
        return known;
    }

    void search(const Node& block, int size) {
        if (size == 1) return place_point(block);
        constexpr float half_diagonal = 0.866F;
        constexpr float overstatement = 1.5F;
        const float reach = static_cast<float>(size) * cell_ * half_diagonal * overstatement;
        if (std::abs(distance(block + size / 2)) > reach) return;
        for (int i = 0; i < 8; ++i) search(block + cube_corner(i) * (size / 2), size / 2);
    }

    /// At the mean of the places where the surface crosses the cell's edges.
    void place_point(const Node& cell) {
        std::array<float, 8> corners{};
        int inside = 0;
        for (int i = 0; i < 8; ++i) {
            corners[i] = distance(cell + cube_corner(i));
            inside += corners[i] < 0 ? 1 : 0;
        }
        if (inside == 0 || inside == 8) return;
        Vec3 sum{};
        float crossings = 0;
        for (int from = 0; from < 8; ++from) {
            for (int axis = 0; axis < 3; ++axis) {
                const int to = from | 1 << axis;
                if ((corners[from] < 0) == (corners[to] < 0)) continue;
                sum += Vec3(cube_corner(from)) +
                       Vec3(unit_step(axis)) * (corners[from] / (corners[from] - corners[to]));
                ++crossings;
            }
        }
        point_of_[slot(cell)] = static_cast<std::uint32_t>(surface_.points.size());
        surface_.points.push_back(origin_ + (Vec3(cell) + sum / crossings) * cell_);
        crossed_.push_back(cell);
    }

    void join_round_edge(const Node& cell, int axis) {
        const bool starts_inside = distance(cell) < 0;
        if (starts_inside == (distance(cell + unit_step(axis)) < 0)) return;
        const Node u = unit_step(axis + 1);
        const Node v = unit_step(axis + 2);
        std::array quad{point_of_[slot(cell)], point_of_[slot(cell - u)], point_of_[slot(cell - u - v)],
                        point_of_[slot(cell - v)]};
        if (std::ranges::find(quad, no_point) != quad.end()) return;
        if (!starts_inside) std::swap(quad[1], quad[3]);
        surface_.indices.insert(surface_.indices.end(),
                                {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]});
    }

    const Field& field_;
    Vec3 origin_;
    float cell_;
    Node cells_;
    std::vector<float> distances_;         ///< By node; NaN until asked for.
    std::vector<std::uint32_t> point_of_;  ///< By cell.
    std::vector<Node> crossed_;
    Surface surface_;
};

}  // namespace

Surface mesh(const Field& field, const Bounds& bounds, float cell) {
    return Net(field, bounds, cell).weave();
}

}  // namespace recess::gfx::sdf
