#pragma once

#include <glm/vec2.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "input/devices.hpp"
#include "input/pads.hpp"

struct SDL_Window;

namespace recess::input {

struct WindowOptions {
    std::string title = "Recess";
    glm::ivec2 size{1280, 720};
    /// Never shown, and needs no display. Its picture is exactly `size`.
    bool offscreen = false;
    bool vsync = true;
};

/// What the desktop did to the window since the last frame.
struct WindowNews {
    bool closed = false;
    bool lost_focus = false;
    bool lost_pad = false;  ///< The one that was in hand.
    std::vector<std::string> dropped_files;
};

/// Where a window lies, in fractions of the screen that it is on.
struct ScreenPlace {
    Vec2 corner{};
    Vec2 size{1};
};

/// The window, its OpenGL 3.3 core context, which is current while it lives, and the player's devices.
class Window {
public:
    /// Throws an Error that says what to do if there is no display, or no OpenGL 3.3.
    explicit Window(const WindowOptions& options);

    /// Call once a frame. Losing focus releases everything that is held.
    WindowNews poll(Devices& devices);
    void present();

    /// The size of the picture, which on a high-DPI screen is more than the window's.
    glm::ivec2 pixels() const;
    /// Wayland keeps the corner secret, so there it is right only in full screen.
    ScreenPlace place() const;
    /// OpenGL is drawn by the processor.
    bool software_renderer() const;
    bool minimised() const;

    /// A captured mouse is hidden and gives raw motion. It is free whenever the window has no focus.
    void capture_mouse(bool captured);
    void set_full_screen(bool full_screen);
    void set_vsync(bool vsync);
    /// While on, typed and pasted text arrives, through the system's input method if there is one.
    void set_typing(bool typing);
    bool typing() const;
    /// To the system's clipboard.
    static void copy(const std::string& text);
    static std::string pasted();
    void tune_pads(const PadTuning& tuning) { pads_.tuning = tuning; }
    void rumble(const Rumble& rumble) const { pads_.rumble(rumble); }

private:
    class Video {
    public:
        explicit Video(bool offscreen);
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    void handle(const SDL_Event& event, Devices& devices, WindowNews& news) const;
    Vec2 to_pixels(int x, int y) const;

    Video video_;
    Pads pads_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
    bool captured_ = false;
    bool full_screen_ = false;
    std::optional<bool> vsync_;
};

}  // namespace recess::input
