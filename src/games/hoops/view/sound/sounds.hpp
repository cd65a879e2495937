#pragma once

#include <memory>

#include "audio/mixer.hpp"
#include "games/hoops/view/moment.hpp"

namespace recess::hoops {

/// All that is heard of a match, from where the camera is. The mixer must outlive it.
class Sounds {
public:
    explicit Sounds(audio::Mixer& mixer);
    ~Sounds();

    /// Call once a frame, paused or not.
    void update(const Moment& moment);

private:
    class Stage;
    std::unique_ptr<Stage> stage_;
};

}  // namespace recess::hoops
