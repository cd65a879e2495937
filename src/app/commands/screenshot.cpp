#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <iterator>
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

std::vector<Subject> subjects() {
    std::vector<Subject> all;
    for (const ScreenScene& scene : screen_scenes()) {
        all.push_back({scene.name, [scene](Client& client) { show_scene(client, scene); }});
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

std::vector<Subject> subjects_starting(std::string_view starts) {
    std::vector<Subject> chosen;
    do {
        const std::string_view start = starts.substr(0, starts.find(','));
        starts.remove_prefix(std::min(start.size() + 1, starts.size()));
        const std::size_t before = chosen.size();
        std::ranges::copy_if(subjects(), std::back_inserter(chosen),
                             [&](const Subject& subject) { return subject.name.starts_with(start); });
        if (chosen.size() == before)
            throw Error("no scene's name starts with '{}'. `recess screenshot --list` names them all",
                        printable(start));
    } while (!starts.empty());
    return chosen;
}

void save(Client& client, const Subject& subject, const std::filesystem::path& file) {
    client.settings = {};
    client.devices = {};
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

void screenshot_all(std::string_view only, const std::filesystem::path& folder,
                    const DisplayOptions& display) {
    const std::vector<Subject> chosen = subjects_starting(only);
    Client client(display, Purpose::screenshot);
    for (const Subject& subject : chosen) {
        if (cli::stop_requested()) return;
        save(client, subject, folder / fmt::format("{}.png", subject.name));
    }
}

}  // namespace recess::app
