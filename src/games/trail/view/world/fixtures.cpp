#include "games/trail/view/world/fixtures.hpp"

#include <algorithm>
#include <optional>

#include "core/random.hpp"
#include "games/trail/view/models/models.hpp"
#include "gfx/color.hpp"

namespace recess::trail {
namespace {

/// At a scale of 1, which for a cutout is one metre tall.
Bulk bulk_of(const std::variant<Piece, Cutout>& shape) {
    if (const auto* cutout = std::get_if<Cutout>(&shape))
        return {.radius = *cutout < Cutout::bush ? 0.5F : 1.1F, .low = -0.2F, .high = 1.05F};
    switch (std::get<Piece>(shape)) {
        case Piece::plaza: return {.radius = platform_radius, .low = -0.7F, .high = 0};
        case Piece::root:
        case Piece::island:
        case Piece::crag: return {.radius = 1, .low = -island_depth};
        case Piece::waterfall: return {.radius = 1.15F, .low = -2.3F, .high = 0.02F};
        case Piece::arch: return {.radius = 3.2F, .high = 5.4F};
        case Piece::rainbow: return {.radius = 1, .high = 1};
        case Piece::flagpole: return {.radius = 0.9F, .high = 2.8F};
        case Piece::lantern: return {.radius = 0.25F, .high = 1.6F};
        case Piece::fence: return {.radius = 0.85F, .high = 0.65F};
        case Piece::tent: return {.radius = 1.6F, .high = 1.6F};
        case Piece::cottage: return {.radius = 2, .high = 3.2F};
        case Piece::windmill: return {.radius = 2.5F, .high = 5.8F};
        case Piece::lighthouse: return {.radius = 1, .high = 5.7F};
        case Piece::balloon: return {.radius = 1.7F, .low = -0.6F, .high = 5.5F};
        default: return {.radius = 0.5F, .high = 0.5F};
    }
}

class Furnisher {
public:
    Furnisher(const Level& level, std::uint32_t seed) : level_(level), seed_(seed) {}

    std::vector<Fixture> furnish_all() && {
        const int platforms = static_cast<int>(level_.platforms.size());
        for (int platform = 0; platform < platforms; ++platform) furnish_platform(platform);
        for (int platform = 0; platform < platforms; ++platform) {
            random_ = Random::stream(seed_, static_cast<std::uint32_t>(max_platforms + platform));
            const int end = platform + 1 < platforms ? level_.platforms[platform + 1] : level_.last_row() + 1;
            constexpr int stride = 6;
            for (int row = level_.platforms[platform]; row < end; row += stride)
                furnish_roadside(level_.rows[row]);
        }
        for (const Row* end : {&level_.rows[0], &level_.rows[level_.last_row()]}) {
            for (int extra = 0; extra < 7; ++extra) furnish_distance(end->centre);
        }
        return std::move(fixtures_);
    }

private:
    int add(const std::variant<Piece, Cutout>& shape, const Vec3& origin, float yaw, float scale,
            int support = -1) {
        const Bulk unit = bulk_of(shape);
        fixtures_.push_back(
            {shape, {origin, unit.radius * scale, unit.low * scale, unit.high * scale}, yaw, scale, support});
        return static_cast<int>(fixtures_.size()) - 1;
    }

    /// Whether an island, with trees on it, would keep off every road and off the other islands.
    bool has_room(const Vec3& origin, float radius, float headroom = 6) const {
        const auto clear = [&](const Vec3& other, float reach, float below, float above) {
            const Vec3 gap = other - origin;
            return square(gap.x) + square(gap.z) > square(radius + reach) || gap.y - below > headroom ||
                   gap.y + above < -radius * island_depth;
        };
        for (int index = 0; index <= level_.last_row(); index += 2) {
            const Row& row = level_.rows[index];
            if (!clear(row.centre, row.ground == Ground::platform ? 0.6F : 3.1F, 2, 3)) return false;
        }
        return std::ranges::all_of(taken_, [&](const Bulk& other) {
            return clear(other.origin, other.radius, -other.low, other.high);
        });
    }

