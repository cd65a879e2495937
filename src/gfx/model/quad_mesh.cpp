#include "gfx/model/quad_mesh.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace recess::gfx {
namespace {

struct QuadEdge {
    std::uint32_t middle = 0;  ///< The index of its point in the finer mesh.
    Vec3 face_sum{};           ///< Of the centres of the faces beside it.
    int faces = 0;
};

using QuadEdges = std::map<std::pair<std::uint32_t, std::uint32_t>, QuadEdge>;

/// What is round one point of the coarser mesh.
struct PointRing {
    Vec3 sum{};  ///< Of its neighbours along edges, and of its faces' centres.
    float valence = 0;
    Vec3 border_sum{};
    int border_edges = 0;

    void add_edge(const Vec3& neighbour, bool on_border) {
        sum += neighbour;
        ++valence;
        if (!on_border) return;
        border_sum += neighbour;
        ++border_edges;
    }

    /// (F + 2R + (n − 3)P) / n, with R, the mean of the edges' midpoints, written out.
    Vec3 smoothed(const Vec3& point) const {
        if (border_edges == 2) return point * 0.75F + border_sum * 0.125F;
        if (border_edges > 0 || valence == 0) return point;
        return (sum / valence + point * (valence - 2)) / valence;
    }
};

QuadMesh subdivided_once(const QuadMesh& coarse) {
    QuadMesh fine{coarse.points, {}};
    const auto add_point = [&](const Vec3& point) {
        fine.points.push_back(point);
        return static_cast<std::uint32_t>(fine.points.size() - 1);
    };
    std::vector<PointRing> rings(coarse.points.size());
    QuadEdges edges;
    for (std::size_t face = 0; face < coarse.faces.size(); ++face) {
        const QuadMesh::Quad& corners = coarse.faces[face];
        const Vec3 center = coarse.center_of(face);
        const std::uint32_t hub = add_point(center);
        QuadMesh::Quad middles{};
        for (int side = 0; side < 4; ++side) {
            QuadEdge& edge = edges[std::minmax(corners[side], corners[(side + 1) % 4])];
            if (edge.faces++ == 0) edge.middle = add_point({});
            edge.face_sum += center;
            middles[side] = edge.middle;
            rings[corners[side]].sum += center;
        }
        for (int side = 0; side < 4; ++side) {
            fine.faces.push_back({corners[side], middles[side], hub, middles[(side + 3) % 4]});
        }
    }
    for (const auto& [ends, edge] : edges) {
        const Vec3& from = coarse.points[ends.first];
        const Vec3& to = coarse.points[ends.second];
        const bool on_border = edge.faces != 2;
        fine.points[edge.middle] = on_border ? (from + to) / 2.0F : (from + to + edge.face_sum) / 4.0F;
        rings[ends.first].add_edge(to, on_border);
        rings[ends.second].add_edge(from, on_border);
    }
    for (std::size_t point = 0; point < rings.size(); ++point) {
        fine.points[point] = rings[point].smoothed(coarse.points[point]);
    }
    return fine;
}

}  // namespace

QuadMesh QuadMesh::box(const Vec3& center, const Vec3& half) {
    QuadMesh mesh{{}, {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    for (int corner = 0; corner < 8; ++corner) {
        mesh.points.push_back(center + (2.0F * Vec3(corner & 1, corner >> 1 & 1, corner >> 2) - 1.0F) * half);
    }
    return mesh;
}

Vec3 QuadMesh::center_of(std::size_t face) const {
    const auto [a, b, c, d] = faces[face];
    return (points[a] + points[b] + points[c] + points[d]) / 4.0F;
}

Vec3 QuadMesh::area_of(std::size_t face) const {
    const auto [a, b, c, d] = faces[face];
    return cross(points[c] - points[a], points[d] - points[b]) / 2.0F;
}

std::size_t QuadMesh::extrude(std::size_t face, const Vec3& offset, float scale) {
    const Quad base = faces[face];
    const Vec3 center = center_of(face);
    for (std::uint32_t& corner : faces[face]) {
        points.push_back(mix(center, points[corner], scale) + offset);
        corner = static_cast<std::uint32_t>(points.size() - 1);
    }
    const Quad cap = faces[face];
    for (int side = 0; side < 4; ++side) {
        const int next = (side + 1) % 4;
        faces.push_back({base[side], base[next], cap[next], cap[side]});
    }
    return faces.size() - 4;
}

std::size_t QuadMesh::wall_facing(std::size_t first_wall, const Vec3& direction) const {
    return std::ranges::max({first_wall, first_wall + 1, first_wall + 2, first_wall + 3}, {},
                            [&](std::size_t wall) { return dot(direction_of(area_of(wall)), direction); });
}

void QuadMesh::mirror() {
    constexpr float on_plane_m = 1e-4F;
    std::vector<std::uint32_t> twins(points.size());
    for (std::uint32_t point = 0; point < twins.size(); ++point) {
        const bool shared = std::abs(points[point].x) < on_plane_m;
        twins[point] = shared ? point : static_cast<std::uint32_t>(points.size());
        if (!shared) points.push_back(points[point] * Vec3(-1, 1, 1));
    }
    // A face that lies on the plane would be shut inside.
    std::erase_if(faces, [&](const Quad& face) {
        return std::ranges::all_of(face, [&](std::uint32_t corner) { return twins[corner] == corner; });
    });
    for (const auto [a, b, c, d] : std::vector(faces))
        faces.push_back({twins[d], twins[c], twins[b], twins[a]});
}

QuadMesh QuadMesh::subdivided(int levels) const {
    QuadMesh mesh = *this;
    for (int level = 0; level < levels; ++level) mesh = subdivided_once(mesh);
    return mesh;
}

}  // namespace recess::gfx
