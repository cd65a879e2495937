#include "games/trail/rules/export.hpp"

#include <fmt/format.h>

#include <iterator>
#include <span>
#include <vector>

#include <schema/schema.hpp>

namespace recess::trail {
namespace {

constexpr float platform_radius = platform_reach + 1;

std::string point_json(const Vec3& point) {
    return fmt::format("[{:.3f},{:.3f},{:.3f}]", point.x, point.y, point.z);
}

std::string cell_fields(const Level& level, const Cell& cell) {
    return fmt::format(R"("row":{},"lane":{},"tier":{},"position":{})", cell.row, cell.lane, cell.tier,
                       point_json(place(level, cell)));
}

std::string road_json(const Level& level, int platform) {
    const RowRange span = level.road_after(platform);
    std::vector<std::string> cells;
    for_each_cell(level, span, [&](const Cell& cell) {
        cells.push_back(fmt::format(R"({{{},"ahead":{},"hole":{}}})", cell_fields(level, cell),
                                    point_json(axes_of(level.rows[cell.row]).ahead), level.is_hole(cell)));
    });
    return fmt::format(R"({{"from":{},"to":{},"shaft":{},"cells":[{}{}]}})", platform, platform + 1,
                       level.rows[span.first].ground == Ground::shaft, "\n", fmt::join(cells, ",\n"));
}

class ObjWriter {
public:
    void object(std::string_view kind, int number) { text += fmt::format("o {}_{}\n", kind, number); }

    /// `top` goes anticlockwise as seen from outside, and is swept along `depth`.
    void prism(std::span<const Vec3> top, const Vec3& depth) {
        const int first = vertices_ + 1;
        const int count = static_cast<int>(top.size());
        std::vector<int> upper;
        std::vector<int> lower;
        for (int i = 0; i < count; ++i) {
            vertex(top[i]);
            vertex(top[i] + depth);
            upper.push_back(first + 2 * i);
            lower.push_back(first + 2 * (count - i) - 1);
        }
        face(upper);
        face(lower);
        for (int i = 0; i < count; ++i) {
            const int next = upper[(i + 1) % count];
            face(std::array{upper[i], upper[i] + 1, next + 1, next});
        }
    }

    /// A cube that hangs from `top`, the middle of its upper face.
    void cube(const Vec3& top, const Axes& axes, float side) {
        const Vec3 right = axes.right * (side / 2);
        const Vec3 ahead = axes.ahead * (side / 2);
        prism(std::array{top - right - ahead, top + right - ahead, top + right + ahead, top - right + ahead},
              -axes.above * side);
    }

    void disc(const Vec3& top, float radius) {
        constexpr int sides = 32;
        std::array<Vec3, sides> rim{};
        for (int i = 0; i < sides; ++i)
            rim[i] = top + heading(2 * pi * static_cast<float>(i) / sides) * radius;
        prism(rim, -up);
    }

    std::string text = "# A level of Recess Trail, in metres, with y up.\n";

private:
    void vertex(const Vec3& at) {
        fmt::format_to(std::back_inserter(text), "v {:.3f} {:.3f} {:.3f}\n", at.x, at.y, at.z);
        ++vertices_;
    }

    void face(std::span<const int> corners) {
        fmt::format_to(std::back_inserter(text), "f {}\n", fmt::join(corners, " "));
    }

    int vertices_ = 0;
};

/// A cube that stands on a cell, or floats in it.
void add_marker(ObjWriter& obj, const Level& level, const Cell& cell) {
    constexpr float side = 0.7F;
    const Axes axes = axes_of(level.rows[cell.row]);
    obj.cube(place(level, cell) + axes.above * side, axes, side);
}

void write_road(ObjWriter& obj, const Level& level, int platform) {
    const RowRange span = level.road_after(platform);
    const bool shaft = level.rows[span.first].ground == Ground::shaft;
    obj.object(shaft ? "shaft_holes" : "road", platform);
    for_each_cell(level, span, [&](const Cell& cell) {
        if (shaft && level.is_hole(cell)) add_marker(obj, level, cell);
        if (!shaft && !level.is_hole(cell)) obj.cube(place(level, cell), axes_of(level.rows[cell.row]), 1);
    });
}

}  // namespace

std::string to_json(const Setup& setup) {
    const Level& level = setup.level;
    std::vector<std::string> platforms;
    std::vector<std::string> roads;
    std::vector<std::string> enemies;
    for (int i = 0; i < std::ssize(level.platforms); ++i) {
        platforms.push_back(fmt::format(R"({{"position":{},"radius":{}}})",
                                        point_json(level.middle_of(i).centre), platform_radius));
        if (i > 0) roads.push_back(road_json(level, i - 1));
    }
    for (const Cell& enemy : level.enemies) enemies.push_back('{' + cell_fields(level, enemy) + '}');
    std::string name;
    schema::write_json_string(setup.name.view(), name);
    return fmt::format(
        "{{\"format\":\"recess-trail-level\",\"version\":{},\"name\":{},\"seed\":{},\"hash\":\"{:016x}\",\n"
        "\"platforms\":[\n{}],\n\"roads\":[\n{}],\n\"enemies\":[\n{}]}}\n",
        export_version, name, setup.seed, hash_of(level), fmt::join(platforms, ",\n"),
        fmt::join(roads, ",\n"), fmt::join(enemies, ",\n"));
}

std::string to_obj(const Setup& setup) {
    const Level& level = setup.level;
    ObjWriter obj;
    for (int i = 0; i < std::ssize(level.platforms); ++i) {
        obj.object("platform", i);
        obj.disc(level.middle_of(i).centre, platform_radius);
        if (i > 0) write_road(obj, level, i - 1);
    }
    for (int i = 0; i < std::ssize(level.enemies); ++i) {
        obj.object("enemy", i);
        add_marker(obj, level, level.enemies[i]);
    }
    return std::move(obj.text);
}

}  // namespace recess::trail
