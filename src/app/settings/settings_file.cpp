#include "app/settings/settings_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/toml.hpp"
#include "core/toml_text.hpp"
#include "input/rebinding.hpp"

namespace recess::app {

/// A place in `input::named_controls`, from 1.
enum class ControlName : std::uint16_t { none };

static void describe(schema::Names<ControlName>& names) {
    std::uint16_t place = 0;
    for (const input::NamedControl& named : input::named_controls())
        names.add(named.name, static_cast<ControlName>(++place));
}

struct StoredAction {
    schema::List<ControlName, 4> controls;
    bool toggle = false;
};

static void describe(schema::Table<StoredAction>& table) {
    table.add("controls", &StoredAction::controls);
    table.add("toggle", &StoredAction::toggle);
}

namespace {

constexpr int settings_version = 1;
constexpr std::size_t most_actions = 96;  // As many as a Keymap holds.

/// Adds GAME.ACTION to `root`, and GAME.toggle_ACTION if it is one that is held.
void add_action_keys(schema::Node& root, const input::Binding& action, const schema::Node& fields,
                     std::size_t offset) {
    const std::size_t dot = action.name.find('.');
    const std::string_view game = action.name.substr(0, dot);
    if (root.children.back().name != game)
        root.children.push_back({.name = std::string(game), .size = root.size});
    const auto add = [&](std::string_view field, std::string_view prefix) {
        schema::Node& key = root.children.back().children.emplace_back(*fields.find(field));
        key.name = fmt::format("{}{}", prefix, action.name.substr(dot + 1));
        key.offset += offset;
    };
    add("controls", "");
    if (action.press != input::Press::tap) add("toggle", "toggle_");
}

/// Calls `visit` with each dotted key and its field. A game's table starts where the root does.
void for_each_key(const schema::Node& root, auto visit) {
    for (const schema::Node& field : root.children) {
        if (field.kind != schema::Kind::structure) {
            visit(field.name, field);
            continue;
        }
        for (const schema::Node& action : field.children) visit(field.name + '.' + action.name, action);
    }
}

bool file_exists(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

}  // namespace

struct SettingsFile::Stored {
    Settings settings;
    std::array<StoredAction, most_actions> actions;
};

SettingsFile::SettingsFile(std::filesystem::path path, std::vector<input::Binding> actions)
    : path_(std::move(path)), actions_(std::move(actions)) {
    const schema::Schema action_schema = schema::of<StoredAction>();
    const Stored sample;
    schema::Node root = schema::of<Settings>().root();
    root.size = sizeof(Stored);
    for (std::size_t i = 0; i < actions_.size(); ++i) {
        const auto offset = reinterpret_cast<const std::byte*>(&sample.actions.at(i)) -
                            reinterpret_cast<const std::byte*>(&sample);
        add_action_keys(root, actions_[i], action_schema.root(), static_cast<std::size_t>(offset));
    }
    schema_ = {std::move(root), alignof(Stored)};
}

Settings SettingsFile::load() {
    Stored values = stored({});
    try {
        problems_.clear();
        if (file_exists(path_)) {
            problems_ = TomlFile(path_, settings_version, TomlFile::BadLines::skip)
                            .read(schema_, &values, TomlFile::Keys::any_optional);
        }
    } catch (const Error& error) {
        problems_ = {error.what()};
    }
    return saved_ = settings_of(values);
}

void SettingsFile::save(const Settings& settings) {
    const Stored now = stored(settings);
    const Stored before = stored(saved_);
    if (schema_.root().equal(&now, &before)) return;

    std::string text;
    if (file_exists(path_)) {
        const TomlFile file(path_, settings_version, TomlFile::BadLines::skip);
        text = read_text_file(path_, TomlFile::max_bytes);
        for_each_key(schema_.root(), [&](const std::string& key, const schema::Node& field) {
            if (field.equal(field.in(&now), field.in(&before))) return;
            text = with_toml_value(text, key, toml_value(field, field.in(&now)),
                                   file.fits(key, field) ? OldLine::rewritten : OldLine::kept_as_comment);
        });
    } else {
        text = fresh_text(now);
    }
    // A settings file is often a link into a folder of dotfiles, and a rename would replace the link.
    std::error_code unresolved;
    const std::filesystem::path target = std::filesystem::canonical(path_, unresolved);
    write_file(unresolved ? path_ : target, text);
    saved_ = settings;
}

std::string SettingsFile::fresh_text(const Stored& stored) const {
    std::string text =
        fmt::format("# Recess keeps all that you write here, and changes only values.\nversion = {}\n\n",
                    settings_version);
    for_each_key(schema_.root(), [&](const std::string& key, const schema::Node& field) {
        const bool ranged = field.kind == schema::Kind::integer || field.kind == schema::Kind::real;
        text += fmt::format("{} = {}{}\n", key, toml_value(field, field.in(&stored)),
                            ranged ? fmt::format("  # {:g} to {:g}", field.spec.min, field.spec.max) : "");
    });
    return text;
}

SettingsFile::Stored SettingsFile::stored(const Settings& settings) const {
    const std::span<const input::NamedControl> names = input::named_controls();
    Stored values{settings};
    for (std::size_t i = 0; i < actions_.size(); ++i) {
        const input::Binding& bound = settings.keymap[actions_[i]];
        values.actions[i].toggle = bound.press == input::Press::toggle;
        for (const input::Control control : bound.controls) {
            const auto named = std::ranges::find(names, control, &input::NamedControl::control);
            if (named != names.end())
                values.actions[i].controls.push_back(static_cast<ControlName>(named - names.begin() + 1));
        }
    }
    return values;
}

Settings SettingsFile::settings_of(const Stored& stored) const {
    Settings settings = stored.settings;
    for (std::size_t i = 0; i < actions_.size(); ++i) {
        input::Binding bound = actions_[i];
        if (stored.actions[i].toggle) bound.press = input::Press::toggle;
        bound.controls = {};
        std::size_t count = 0;
        for (const ControlName name : stored.actions[i].controls) {
            if (name != ControlName::none)
                bound.controls[count++] = input::named_controls()[static_cast<std::size_t>(name) - 1].control;
        }
        if (bound != actions_[i]) settings.keymap.set(bound);
    }
    return settings;
}

}  // namespace recess::app
