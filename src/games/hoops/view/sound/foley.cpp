#include "games/hoops/view/sound/foley.hpp"

#include <fmt/core.h>

#include "games/hoops/rules/challenges/official.hpp"
#include "view/sound.hpp"

namespace recess::hoops {
namespace {

struct Impact {
    float gain = 0;
    float full_speed = 0;
    std::string_view caption;
};

/// By Surface. The basket's parts are louder than life, since they tell a distant shooter how it went.
constexpr std::array<Impact, 6> impacts{{{0.8F, 8, "Ball bounces"},
                                         {1, 5, "Ring clangs"},
                                         {1, 6, "Board thuds"},
                                         {0.8F, 8, "Pole rings"},
                                         {0.8F, 9, "Fence rattles"},
                                         {1, 3, "Net swishes"}}};

struct EventPlayer {
    const Foley& foley;
    const SoundBank& bank = foley.bank;
    const Moment& moment = foley.moment;
    const Vec3& ball = moment.state.ball.position;

    bool rooting_for(int team) const {
        return !moment.playing || team_of(moment.setup, moment.viewer) == team;
    }

    void operator()(const Bounce& bounce) const {
        const auto surface = static_cast<std::size_t>(bounce.surface);
        const float strength = audio::impact_gain(bounce.speed, impacts.at(surface).full_speed);
        const bool on_roof =
            bounce.surface == Surface::floor && moment.setup.court.scenery == Scenery::rooftop;
        foley.at(bounce.position, on_roof ? bank.roof_bounce : bank.bounces[surface],
                 impacts[surface].gain * strength, mix(0.94F, 1.02F, strength), impacts[surface].caption);
    }
    void operator()(const Shot& shot) const {
        foley.by(shot.player, bank.thrown, 0.3F, 0.85F);
        if (shot.points == 3 && moment.setup.challenge == Challenge::none)
            foley.crowd(bank.gasp, 0.13F, 1, {});
        const bool own = moment.playing && shot.player == moment.viewer;
        if (own && shot.fault == Fault::none) foley.around(bank.chime, 0.3F, 1.5F);
    }
    void operator()(const Pass& thrown) const {
        foley.by(thrown.player, bank.thrown, 0.45F, thrown.lob ? 0.8F : 1.15F);
    }
    void operator()(const Catch& caught) const {
        foley.by(caught.player, bank.caught, caught.gain == Gain::loose ? 0.45F : 0.6F);
        if (caught.gain == Gain::steal) foley.crowd(bank.applause, 0.3F, 1, "Crowd claps");
        if (caught.gain == Gain::rebound) foley.crowd(bank.groan, 0.12F, 1.05F, {});
    }
    void operator()(const Block& /*block*/) const {
        foley.at(ball, bank.swat, 1, 1, "Ball is swatted");
        foley.crowd(bank.gasp, 0.3F, 1.1F, "Crowd gasps");
        foley.crowd(bank.applause, 0.3F, 1.05F, {});
    }
    void operator()(const Dunk& /*dunk*/) const { foley.at(ball, bank.slam, 1, 1, "Slam!"); }
    void operator()(const Basket& basket) const {
        if (moment.setup.challenge != Challenge::none)
            return;  // The score that comes with it is heard instead.
        const bool showy =
            basket.points == 3 || basket.finish == Finish::dunk || basket.finish == Finish::alley_oop;
        if (basket.finish == Finish::own) return foley.crowd(bank.groan, 0.35F, 1, "Crowd groans");
        if (showy) foley.shout(basket.player, bank.woohoo, 0.4F, "Woo-hoo!");
        foley.crowd(bank.cheer, (showy ? 0.5F : 0.34F) * (rooting_for(basket.team) ? 1 : 0.55F),
                    showy ? 1.05F : 0.97F, "Crowd cheers");
        if (rooting_for(basket.team)) foley.around(bank.fanfare, 0.22F, basket.points == 3 ? 1.122F : 1);
    }
    void operator()(const Knockdown& hit) const {
        foley.by(hit.victim, bank.collision, 0.9F);
        const bool wails = moment.state.tick % 2 == 0;
        foley.shout(hit.victim, wails ? bank.whoa : bank.oof, 0.45F, wails ? "Whoa!" : "Oof!");
        foley.crowd(bank.gasp, 0.2F, 0.9F, {});
        foley.crowd(bank.applause, 0.18F, 0.95F, {});
    }
    void operator()(const Jump& jump) const { foley.by(jump.player, bank.jump, 0.25F); }
    void operator()(const Land& land) const {
        foley.by(land.player, bank.landing, 0.45F * audio::impact_gain(land.speed, 6));
    }
    void operator()(const Dash& dash) const {
        foley.by(dash.player, bank.whoosh, 0.55F, 1, "Someone dashes");
        foley.by(dash.player, bank.squeak, 0.1F);
    }
    void operator()(const Call& call) const {
        const bool hey = moment.state.tick % 2 == 0;
        foley.shout(call.player, hey ? bank.hey : bank.yo, 0.5F, hey ? "Hey!" : "Yo!");
    }

