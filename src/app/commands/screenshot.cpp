#include <fmt/core.h>

#include <functional>
#include <vector>

#include "app/client/client.hpp"
#include "app/client/presentations.hpp"
#include "app/commands/commands.hpp"
#include "app/scenes/screen_scenes.hpp"
#include "app/scenes/takes.hpp"
#include "catalog/catalog.hpp"
#include "cli/process.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "gfx/gl/target.hpp"

namespace recess::app {
namespace {

/// Something that leaves a picture in the client's framebuffer.
struct Subject {
    std::string_view name;
    std::function<void(Client&)> draw;
};

/// Runs the screens for long enough that their transitions are over.
void settle(Client& client) {
    for (int frame = 0; frame < 6; ++frame) client.compose_frame(Client::longest_frame_s);
}

std::vector<Subject> subjects() {
    std::vector<Subject> all;
    for (const ScreenScene& scene : screen_scenes()) {
        all.push_back({scene.name, [stage = scene.stage](Client& client) {
                           stage(client);
                           settle(client);
                       }});
    }
    for (const Rules* rules : catalog::games()) {
        for (const view::Scene& scene : presentation_of(*rules).scenes) {
            all.push_back({scene.name, [rules, &scene](Client& client) {
                               draw_take(client, *rules, scene.stage(*rules));
                           }});
        }
    }
    return all;
}

Subject subject_named(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Subject& subject : subjects()) {
        if (subject.name == name) return subject;
        names.push_back(subject.name);
    }
    const std::string_view nearest = nearest_word(name, names);
    throw Error("there is no scene called '{}'. {}`recess screenshot --list` names them all", printable(name),
                nearest.empty() ? "" : fmt::format("Did you mean '{}'? ", nearest));
}

void save(Client& client, const Subject& subject, const std::filesystem::path& file) {
    subject.draw(client);
    gfx::save_png(gfx::read_framebuffer(client.window.pixels()), file);
    cli::print(fmt::format("Saved {}\n", file.string()));
}

}  // namespace

void list_scenes() {
    for (const Subject& subject : subjects()) cli::print(fmt::format("{}\n", subject.name));
}

void screenshot(const std::string& scene, const std::filesystem::path& file, const DisplayOptions& display) {
    const Subject subject = subject_named(scene);
    Client client(display, Purpose::screenshot);
    save(client, subject, file);
}

void screenshot_all(const std::filesystem::path& folder, const DisplayOptions& display) {
    Client client(display, Purpose::screenshot);
    for (const Subject& subject : subjects()) {
        if (cli::stop_requested()) return;
        save(client, subject, folder / fmt::format("{}.png", subject.name));
    }
}

}  // namespace recess::app
