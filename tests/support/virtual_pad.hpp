#pragma once

#include <SDL.h>

namespace recess::test {

/// A game controller that SDL takes for a real one. It is plugged in for as long as it lives.
class VirtualPad {
public:
    VirtualPad()
        : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
              SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0))) {
        // A window that is never shown never has the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_)) {
                SDL_JoystickDetachVirtual(index);
                break;
            }
        }
        SDL_JoystickClose(joystick_);
    }

    void press(SDL_GameControllerButton button) { SDL_JoystickSetVirtualButton(joystick_, button, 1); }
    void release(SDL_GameControllerButton button) { SDL_JoystickSetVirtualButton(joystick_, button, 0); }
    void tilt(SDL_GameControllerAxis axis, float amount) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(amount * SDL_JOYSTICK_AXIS_MAX));
    }

private:
    SDL_Joystick* joystick_;
};

}  // namespace recess::test