    void operator()(const Sprung& sprung) const {
        const bool body = sprung.player != nobody;
        foley.at(sprung.position, bank.boing, body ? 0.7F : 0.45F, body ? 1 : 1.5F, "Boing!");
    }
    void operator()(const Hatch& hatch) const {
        if (hatch.move == Hatch::Move::rattles)
            return foley.at(hatch.position, bank.rattle, 0.35F, 1, "Trapdoor rattles");
        foley.at(hatch.position, bank.hatch, 0.4F, hatch.move == Hatch::Move::opens ? 1 : 0.8F);
    }
    void operator()(const Trapped& fall) const {
        foley.shout(fall.player, bank.whoa, 0.5F, "Whoa!");
        foley.crowd(bank.gasp, 0.2F, 1.1F, {});
    }
    void operator()(const Salvo& salvo) const {
        foley.at(salvo.position + up, bank.cannon, 1, 1, "Cannon fires");
        foley.at(salvo.target + up * 3.0F, bank.incoming, 0.14F);
    }
    void operator()(const Burst& burst) const {
        foley.at(burst.position, bank.burst, 0.85F, 1, "Shell bursts");
    }
    void operator()(const Shelled& hit) const { foley.shout(hit.player, bank.oof, 0.45F, "Oof!"); }

    /// Each in a row rings a step further up a pentatonic scale.
    void operator()(const Scored& scored) const {
        constexpr std::array<float, 8> semitones{-5, -3, 0, 2, 4, 7, 9, 12};
        const float step = semitones[static_cast<std::size_t>(std::clamp(scored.streak - 1, 0, 7))];
        foley.around(bank.chime, 0.45F, std::exp2(step / 12), "Points ring up");
        if (moment.setup.challenge == Challenge::passing)
            foley.at(scored.position, bank.gong, 1, 1, "Target is hit");
        if (medal_just_won(moment.setup.challenge, moment.state.score[0], scored.points) > 0) {
            foley.around(bank.fanfare, 0.3F, 1, "A medal is won");
            foley.crowd(bank.cheer, 0.45F, 1.05F, "Crowd cheers");
        } else if (scored.points > 2) {
            foley.crowd(bank.applause, 0.18F, 1, {});
        }
    }
    void operator()(const Missed& missed) const {
        foley.around(bank.beep, 0.08F, 0.4F);
        if (missed.streak > 2 || moment.setup.challenge == Challenge::defending)
            foley.crowd(bank.groan, 0.2F, 1, "Crowd groans");
    }

    void operator()(const Countdown& /*countdown*/) const { foley.around(bank.beep, 0.25F); }
    void operator()(const Toss& /*toss*/) const {
        foley.around(bank.beep, 0.25F, 2);
        foley.around(bank.whistle, 0.15F, 1, "Whistle");
    }
    void operator()(const Restart& /*restart*/) const { foley.around(bank.whistle, 0.1F, 1.08F, "Whistle"); }
    void operator()(const Out& /*out*/) const { foley.around(bank.whistle, 0.2F, 1, "Whistle"); }
    void operator()(const Wedged& /*wedged*/) const { foley.around(bank.whistle, 0.2F, 1, "Whistle"); }
    void operator()(const ShotClock& /*violation*/) const {
        foley.around(bank.buzzer, 0.3F, 1.5F, "Shot clock buzzes");
    }
    void operator()(const Buzzer& /*buzzer*/) const { foley.around(bank.buzzer, 0.45F, 1, "Buzzer"); }
    void operator()(const Overtime& /*overtime*/) const { foley.crowd(bank.gasp, 0.3F, 1, "Crowd gasps"); }
    void operator()(const MatchOver& over) const {
        const bool glad = over.winner != nobody && rooting_for(over.winner);
        foley.crowd(bank.cheer, glad ? 0.55F : 0.3F, 1, "Crowd cheers");
        if (glad) foley.around(bank.fanfare, 0.3F, 0.75F);
    }
};

}  // namespace

void Foley::at(const Vec3& position, audio::Sound sound, float gain, float pitch,
               std::string_view caption) const {
    const float slowed = view::slowed_pitch(moment.delta_s, moment.real_delta_s);
    mixer.play(sound, {.gain = gain,
                       .pitch = pitch * slowed,
                       .variation = 0.04F,
                       .position = position,
                       .caption = caption});
}

void Foley::by(int seat, audio::Sound sound, float gain, float pitch, std::string_view caption) const {
    if (seat < 0 || seat >= static_cast<int>(moment.state.players.size())) return;
    // One's own body is just ahead and below, whichever way the head has turned since the tick.
    const bool own = moment.first_person && seat == moment.viewer;
    const Vec3 body = own ? moment.camera.position + heading(moment.camera.yaw) - up
                          : moment.state.players[seat].position + up;
    at(body, sound, gain, pitch, moment.playing && seat == moment.viewer ? "" : caption);
}

void Foley::shout(int seat, audio::Sound sound, float gain, std::string_view words) const {
    if (seat < 0 || seat >= static_cast<int>(moment.roster.seats.size())) return;
    const Seat& speaker = moment.roster.seats[seat];
    by(seat, sound, gain, view::voice_pitch(speaker), fmt::format("{}: {}", speaker.name.view(), words));
}

void Foley::around(audio::Sound sound, float gain, float pitch, std::string_view caption) const {
    mixer.play(sound, {.gain = gain, .pitch = pitch, .caption = caption});
}

void Foley::crowd(audio::Sound sound, float gain, float pitch, std::string_view caption) const {
    mixer.play(sound, {.gain = gain,
                       .pitch = pitch,
                       .variation = 0.03F,
                       .bus = audio::Bus::surroundings,
                       .caption = caption});
}

void Foley::play(const Event& event) const {
    std::visit(EventPlayer{*this}, event);
}

}  // namespace recess::hoops
