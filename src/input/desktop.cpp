#include "input/desktop.hpp"

#include <SDL.h>

#include <string_view>

#include "core/error.hpp"

namespace recess::input {

Desktop::Desktop() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const std::string_view driver = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "";
    // Wayland tells a program of the pointer only over its own windows.
    if (driver == "x11" || driver == "windows" || driver == "cocoa") return;
    SDL_Quit();
    throw Error(
        "there is no display on which to follow the mouse. Run this from an X11 desktop, or watch another "
        "source");
}

Desktop::~Desktop() {
    SDL_Quit();
}

Vec2 Desktop::pointer() const {
    SDL_Rect screen{0, 0, 1, 1};
    SDL_GetDisplayBounds(0, &screen);
    // SDL asks X11 again only after an event says that the pointer has moved.
    SDL_PumpEvents();
    SDL_Point at{};
    SDL_GetGlobalMouseState(&at.x, &at.y);
    return Vec2(at.x - screen.x, at.y - screen.y) / Vec2(screen.w, screen.h);
}

}  // namespace recess::input
