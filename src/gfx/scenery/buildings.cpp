#include "gfx/scenery/buildings.hpp"

#include <array>

namespace recess::gfx {
namespace {

constexpr float storey_m = 2.9F;
constexpr float house_depth_m = 8;
constexpr Paint stone_trim = paint(0xF8E8D8, 0.1F);
constexpr std::array<std::uint32_t, 7> house_colors{0xD9907A, 0xF0CC9C, 0x94BCB8, 0xC88478,
                                                    0xE8B8A8, 0xACA8D0, 0xE0AC78};
constexpr std::array<std::uint32_t, 5> tower_colors{0xB0B8D8, 0xE8B8A8, 0xB8CCE0, 0xF0CCA0, 0xC8B0CC};

Paint awning_cloth(Random& random) {
    return paint(random.chance(0.5F) ? 0xE0806C : 0x58A4AC, 0.2F);
}

void add_window(const Modeller& sash, Random& random) {
    constexpr Vec2 half_glass{0.48F, 0.8F};
    constexpr float frame_m = 0.1F;
    const bool lamp_lit = random.chance(0.18F);
    sash.panel(z_axis * 0.03F, x_axis * (half_glass.x + frame_m), up * (half_glass.y + frame_m), stone_trim);
    sash.panel(z_axis * 0.06F, x_axis * half_glass.x, up * half_glass.y,
               paint(lamp_lit ? 0xFFD9A0 : 0x92B4D4, 0.6F), paint(lamp_lit ? 0xE8B080 : 0x5C70A0, 0.6F));
    sash.panel(z_axis * 0.09F, x_axis * half_glass.x, up * 0.035F, stone_trim);
    for (const float lintel_or_sill : {0.98F, -0.93F}) {
        sash.box({0, lintel_or_sill, 0.08F}, {0.7F, 0.07F, 0.13F}, stone_trim);
    }
    if (random.chance(0.15F))
        sash.panel({0, 0.62F, 0.36F}, x_axis * 0.68F, {0, 0.3F, -0.28F}, awning_cloth(random));
}

void add_shop_front(const Modeller& house, float width, Random& random) {
    constexpr int stripes = 11;
    const float span = width - 1;
    house.panel({0, 1.4F, 0.04F}, x_axis * (span / 2), up, paint(0x7088B0, 0.4F));
    const Paint cloth = awning_cloth(random);
    for (int stripe = 0; stripe < stripes; ++stripe) {
        house.panel({span * (fraction(2 * stripe + 1, 2 * stripes) - 0.5F), 2.7F, 0.6F},
                    x_axis * (span / stripes / 2), {0, 0.4F, -0.55F}, stripe % 2 == 0 ? cloth : stone_trim);
    }
}

void add_roof(const Modeller& eaves, float width, const Paint& wall, Random& random) {
    const Vec3 middle{0, 0, -house_depth_m / 2};
    eaves.box(middle + up * 0.1F, {width / 2 + 0.2F, 0.2F, house_depth_m / 2 + 0.5F}, stone_trim * 0.9F);
    eaves.box({0, -0.35F, 0.1F}, {width / 2, 0.25F, 0.14F}, wall * 0.6F);
    const int brackets = static_cast<int>(width);
    for (int bracket = 0; bracket <= brackets; ++bracket) {
        eaves.box({(fraction(bracket, brackets) - 0.5F) * (width - 0.4F), -0.35F, 0.25F}, {0.1F, 0.25F, 0.2F},
                  stone_trim * 0.8F);
    }
    const Modeller roof = eaves.at({random.spread(width / 4), 0, -2.5F});
    if (random.chance(0.3F)) return add_water_tank(roof);
    roof.box(up * 0.9F, {0.5F, 0.8F, 0.4F}, wall * 0.8F);
    roof.box(up * 1.75F, {0.6F, 0.08F, 0.5F}, stone_trim * 0.8F);
}

void add_house(const Modeller& house, float width, int storeys, const Paint& wall, Random& random) {
    const float height = static_cast<float>(storeys) * storey_m + 1;
    house.box({0, height / 2, -house_depth_m / 2}, Vec3(width, height, house_depth_m) / 2.0F, wall);
    const int bays = static_cast<int>(width / 2.2F);
    for (int storey = 1; storey < storeys; ++storey) {
        const Modeller level = house.at(up * (static_cast<float>(storey) * storey_m));
        level.panel({0, 0.1F, 0.03F}, x_axis * (width / 2), up * 0.07F, wall * 1.2F);
        for (int bay = 0; bay < bays; ++bay) {
            add_window(level.at({width * (fraction(2 * bay + 1, 2 * bays) - 0.5F), 1.55F, 0}), random);
        }
    }
    add_shop_front(house, width, random);
    add_roof(house.at(up * height), width, wall, random);
}

enum class Glazing : std::uint8_t { columns, bands, grid, count };

/// One side of one step of a tower, between two heights.
void add_glazing(const Modeller& face, Glazing glazing, float width, Vec2 heights, const Paint& wall,
                 Random& random) {
    constexpr float floor_m = 3.4F;
    constexpr float margin_m = 1.6F;
    const Paint glass{.color = wall.color * Vec3(0.55F, 0.62F, 0.8F)};
    const int bays = glazing == Glazing::bands ? 1 : std::max(2, static_cast<int>(width / 2.6F));
    const int floors = glazing == Glazing::columns ? 1 : static_cast<int>((heights.y - heights.x) / floor_m);
    const Vec2 cell =
        Vec2(width - margin_m, heights.y - heights.x - margin_m) / Vec2(bays, std::max(floors, 1));
    const Vec2 half_pane = cell * Vec2(bays == 1 ? 0.48F : 0.27F, floors == 1 ? 0.48F : 0.25F);
    for (int floor = 0; floor < floors; ++floor) {
        for (int bay = 0; bay < bays; ++bay) {
            const Vec2 middle =
                Vec2(margin_m - width, 2 * heights.x + margin_m) / 2.0F + (Vec2(bay, floor) + 0.5F) * cell;
            const bool glints = glazing == Glazing::grid && random.chance(0.1F);
            face.panel({middle, 0}, x_axis * half_pane.x, up * half_pane.y,
                       glints ? paint(0xFFF0C8, 0.7F) : glass);
        }
    }
}

/// Whole floors are dark or busy together, as offices are.
void add_lit_windows(const Modeller& face, float width, Vec2 heights, Random& random) {
    constexpr Vec2 pitch_m{2.3F, 3.1F};
    const std::uint32_t usual = random.chance(0.3F) ? 0x9CD8F0 : 0xFFCC84;
    const glm::ivec2 panes(Vec2(width - 1, heights.y - heights.x - 1) / pitch_m);
    for (int floor = 0; floor < panes.y; ++floor) {
        const float busy = random.chance(0.25F) ? 0.08F : 0.5F;
        for (int bay = 0; bay < panes.x; ++bay) {
            if (!random.chance(busy)) continue;
            const Vec2 middle =
                (Vec2(bay, floor) + 0.5F - Vec2(panes.x, 0) / 2.0F) * pitch_m + Vec2(0, heights.x);
            const Paint lit = paint(random.chance(0.1F) ? 0xFF9CB8 : usual, 1);
            face.panel({middle, 0}, x_axis * 0.6F, up * 0.7F, lit * random.between(0.3F, 0.95F));
        }
    }
}

/// A line of neon round the eaves, or a red lamp on a mast.
void add_night_crown(const Modeller& roof, float width, Random& random) {
    const float kind = random.unit();
    if (kind < 0.3F) {
        const Paint neon = paint(kind < 0.15F ? 0xFF6CB0 : 0x5CD8F8, 1);
        const float reach = width / 2 + 0.6F;
        roof.sweep({{reach, 0, reach},
                    {-reach, 0, reach},
                    {-reach, 0, -reach},
                    {reach, 0, -reach},
                    {reach, 0, reach}},
                   {{0, 0.3F}, {0, -0.25F}}, neon);
    } else if (kind < 0.55F) {
        roof.lathe({}, {{0.3F, 0}, {0.15F, 12}}, paint(0x504C88), 4);
        roof.orb(up * 12.0F, Vec3(0.6F), paint(0xFF5870, 1), 3);
    }
}

void add_tower_top(const Modeller& roof, float width, const Paint& wall, Random& random) {
    const float kind = random.unit();
    if (kind < 0.3F) {
        const Paint copper{.color = wall.color * Vec3(0.8F, 1.05F, 1)};
        const std::vector<Vec2> spire{Vec2(0.62F, 0), Vec2(0.5F, 0.25F), Vec2(0.04F, 0.62F),
                                      Vec2(0.012F, 1.3F)};
        roof.turned(up, pi / 4).scaled(width).lathe({}, spire, copper, 4);
    } else if (kind < 0.65F) {
        roof.box(up * 1.2F, {width / 4, 1.2F, width / 4}, wall);
        roof.lathe({}, {{0.35F, 0}, {0.15F, 11}}, wall, 4);
    }
}

}  // namespace

void add_water_tank(const Modeller& roof) {
    constexpr Paint iron = paint(0x4A4660);
    constexpr float stand_m = 1.5F;
    for (int leg = 0; leg < 4; ++leg) {
        const Modeller side = roof.turned(up, static_cast<float>(leg) * pi / 2);
        side.tube({{0.85F, 0, 0.85F}, {0.7F, stand_m, 0.7F}}, 0.07F, iron);
        side.tube({{0.85F, 0, 0.85F}, {-0.7F, stand_m, 0.7F}}, 0.035F, iron);
    }
    const Modeller cistern = roof.at(up * stand_m);
    cistern.lathe({}, {{0, 0}, {1.2F, 0}, {1.12F, 2.1F}}, paint(0xB07C58));
    for (const float band : {0.3F, 1.0F, 1.7F}) cistern.lathe(up * band, {{1.22F, 0}, {1.21F, 0.07F}}, iron);
    cistern.lathe(up * 2.1F, {{0, 0}, {1.35F, 0}, {0.08F, 0.85F}, {0, 1.15F}}, paint(0x6A5A70));
}

void add_row_of_houses(const Modeller& street, float length, Random& random) {
    const int count = static_cast<int>(length / 7.8F);
    const int first_color = random.below(house_colors.size());
    const float width = length / static_cast<float>(count);
    for (int house = 0; house < count; ++house) {
        const Vec3 front{length * (fraction(2 * house + 1, 2 * count) - 0.5F), 0, -random.between(0, 1.4F)};
        const int storeys = 3 + random.below(2);
        const Paint wall = paint(house_colors[(first_color + house) % house_colors.size()], 0.12F);
        add_house(street.at(front), width, storeys, wall, random);
    }
}

void add_tower(const Modeller& ground, float width, float height, Random& random, Hour hour) {
    constexpr float below_ground_m = 30;
    constexpr float glass_standoff_m = 0.3F;  // More than the depth buffer's step at that distance.
    constexpr float narrowing = 0.72F;
    const Paint wall =
        paint(tower_colors[random.below(tower_colors.size())]) * (hour == Hour::night ? 0.3F : 1);
    const auto glazing = static_cast<Glazing>(random.below(static_cast<int>(Glazing::count)));
    ground.box(up * (-below_ground_m / 2), Vec3(width, below_ground_m, width) / 2.0F, wall);
    float bottom = 0;
    for (int steps = 1 + random.below(3); steps > 0; --steps) {
        const float top = steps == 1 ? height : mix(bottom, height, random.between(0.62F, 0.8F));
        ground.box(up * ((bottom + top) / 2), Vec3(width, top - bottom, width) / 2.0F, wall);
        ground.box(up * top, Vec3(width + 0.6F, 0.7F, width + 0.6F) / 2.0F, wall * 1.2F);
        for (int side = 0; side < 4; ++side) {
            const float yaw = static_cast<float>(side) * pi / 2;
            const Modeller face = ground.at(heading(yaw) * (width / 2 + glass_standoff_m), yaw);
            const bool faces_origin = dot(face.to_world(z_axis) - face.to_world({}), face.to_world({})) < 0;
            if (!faces_origin) continue;
            if (hour == Hour::night) {
                add_lit_windows(face, width, {bottom, top}, random);
            } else {
                add_glazing(face, glazing, width, {bottom, top}, wall, random);
            }
        }
        bottom = top;
        if (steps > 1) width *= narrowing;
    }
    add_tower_top(ground.at(up * height), width, wall, random);
    if (hour == Hour::night) add_night_crown(ground.at(up * height), width, random);
}

}  // namespace recess::gfx
