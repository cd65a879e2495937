#pragma once

#include <cstdint>
#include <future>
#include <vector>

#include "app/client/client.hpp"
#include "core/random.hpp"
#include "games/hoops/league/teams.hpp"
#include "gfx/people/people.hpp"
#include "gfx/stage/stage.hpp"
#include "view/animation/mannequin.hpp"

namespace recess::app {

/// What a Showroom shows.
struct Exhibit {
    enum class Mood : std::uint8_t { ready, glad, glum, crowned };

    const hoops::Club& club;
    const league::Team& squad;
    bool with_player = true;  ///< In place of the first of the squad.
    Mood mood = Mood::ready;
};

/// A team in its jerseys, under its crest, for `Client::kept`. Bodies are built on another thread.
class Showroom {
public:
    explicit Showroom(Client& client);

    gfx::Quality quality() const { return quality_; }
    /// Builds these teams' bodies in idle moments, so that a trophy or a match need not wait for them.
    void expect(const league::Teams& teams);
    /// Fills the framebuffer, under whatever goes on the client's canvas. The team stands in `room`.
    void draw(const Exhibit& exhibit, const ui::Rect& room, float delta_s);

private:
    struct Order {
        league::SquadLooks looks{};
        gfx::Kit kit;
    };
    struct Model {
        view::Mannequin mannequin;
        int body = 0;
        float until_emote_s = 0;
    };

    void tailor(const Order& wanted);
    void dress(const Order& order);
    std::vector<gfx::Figure> pose(Exhibit::Mood mood, const ui::Rect& room, const gfx::Camera& camera,
                                  float delta_s);
    void draw_wall(const Exhibit& exhibit, const ui::Rect& room);
    void draw_floor(const Exhibit& exhibit, const ui::Rect& room);
    void draw_banner(const Exhibit& exhibit, const ui::Rect& room);

    Client& client_;
    gfx::Quality quality_;
    ui::Canvas backdrop_;
    ui::Painter painter_;
    gfx::Stage stage_;
    gfx::People people_;
    int bodies_ = 0;
    std::future<Order> tailoring_;
    std::vector<gfx::Outfit> expected_;
    std::future<void> expecting_;
    Order worn_;
    std::vector<Model> models_;
    Exhibit::Mood mood_ = Exhibit::Mood::ready;
    ui::Colour wall_ = ui::theme::navy;
    Random random_;
    float age_s_ = 0;
};

}  // namespace recess::app
