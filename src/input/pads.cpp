#include "input/pads.hpp"

#include <SDL.h>

#include <algorithm>

namespace recess::input {
namespace {

constexpr float stick_rim = 0.95F;
constexpr float trigger_rest = 0.1F;

static_assert(static_cast<int>(Pad::start) == SDL_CONTROLLER_BUTTON_START &&
              static_cast<int>(Pad::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

/// `left` is the first of the stick's four directions.
void set_stick(Devices& devices, Pad left, Vec2 stick) {
    int direction = static_cast<int>(left);
    for (const float amount : {-stick.x, stick.x, -stick.y, stick.y}) {
        devices.set(static_cast<Pad>(direction++), amount);
    }
}

}  // namespace

Vec2 without_dead_zone(Vec2 stick, float dead_zone) {
    const float tilt = length(stick);
    return tilt > dead_zone ? stick * (ramp(dead_zone, stick_rim, tilt) / tilt) : Vec2{};
}

// A system with no pad support leaves the keyboard and the mouse working, so failure is not an error.
Pads::Pads() {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Pads::~Pads() {
    for (const Open& pad : open_) SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad.id));
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::handle(const SDL_Event& event, Devices& devices) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            if (SDL_GameControllerOpen(event.cdevice.which) != nullptr) {
                open_.push_back({SDL_JoystickGetDeviceInstanceID(event.cdevice.which)});
            }
            break;
        case SDL_CONTROLLERDEVICEREMOVED: remove(event.cdevice.which, devices); break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (event.cbutton.state == SDL_PRESSED) take_up(event.cbutton.which, devices);
            if (event.cbutton.which == in_hand_ && event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
                devices.set(static_cast<Pad>(event.cbutton.button),
                            event.cbutton.state == SDL_PRESSED ? 1 : 0);
            }
            break;
        case SDL_CONTROLLERAXISMOTION:
            move_axis(event.caxis.which, event.caxis.axis,
                      static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX, devices);
            break;
        default: break;
    }
}

void Pads::move_axis(std::int32_t pad, int axis, float value, Devices& devices) {
    const auto open = std::ranges::find(open_, pad, &Open::id);
    if (open == open_.end()) return;

    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const float pull = ramp(trigger_rest, 1, value);
        if (pull > 0) take_up(pad, devices);
        if (pad != in_hand_) return;
        devices.set(axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? Pad::left_trigger : Pad::right_trigger, pull);
        return;
    }
    const bool moves = axis <= SDL_CONTROLLER_AXIS_LEFTY;
    Vec2& stick = moves ? open->move_stick : open->look_stick;
    stick[axis % 2] = value;
    const Vec2 tilt = without_dead_zone(stick, moves ? tuning.move_dead_zone : tuning.look_dead_zone);
    if (tilt != Vec2{}) take_up(pad, devices);
    if (pad == in_hand_) set_stick(devices, moves ? Pad::move_left : Pad::look_left, tilt);
}

void Pads::take_up(std::int32_t pad, Devices& devices) {
    if (pad != in_hand_) devices.release_all(Device::pad);
    in_hand_ = pad;
}

void Pads::remove(std::int32_t pad, Devices& devices) {
    if (pad == in_hand_) take_up(-1, devices);
    // A pad that was there at launch can be announced, and so opened, twice.
    for (auto opened = std::erase_if(open_, [&](const Open& open) { return open.id == pad; }); opened > 0;
         --opened) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    }
}

void Pads::rumble(const Rumble& rumble) const {
    if (in_hand_ < 0 || rumble.strength <= 0) return;
    const auto level = static_cast<Uint16>(std::min(rumble.strength * tuning.rumble, 1.0F) * 0xFFFF);
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(in_hand_), level, level,
                             static_cast<Uint32>(rumble.duration_s * 1000));
}

}  // namespace recess::input
