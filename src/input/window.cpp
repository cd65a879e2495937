#include "input/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "core/error.hpp"

namespace recess::input {
namespace {

constexpr glm::ivec2 smallest_window{320, 180};

static_assert(static_cast<int>(Key::w) == SDL_SCANCODE_W && static_cast<int>(Key::up) == SDL_SCANCODE_UP &&
              static_cast<int>(Key::right_bracket) == SDL_SCANCODE_RIGHTBRACKET &&
              static_cast<int>(Key::right_shift) == SDL_SCANCODE_RSHIFT);

/// With no display SDL does not fail: it falls back on a driver that shows nothing.
bool driver_shows_windows() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

[[noreturn]] void fail_without_opengl() {
    throw Error(
        "Recess needs OpenGL 3.3, which this system's graphics driver does not offer ({}). Update the "
        "driver, "
        "or install Mesa (libgl1-mesa-dri and libegl1) and set LIBGL_ALWAYS_SOFTWARE=1",
        SDL_GetError());
}

SDL_Window* open_window(const WindowOptions& options) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    // No stencil: llvmpipe would read back every pixel to keep it, each time that depth is cleared.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);

    const Uint32 kind =
        options.offscreen ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    SDL_Window* window =
        SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         options.size.x, options.size.y, SDL_WINDOW_OPENGL | kind);
    if (window == nullptr) fail_without_opengl();
    if (!options.offscreen) SDL_SetWindowMinimumSize(window, smallest_window.x, smallest_window.y);
    return window;
}

bool asks_to_paste(const SDL_KeyboardEvent& key) {
    const bool ctrl_v = (key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && key.keysym.sym == SDLK_v;
    const bool shift_insert = (key.keysym.mod & KMOD_SHIFT) != 0 && key.keysym.sym == SDLK_INSERT;
    return key.type == SDL_KEYDOWN && SDL_IsTextInputActive() == SDL_TRUE && (ctrl_v || shift_insert);
}

std::string clipboard_text() {
    const std::unique_ptr<char, void (*)(void*)> text{SDL_GetClipboardText(), SDL_free};
    return text ? text.get() : "";
}

}  // namespace

Window::Video::Video(bool offscreen) {
    // The program handles signals itself, with or without a window.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (offscreen) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);

    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (started && (offscreen || driver_shows_windows())) return;
    const std::string cause = started ? "no X11 or Wayland session was found" : SDL_GetError();
    SDL_Quit();
    throw Error(
        "there is no display to open a window on: {}. Run this from a desktop, or use `recess sim` or "
        "`recess screenshot`, which need none",
        cause);
}

Window::Video::~Video() {
    SDL_Quit();
}

Window::Window(const WindowOptions& options)
    : video_(options.offscreen),
      window_(open_window(options), SDL_DestroyWindow),
      context_(SDL_GL_CreateContext(window_.get()), SDL_GL_DeleteContext) {
    if (!context_) fail_without_opengl();
    set_vsync(options.vsync);
    set_typing(false);
}

WindowNews Window::poll(Devices& devices) {
    devices.begin_frame();
    WindowNews news;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        const bool had_pad = pads_.is_in_hand();
        pads_.handle(event, devices);
        news.lost_pad |= had_pad && !pads_.is_in_hand();
        handle(event, devices, news);
    }
    return news;
}

void Window::handle(const SDL_Event& event, Devices& devices, WindowNews& news) const {
    switch (event.type) {
        case SDL_QUIT: news.closed = true; break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            devices.set(static_cast<Key>(event.key.keysym.scancode), event.type == SDL_KEYDOWN ? 1 : 0);
            if (asks_to_paste(event.key)) devices.type(clipboard_text());
            break;
        case SDL_TEXTINPUT: devices.type(event.text.text); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button > SDL_BUTTON_X2) break;
            devices.set(static_cast<Mouse>(event.button.button - SDL_BUTTON_LEFT),
                        event.type == SDL_MOUSEBUTTONDOWN ? 1 : 0);
            break;
        case SDL_MOUSEMOTION:
            devices.move_mouse({event.motion.xrel, event.motion.yrel});
            if (!captured_) devices.point_at(to_pixels(event.motion.x, event.motion.y));
            break;
        case SDL_MOUSEWHEEL: devices.turn_wheel(static_cast<float>(event.wheel.y)); break;
        case SDL_DROPFILE:
        case SDL_DROPTEXT: {
            const std::unique_ptr<char, void (*)(void*)> text{event.drop.file, SDL_free};
            if (event.type == SDL_DROPFILE) news.dropped_files.emplace_back(text.get());
            break;
        }
        case SDL_WINDOWEVENT:
            if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
            news.lost_focus = true;
            devices.release_all(Device::desk);
            devices.release_all(Device::pad);
            break;
        default: break;
    }
}

Vec2 Window::to_pixels(int x, int y) const {
    glm::ivec2 points;
    SDL_GetWindowSize(window_.get(), &points.x, &points.y);
    return Vec2(x, y) * Vec2(pixels()) / Vec2(points);
}

void Window::present() {
    SDL_GL_SwapWindow(window_.get());
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 size;
    SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
    return {std::max(size.x, 1), std::max(size.y, 1)};
}

ScreenPlace Window::place() const {
    SDL_Rect screen{};
    if (SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_.get()), &screen) != 0) return {};
    glm::ivec2 corner;
    glm::ivec2 size;
    SDL_GetWindowPosition(window_.get(), &corner.x, &corner.y);
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    const Vec2 whole(screen.w, screen.h);
    return {Vec2(corner.x - screen.x, corner.y - screen.y) / whole, Vec2(size) / whole};
}

bool Window::software_renderer() const {
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const std::string_view name = get_string(gl_renderer);
    constexpr std::array software{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    return std::ranges::any_of(software, [&](const char* word) { return name.find(word) != name.npos; });
}

bool Window::minimised() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

void Window::capture_mouse(bool captured) {
    if (std::exchange(captured_, captured) != captured)
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void Window::set_full_screen(bool full_screen) {
    if (std::exchange(full_screen_, full_screen) == full_screen) return;
    SDL_SetWindowFullscreen(window_.get(), full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::copy(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string Window::pasted() {
    return clipboard_text();
}

void Window::set_vsync(bool vsync) {
    if (std::exchange(vsync_, vsync) == vsync) return;
    // Adaptive sync tears on a late frame instead of halving the rate, but not every driver has it.
    if (!vsync || SDL_GL_SetSwapInterval(-1) != 0) SDL_GL_SetSwapInterval(vsync ? 1 : 0);
}

bool Window::typing() const {
    return SDL_IsTextInputActive() == SDL_TRUE;
}

void Window::set_typing(bool typing) {
    if (typing == this->typing()) return;
    if (typing) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

}  // namespace recess::input
