#include "games/hoops/view/actions.hpp"

namespace recess::hoops {

Prompts::Prompts(input::Device last_used, const input::Keymap& keymap)
    : device(last_used),
      look(input::look_prompt(device)),
      pause(input::prompt(keymap[input::pause_binding], device)),
      replay(input::prompt(keymap[input::instant_replay_binding], device)),
      rematch(input::prompt(input::rematch_binding, device)) {
    for (std::size_t i = 0; i < actions.size(); ++i)
        actions[i] = input::prompt(keymap[default_bindings[i]], device);
}

}  // namespace recess::hoops
