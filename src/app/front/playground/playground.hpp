#pragma once

#include <memory>

#include "app/client/client.hpp"
#include "view/corner.hpp"

namespace recess::app {

/// The place behind the main menu: a match among bots, the corners round it and the camera that flies between
/// them. There is one for each client: `client.kept<Playground>()`.
class Playground {
public:
    explicit Playground(Client& client);
    ~Playground();

    /// With reduced motion, these all cut.
    void fly_to(view::Corner corner);
    /// Down to home, from above the whole playground.
    void swoop_in();
    void cut_to(view::Corner corner);
    /// Starts the match and the clock afresh, for a picture that is the same every time.
    void restart(std::uint32_t seed, float head_start_s = 0);

    view::Corner corner() const;
    /// Of the last flight, from 0 to 1.
    float progress() const;

    /// Of the model in the locker.
    void turn_podium(float angle);

    /// Moves everything on and draws it, keeping the corner clear of a panel that is `panel_width` units
    /// wide.
    void show(float panel_width, float delta_s);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace recess::app