    void furnish_platform(int platform) {
        random_ = Random::stream(seed_, static_cast<std::uint32_t>(platform));
        const int middle = level_.platforms[platform];
        const Vec3 centre = level_.rows[middle].centre;
        const bool last = middle == level_.last_row();
        const float arriving = level_.rows[std::max(middle - 1, 0)].yaw;
        const float leaving = last ? arriving + pi : level_.rows[middle].yaw;
        const float entrance = middle == 0 ? leaving : arriving + pi;

        const int plaza = add(Piece::plaza, centre, leaving, 1);
        add(Piece::root, centre - up * 0.1F, random_.spread(pi), platform_radius, plaza);
        // The widest stretch of the rim that no road meets.
        const float between = wrap_angle(leaving - entrance);
        const float outside = entrance + between / 2 + pi;
        const Vec3 lawn = centre - up * 0.07F;
        if (last) {
            add(Piece::arch, centre + heading(arriving) * 1.2F, arriving + pi, 1, plaza);
        } else {
            add(Piece::flagpole, lawn + heading(middle == 0 ? leaving + 1.4F : outside) * 3.05F, leaving + pi,
                1, plaza);
        }
        for (int index = plaza; index < std::ssize(fixtures_); ++index) fixtures_[index].platform = platform;

        for (const float road : {entrance, leaving}) {
            for (const float side : {-0.98F, 0.98F}) {
                if (off_roads(road + side, entrance, leaving))
                    add(Piece::lantern, lawn + heading(road + side) * 3.05F, 0, 1, plaza);
            }
            if (between == 0 || last) break;
        }
        for (int spot = 0; spot < 14; ++spot) {
            const float angle = 2 * pi * gfx::fraction(spot, 14) + random_.spread(0.15F);
            if (off_roads(angle, entrance, leaving)) add_undergrowth(lawn + heading(angle) * 3.02F, plaza);
        }
        add_gardens(centre, outside, entrance, middle == 0, last);
        if (last) add_rainbow(centre, arriving);
        taken_.push_back({centre, platform_radius, -platform_radius * island_depth, 5});
    }

    static bool off_roads(float angle, float entrance, float leaving) {
        return std::min(std::abs(wrap_angle(angle - entrance)), std::abs(wrap_angle(angle - leaving))) >
               0.92F;
    }

    /// Islands that lean on a platform's own. What is built on them faces those who arrive.
    void add_gardens(const Vec3& centre, float outside, float entrance, bool first, bool last) {
        const std::size_t before = taken_.size();
        std::vector<Bulk> gardens;
        for (const float turn : {0.0F, 1.3F, -1.3F, pi}) {
            const float radius = random_.between(2.6F, 3.3F);
            const float angle = outside + turn * (first ? 1.3F : 1);
            const Vec3 origin = centre + heading(angle) * (radius + 2.9F) - up * random_.between(0.3F, 0.9F);
            if (!has_room(origin, radius * 0.8F)) continue;
            const bool built = last ? turn != 0 : first ? turn > 0 : turn == 0 || random_.chance(0.25F);
            add_island(origin, radius,
                       first ? angle + pi : yaw_of(centre + heading(entrance) * 12.0F - origin),
                       !built ? std::nullopt : std::optional(first ? Piece::tent : any_building()));
            gardens.push_back(taken_.back());
            taken_.resize(before);
        }
        taken_.insert(taken_.end(), gardens.begin(), gardens.end());
    }

    void add_rainbow(const Vec3& centre, float yaw) {
        constexpr float radius = 11;
        const Vec3 foot = centre + heading(yaw) * 13.0F - up * 6.5F;
        const int rainbow = add(Piece::rainbow, foot, yaw, radius);
        for (const float side : {-0.9F, 0.9F}) {
            add(cloud_cutout(random_.next()),
                foot + right_of(heading(yaw)) * (side * radius) - heading(yaw) * 1.5F - up * 1.4F, 0, 4,
                rainbow);
        }
    }

    Piece any_building() {
        constexpr std::array buildings{Piece::cottage, Piece::windmill, Piece::cottage, Piece::windmill,
                                       Piece::lighthouse};
        return buildings[random_.below(buildings.size())];
    }

    void add_undergrowth(const Vec3& foot, int support) {
        const float luck = random_.unit();
        const float yaw = random_.spread(pi);
        add(luck < 0.78F ? Piece::flowers : Piece::toadstools, foot, yaw, random_.between(0.8F, 1.15F),
            support);
    }

    void add_tree(const Vec3& foot, float height, int support) {
        constexpr std::array trees{Cutout::lime,   Cutout::lime,  Cutout::lime,  Cutout::cherry,
                                   Cutout::cherry, Cutout::maple, Cutout::poplar};
        const Cutout tree = trees[random_.below(trees.size())];
        add(tree, foot, 0, height * random_.between(0.85F, 1.15F), support);
    }

