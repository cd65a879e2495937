#include "games/trail/view/cast/effects.hpp"

#include <cmath>

#include "gfx/color.hpp"

namespace recess::trail {

void Effects::scatter(const Burst& burst, const Vec3& from, std::uint32_t color) {
    constexpr std::size_t most = 360;
    constexpr std::array<std::uint32_t, 5> festive{0xFF7FA8, 0xFFD84A, 0x3DD0E0, 0xFFFFFF, 0xFF9448};
    const float turn = random_.spread(pi);
    for (int index = 0; index < burst.count && motes_.size() < most; ++index) {
        const Vec3 outward =
            heading(turn + 2 * pi * static_cast<float>(index) / static_cast<float>(burst.count));
        const float speed = burst.speed * random_.between(0.5F, 1.1F);
        motes_.push_back({.piece = burst.piece,
                          .position = from + outward * 0.25F,
                          .velocity = outward * speed + up * (burst.rise * random_.between(0.5F, 1.1F)),
                          .color = color != 0 ? color : festive[index % festive.size()],
                          .size = burst.size * random_.between(0.65F, 1.1F),
                          .life_s = burst.life_s * random_.between(0.75F, 1.1F)});
    }
}

void Effects::answer(const Moment& moment, const Event& event) {
    const auto position_of = [&](int seat) { return moment.state.racers[seat].position; };
    if (const auto* land = std::get_if<Land>(&event)) {
        scatter({Piece::puff, 5, 2, 0.7F, 0.11F, 0.38F}, position_of(land->racer), 0xFFFFFF);
    } else if (const auto* fall = std::get_if<Fall>(&event)) {
        scatter({Piece::puff, 9, 1.6F, 3.5F, 0.15F, 0.55F}, fall->position, 0xB8A0FF);
    } else if (const auto* caught = std::get_if<Caught>(&event)) {
        scatter({Piece::star, 8, 5, 4.5F, 0.2F, 0.6F}, caught->position + up * 0.4F, 0xFFD84A);
        scatter({Piece::puff, 8, 3.5F, 2, 0.2F, 0.45F}, caught->position + up * 0.3F, 0xFFFFFF);
    } else if (const auto* back = std::get_if<Respawn>(&event)) {
        scatter({Piece::puff, 12, 4, 0.8F, 0.2F, 0.5F}, position_of(back->racer), 0xFFFFFF);
    } else if (const auto* reached = std::get_if<Checkpoint>(&event);
               reached != nullptr && reached->racer == moment.subject) {
        scatter({Piece::star, 14, 6, 5, 0.17F, 0.9F}, moment.level().middle_of(reached->platform).centre, 0);
    } else if (const auto* finish = std::get_if<Finish>(&event)) {
        scatter({Piece::star, 14, 7, 9, 0.26F, 1.2F}, position_of(finish->racer), 0xFFD84A);
        scatter({Piece::scrap, 70, 8, 14, 0.085F, 2.8F}, position_of(finish->racer), 0);
    }
}

void Effects::update(const Moment& moment) {
    if (moment.cut || moment.delta_s < 0) return motes_.clear();
    for (const Event& event : moment.events) answer(moment, event);
    until_fountain_s_ -= moment.delta_s;
    if (moment.racer().act == Act::finished && until_fountain_s_ <= 0) {
        until_fountain_s_ = 0.5F;
        const Row& finish = moment.level().rows[moment.level().last_row()];
        for (const float side : {-2.6F, 2.6F})
            scatter({Piece::scrap, 14, 4, 8, 0.085F, 3},
                    finish.centre + axes_of(finish).right * side + up * 2.5F, 0);
    }
    for (Mote& mote : motes_) {
        const bool puff = mote.piece == Piece::puff;
        mote.velocity =
            mix(up * (puff ? 0.4F : -1.6F), mote.velocity, std::exp((puff ? -5.0F : -2.6F) * moment.delta_s));
        mote.position += mote.velocity * moment.delta_s;
        mote.age_s += moment.delta_s;
    }
    std::erase_if(motes_, [](const Mote& mote) { return mote.age_s >= mote.life_s; });
}

void Effects::sketch(Draft& draft) const {
    for (const Mote& mote : motes_) {
        const float size = mote.size * smooth_ramp(mote.life_s + 0.01F, mote.life_s - 0.3F, mote.age_s);
        const float angle = 7 * mote.age_s + 40 * mote.life_s;
        const Vec3 front = look_direction(angle, sine(0.7F * angle));
        const Vec3 side = right_of(heading(angle));
        draft.add(mote.piece,
                  {glm::mat3(side, cross(front, side), front) * size, mote.position, gfx::rgba(mote.color)});
    }
}

}  // namespace recess::trail
