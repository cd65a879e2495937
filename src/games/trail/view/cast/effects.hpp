#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/trail/view/draw/draft.hpp"
#include "games/trail/view/moment.hpp"

namespace recess::trail {

/// Puffs, stars and confetti. They are solid little models, which need no floor and no blending.
class Effects {
public:
    void update(const Moment& moment);
    void sketch(Draft& draft) const;

private:
    struct Burst {
        Piece piece = Piece::puff;
        int count = 0;
        float speed = 0;  ///< Outward.
        float rise = 0;
        float size = 0;
        float life_s = 0;
    };

    struct Mote {
        Piece piece = Piece::puff;
        Vec3 position{};
        Vec3 velocity{};
        std::uint32_t color = 0;
        float size = 0;
        float life_s = 0;
        float age_s = 0;
    };

    void answer(const Moment& moment, const Event& event);
    /// In the colours of the bunting if `color` is 0.
    void scatter(const Burst& burst, const Vec3& from, std::uint32_t color);

    std::vector<Mote> motes_;
    Random random_;
    float until_fountain_s_ = 0;
};

}  // namespace recess::trail
