#include "gfx/bake/background_bake.hpp"

#include <chrono>
#include <utility>

#include "gfx/bake/bake.hpp"
#include "gfx/bake/card_maker.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::gfx {

struct BackgroundBake::Lit {
    Scene scene;
    BakedScene baked;
    std::vector<LitBulk> bulk;
    std::optional<CardMaker> maker;
};

BackgroundBake::BackgroundBake(std::function<Scene()> model)
    : lighting_(std::async(std::launch::async, [make = std::move(model)] {
          auto lit = std::make_unique<Lit>();
          lit->scene = make();
          lit->baked =
              light_scene(lit->scene, [&](std::vector<LitBulk> bulk) { lit->bulk = std::move(bulk); });
          return lit;
      })) {}

BackgroundBake::~BackgroundBake() = default;

std::optional<BakedScene> BackgroundBake::advance() {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds share_of_frame{20};
    if (!lit_) {
        if (lighting_.wait_for(Clock::duration::zero()) != std::future_status::ready) return std::nullopt;
        lit_ = lighting_.get();
        if (preset_of(lit_->scene.quality).cards) lit_->maker.emplace(lit_->scene, std::move(lit_->bulk));
    }
    const Clock::time_point until = Clock::now() + share_of_frame;
    while (lit_->maker && lit_->maker->add_next(lit_->baked.cards)) {
        if (Clock::now() > until) return std::nullopt;
    }
    return std::move(lit_->baked);
}

}  // namespace recess::gfx
