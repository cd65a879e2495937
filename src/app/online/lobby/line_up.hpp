#pragma once

#include <map>
#include <utility>
#include <vector>

#include "app/online/lobby/stands.hpp"
#include "app/online/session/session.hpp"
#include "gfx/people/people.hpp"
#include "gfx/stage/stage.hpp"
#include "view/animation/mannequin.hpp"

namespace recess::app {

/// A room's players in person, before their teams' colours. They strike a pose as they arrive, cheer when
/// they are ready and move their lips as they talk.
class LineUp {
public:
    explicit LineUp(Client& client);

    /// Fills the framebuffer, under whatever goes on the client's canvas.
    void draw(const Session& session, const Stands& stands, float delta_s);

private:
    struct Person {
        view::Mannequin mannequin;
        int body = 0;
        int team = 0;
        bool ready = false;
        float mouth = 0;
    };

    Person* person_for(const net::Member& member, bool& may_build);
    std::vector<gfx::Figure> pose(const Session& session, const Stands& stands, const gfx::Camera& camera,
                                  float delta_s);

    Client& client_;
    ui::Canvas backdrop_;
    ui::Painter painter_;
    gfx::Stage stage_;
    gfx::People people_;
    std::map<std::pair<int, int>, int> bodies_;  ///< By look and team.
    std::map<int, Person> persons_;              ///< By member.
    float age_s_ = 0;
};

}  // namespace recess::app
