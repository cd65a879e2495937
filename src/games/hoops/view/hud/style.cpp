#include "games/hoops/view/hud/style.hpp"

#include <array>

namespace recess::hoops {

std::string_view spoken_name(const Moment& moment, int seat) {
    return moment.playing && seat == moment.viewer ? "You" : name_of(moment.roster, seat);
}

const Player* viewer_of(const Moment& moment) {
    const bool seated = moment.viewer >= 0 && moment.viewer < static_cast<int>(moment.state.players.size());
    return seated ? &moment.state.players[moment.viewer] : nullptr;
}

bool in_play(const State& state) {
    return state.phase == Phase::live;
}

}  // namespace recess::hoops
