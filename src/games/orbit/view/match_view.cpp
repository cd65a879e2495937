#include "games/orbit/view/match_view.hpp"

#include "games/orbit/view/hud/hud.hpp"
#include "games/orbit/view/picture.hpp"
#include "games/orbit/view/sound/sounds.hpp"

namespace recess::orbit {
namespace {

class MatchView final : public view::View {
public:
    MatchView(gfx::Quality quality, audio::Mixer& mixer, const view::Preferences& preferences)
        : picture_(quality, preferences), hud_(preferences), sounds_(mixer) {}

    void update(const view::Frame& frame, glm::ivec2 pixels) override {
        picture_.update(frame, pixels);
        hud_.update(frame, camera());
        sounds_.update(frame, camera());
    }

    void draw() override { picture_.draw(); }

    void draw_hud(ui::Canvas& canvas, input::Device device) override { hud_.draw(canvas, device); }

    const gfx::Camera& camera() const override { return picture_.camera(); }
    void teach_controls() override { hud_.teach_controls(); }

private:
    Picture picture_;
    Hud hud_;
    Sounds sounds_;
};

}  // namespace

std::unique_ptr<view::View> make_view(gfx::Quality quality, audio::Mixer& mixer,
                                      const view::Preferences& preferences) {
    return std::make_unique<MatchView>(quality, mixer, preferences);
}

}  // namespace recess::orbit