    /// Its building or its pond faces `yaw`, with trees behind.
    void add_island(const Vec3& origin, float radius, float yaw, std::optional<Piece> feature) {
        const int island =
            add(radius < 1.5F ? Piece::crag : Piece::island, origin, random_.spread(pi), radius);
        taken_.push_back({origin, radius, -radius * island_depth, 5});
        const auto spot = [&](float turn, float share) {
            return origin + heading(yaw + turn) * (share * radius);
        };
        const float size = std::clamp(radius / 3.2F, 0.7F, 1.5F);
        if (radius < 1.5F) {
            if (random_.chance(0.5F))
                add(Cutout::rose_bush, origin, 0, 0.75F * radius, island);
            else
                add_undergrowth(origin, island);
            return;
        }
        if (feature == Piece::waterfall) {
            add(Piece::waterfall, origin, yaw, radius, island);
            add(cloud_cutout(random_.next()), spot(0, 1.25F) - up * (2.55F * radius), 0, 0.65F * radius,
                island);
            add_tree(spot(pi, 0.45F), 4.6F * size, island);
        } else if (feature) {
            add(*feature, spot(pi, 0.08F), yaw + random_.spread(0.4F), 0.85F * size, island);
            add(Piece::fence, spot(0.75F, 0.76F), yaw + 0.75F, 0.9F * size, island);
        } else {
            add_tree(spot(pi, 0.1F), 4.8F * size, island);
            add(Piece::boulder, spot(0.8F, 0.6F), yaw, size, island);
        }
        if (radius > 2.3F) add_tree(spot(2.1F, 0.7F), 3.3F * size, island);
        if (radius > 2.8F) add_tree(spot(-2.2F, 0.7F), 3.6F * size, island);
        add(random_.chance(0.5F) ? Cutout::bush : Cutout::rose_bush, spot(-1.15F, 0.68F), 0, 0.85F * size,
            island);
        for (const float turn : {-0.55F, 0.3F, 1.4F}) add_undergrowth(spot(turn, 0.72F), island);
    }

    void try_island(const Vec3& origin, float radius, float yaw) {
        const float luck = random_.unit();
        std::optional<Piece> feature;
        if (radius > 2.4F && luck < 0.7F) feature = luck < 0.3F ? Piece::waterfall : any_building();
        if (has_room(origin, radius + 0.5F)) add_island(origin, radius, yaw, feature);
    }

    void furnish_roadside(const Row& row) {
        // It turns toward those who are on their way.
        const float side = (side_ = -side_);
        const auto beside = [&](float out, float height) {
            return row.centre + right_of(heading(row.yaw)) * (side * out) + up * height;
        };
        const float facing = row.yaw + side * 2.4F;
        const float radius = random_.between(1.7F, 3.8F);
        const float out = radius + random_.between(4, 9);
        try_island(beside(out, random_.between(-4.5F, -0.8F)), radius, facing);

        const float pebble_out = -random_.between(4.6F, 7);
        const Vec3 pebble = beside(pebble_out, random_.between(-3, -0.4F));
        try_island(pebble, random_.between(0.5F, 1.1F), facing);
        if (random_.chance(0.5F)) furnish_distance(row.centre);

        const float cloud_out = random_.between(5, 22);
        const Vec3 cloud = beside(-cloud_out, random_.between(-15, -8));
        if (random_.chance(0.4F) && has_room(cloud, 4, 4)) {
            const Cutout kind = cloud_cutout(random_.next());
            add(kind, cloud, 0, random_.between(2.6F, 4.2F));
        }
    }

    void furnish_distance(const Vec3& from) {
        constexpr std::array<std::uint32_t, 4> silks{0xFFFFFF, 0xFFE680, 0xFFC890, 0xFFD0F0};
        const float yaw = random_.spread(pi);
        Vec3 origin = from + heading(yaw) * random_.between(20, 46);
        origin.y += random_.between(-13, 0);
        if (!random_.chance(0.3F)) return try_island(origin, random_.between(3.6F, 6), yaw + pi);
        if (!has_room(origin, 3)) return;
        taken_.push_back(fixtures_[add(Piece::balloon, origin, yaw, 1)].bulk);
        fixtures_.back().tint = gfx::rgb(silks[random_.below(silks.size())]);
    }

    const Level& level_;
    std::uint32_t seed_;
    Random random_;
    float side_ = 1;  ///< Of the road, for the last island.
    std::vector<Fixture> fixtures_;
    std::vector<Bulk> taken_;
};

}  // namespace

std::vector<Fixture> furnish(const Level& level, std::uint32_t seed) {
    return Furnisher(level, seed).furnish_all();
}

}  // namespace recess::trail
