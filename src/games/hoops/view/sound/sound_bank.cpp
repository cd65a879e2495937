#include "games/hoops/view/sound/sound_bank.hpp"

#include <fmt/core.h>

#include "audio/stock.hpp"
#include "games/hoops/view/sound/ball_sounds.hpp"
#include "games/hoops/view/sound/machine_sounds.hpp"

namespace recess::hoops {

SoundBank::SoundBank(audio::Mixer& mixer)
    : roof_bounce(mixer.load("hoops/roof bounce", roof_bounce_samples)),
      caught(mixer.load("hoops/catch", catch_samples)),
      thrown(mixer.load("hoops/throw", throw_samples)),
      swat(mixer.load("hoops/swat", swat_samples)),
      slam(mixer.load("hoops/slam", slam_samples)),
      gong(mixer.load("hoops/gong", gong_samples)),
      boing(mixer.load("hoops/boing", boing_samples)),
      rattle(mixer.load("hoops/rattle", rattle_samples)),
      hatch(mixer.load("hoops/hatch", hatch_samples)),
      cannon(mixer.load("hoops/cannon", cannon_samples)),
      incoming(mixer.load("hoops/incoming", incoming_samples)),
      burst(mixer.load("hoops/burst", burst_samples)),
      motor(mixer.load("hoops/motor", motor_samples)),
      footstep(mixer.load("footstep", audio::stock::footstep)),
      squeak(mixer.load("squeak", audio::stock::squeak)),
      jump(mixer.load("jump", audio::stock::jump)),
      landing(mixer.load("landing", audio::stock::landing)),
      whoosh(mixer.load("whoosh", audio::stock::whoosh)),
      collision(mixer.load("collision", audio::stock::collision)),
      hey(mixer.load("hey", audio::stock::hey)),
      oof(mixer.load("oof", audio::stock::oof)),
      yo(mixer.load("yo", audio::stock::yo)),
      whoa(mixer.load("whoa", audio::stock::whoa)),
      woohoo(mixer.load("woohoo", audio::stock::woohoo)),
      beep(mixer.load("beep", audio::stock::beep)),
      tick(mixer.load("tick", audio::stock::tick)),
      whistle(mixer.load("whistle", audio::stock::whistle)),
      buzzer(mixer.load("buzzer", audio::stock::buzzer)),
      chime(mixer.load("chime", audio::stock::chime)),
      fanfare(mixer.load("fanfare", audio::stock::fanfare)),
      hum(mixer.load("hum", audio::stock::hum)),
      cheer(mixer.load("cheer", audio::stock::cheer)),
      groan(mixer.load("groan", audio::stock::groan)),
      gasp(mixer.load("gasp", audio::stock::gasp)),
      applause(mixer.load("applause", audio::stock::applause)) {
    for (std::size_t surface = 0; surface < bounces.size(); ++surface) {
        bounces[surface] = mixer.load(fmt::format("hoops/bounce {}", surface),
                                      [&] { return bounce_samples(static_cast<Surface>(surface)); });
    }
}

}  // namespace recess::hoops
