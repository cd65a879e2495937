#pragma once

// A look is one number that names a choice for every part of a person, so it is stored, sent and checked like
// any other field. Its lowest digit is the face, which is a stock character's, and each digit above counts
// the steps from that character's own choice. So 0 to 7 are the stock characters themselves.
//
// Profiles and replays hold these numbers: the lists below keep their lengths and their order. No rule reads
// one.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace recess::looks {

enum class Part : std::uint8_t {
    face,
    build,
    skin,
    hair,
    hair_colour,
    extras,
    headwear,
    clothes,
    shoes,
    ball,
    celebration
};

inline constexpr int stock_count = 8;

template <std::size_t Count>
using Words = std::array<std::string_view, Count>;

inline constexpr Words<stock_count> faces{"Dex", "Juno", "Mira", "Tank", "Kai", "Ollie", "Zuri", "Pip"};
inline constexpr Words<8> builds{"Petite", "Compact", "Slim", "Tall", "Lanky", "Athletic", "Sturdy", "Burly"};
inline constexpr Words<8> skins{"Skin 1", "Skin 2", "Skin 3", "Skin 4",
                                "Skin 5", "Skin 6", "Skin 7", "Skin 8"};
inline constexpr Words<9> hairs{"Cropped", "Afro",  "Ponytail", "Buns", "Twists",
                                "Spikes",  "Quiff", "Braids",   "Bob"};
inline constexpr Words<12> hair_colours{"Black",  "Cherry", "Espresso", "Chestnut", "Ginger", "Blond",
                                        "Silver", "Pink",   "Violet",   "Midnight", "Sky",    "Teal"};
inline constexpr Words<7> extras{"None", "Freckles", "Earrings", "Beard", "Glasses", "Bookworm", "Professor"};
inline constexpr Words<3> headwear{"None", "Headband", "Cap"};
inline constexpr Words<4> clothes{"Vest", "Arm sleeve", "T-shirt", "Tracksuit"};
inline constexpr Words<8> shoes{"Everyday",  "Chalk",   "Blackout", "Limeade",
                                "Bubblegum", "Glacier", "Lava",     "Gold Rush"};
inline constexpr Words<6> balls{"Leather", "Seaside", "Melon", "Candy", "Neon", "Trophy"};
inline constexpr Words<6> celebrations{"Fist pump",    "Number one", "Flex",
                                       "Jump for joy", "Aeroplane",  "Disco"};

struct PartInfo {
    std::span<const std::string_view> choices;
    std::array<int, stock_count> stock{};  ///< What each stock character has chosen.
};

/// By Part.
inline constexpr std::array<PartInfo, 11> parts{{{faces},
                                                 {builds, {5, 2, 0, 7, 4, 6, 3, 1}},
                                                 {skins, {5, 1, 4, 6, 3, 0, 7, 2}},
                                                 {hairs, {1, 2, 3, 4, 5, 6, 7, 8}},
                                                 {hair_colours, {2, 4, 1, 0, 9, 5, 8, 11}},
                                                 {extras, {0, 1, 2, 3, 0, 1, 2, 4}},
                                                 {headwear, {1, 0, 0, 1, 0, 0, 0, 0}},
                                                 {clothes, {0, 0, 0, 0, 1, 0, 0, 0}},
                                                 {shoes},
                                                 {balls},
                                                 {celebrations}}};

constexpr std::span<const std::string_view> choices(Part part) {
    return parts[static_cast<std::size_t>(part)].choices;
}

/// Every number from 0 to this one is a look.
inline constexpr int last = [] {
    int count = 1;
    for (const PartInfo& part : parts) count *= static_cast<int>(part.choices.size());
    return count - 1;
}();

/// A look, part by part.
class Choices {
public:
    /// A negative number is the stock character that it wraps round to.
    constexpr explicit Choices(int look) {
        const int face = (look % stock_count + stock_count) % stock_count;
        look = std::max(look, face);
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const auto count = static_cast<int>(parts[part].choices.size());
            chosen_[part] = (look % count + parts[part].stock[face]) % count;
            look /= count;
        }
    }

    /// A place in `choices(part)`.
    constexpr int& operator[](Part part) { return chosen_[static_cast<std::size_t>(part)]; }
    constexpr int operator[](Part part) const { return chosen_[static_cast<std::size_t>(part)]; }

    constexpr int look() const {
        int number = 0;
        for (std::size_t part = parts.size(); part-- > 0;) {
            const auto count = static_cast<int>(parts[part].choices.size());
            number = number * count + (chosen_[part] + count - parts[part].stock[chosen_.front()]) % count;
        }
        return number;
    }

private:
    std::array<int, parts.size()> chosen_{};
};

constexpr int choice(int look, Part part) {
    return Choices(look)[part];
}

/// `look` with one part changed, and every other as it was.
constexpr int with(int look, Part part, int chosen) {
    Choices changed(look);
    changed[part] = chosen;
    return changed.look();
}

/// Whether two people would be taken for twins.
constexpr bool same_face(int look, int other) {
    return choice(look, Part::face) == choice(other, Part::face);
}

}  // namespace recess::looks
