#include "gfx/model/modeller.hpp"

namespace recess::gfx {

void Modeller::smooth(const QuadMesh& cage, const Paint& paint) const {
    const QuadMesh mesh = cage.subdivided(fine() ? 2 : 1);
    std::vector<Vec3> normals(mesh.points.size());
    for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
        for (const std::uint32_t corner : mesh.faces[face])
            normals[corner] += direction_of(mesh.area_of(face), {});
    }
    const std::uint32_t first = vertex_count();
    for (std::size_t point = 0; point < normals.size(); ++point)
        vertex(mesh.points[point], normals[point], paint);
    for (const auto [a, b, c, d] : mesh.faces) quad(first + a, first + b, first + c, first + d);
}

void Modeller::surface(glm::ivec2 cells, const std::function<Vec3(Vec2 uv)>& point_at,
                       const Paint& paint) const {
    constexpr float nudge = 2e-3F;
    for (int row = 0; row <= cells.y; ++row) {
        for (int column = 0; column <= cells.x; ++column) {
            const Vec2 uv{fraction(column, cells.x), fraction(row, cells.y)};
            // From a little way inside, since an edge may have shrunk to a pole.
            const Vec2 inside = glm::clamp(uv, nudge, 1 - nudge);
            const auto slope = [&](Vec2 way) {
                return (point_at(inside + way * nudge) - point_at(inside - way * nudge)) / nudge;
            };
            const std::uint32_t last = vertex(point_at(uv), cross(slope({1, 0}), slope({0, 1})), paint);
            if (row > 0 && column > 0) quad(last - cells.x - 2, last - cells.x - 1, last, last - 1);
        }
    }
}

void Modeller::sweep(const Path& path, const std::vector<Vec2>& section, const Paint& paint) const {
    for (std::size_t edge = 1; edge < section.size(); ++edge) {
        const Vec2 run = section[edge] - section[edge - 1];
        for (std::size_t stretch = 1; stretch < path.size(); ++stretch) {
            const Vec3 along = direction_of(path[stretch] - path[stretch - 1]);
            const Vec3 right = direction_of(cross(along, up), x_axis);
            const Vec3 upward = cross(right, along);
            // Each corner slides along the stretch to the plane that halves the bend, which makes a mitre.
            const auto corner = [&](std::size_t point, Vec2 spot) {
                const Vec3 offset = right * spot.x + upward * spot.y;
                const Vec3 mitre = tangent_at(path, point);
                return vertex(path[point] + offset - along * (dot(offset, mitre) / dot(along, mitre)),
                              right * run.y - upward * run.x, paint);
            };
            corner(stretch - 1, section[edge - 1]);
            corner(stretch - 1, section[edge]);
            corner(stretch, section[edge]);
            corner(stretch, section[edge - 1]);
            close_face(4);
        }
    }
}

}  // namespace recess::gfx
