#include "profile/vault.hpp"

#include <utility>

namespace recess::profile {
namespace {

namespace fs = std::filesystem;

/// Renames a database and its journal to the first name that is free, and returns that.
fs::path set_aside(const fs::path& file) {
    fs::path place;
    for (int number = 1; place.empty() || fs::exists(place); ++number)
        place = fmt::format("{}.set-aside-{}", file.string(), number);
    fs::rename(file, place);
    std::error_code no_journal;
    fs::rename(file.string() + "-journal", place.string() + "-journal", no_journal);
    return place;
}

}  // namespace

Vault::Vault(fs::path folder, Migrations steps) : folder_(std::move(folder)), steps_(steps) {
    open();
}

void Vault::write(const std::function<void()>& work) {
    database_->transact([&] {
        version_of(*database_);
        work();
    });
}

void Vault::back_up() {
    if (!on_disk_) return;
    write([&] {
        database_->check();
        database_->copy_to(backup());
    });
}

void Vault::settle_offer(bool restore) {
    exclusively([&] {
        // Another copy of the game may have answered first.
        if (fs::exists(file()) || !fs::exists(backup())) return;
        if (restore) return Database(backup()).copy_to(file());
        set_aside(backup());
    });
    open();
}

/// An empty database serves as the lock: SQLite's are portable, and end with their process.
void Vault::exclusively(const std::function<void()>& work) const {
    Database(folder_ / "profiles.lock").transact(work);
}

void Vault::open() {
    trouble_.clear();
    on_disk_ = offers_backup_ = false;
    try {
        if (!folder_.empty()) {
            fs::create_directories(folder_);
            exclusively([&] { open_file(); });
        }
    } catch (const std::runtime_error& error) {
        on_disk_ = false;
        trouble_ =
            fmt::format("{}. It is left as it is, and your progress is not being saved.", error.what());
    }
    if (on_disk_) return;
    database_.emplace(":memory:");
    migrate();
}

void Vault::open_file() {
    // An empty file with no backup is a first launch that was cut short.
    const auto present = [&] {
        return fs::exists(file()) && (fs::file_size(file()) > 0 || fs::exists(backup()));
    };
    if (present() && !is_sound(file()))
        trouble_ = fmt::format("Your profiles were damaged, and are kept as {}.", set_aside(file()).string());
    if (!fs::exists(file()) && fs::exists(backup())) {
        offers_backup_ = is_sound(backup());
        if (offers_backup_ && trouble_.empty()) trouble_ = "The file of your profiles is damaged or missing.";
        if (offers_backup_) return;
        trouble_ += fmt::format(" The backup is damaged, and is kept as {}.", set_aside(backup()).string());
    }
    database_.emplace(file());
    migrate();
    on_disk_ = true;
}

bool Vault::is_sound(const fs::path& candidate) const {
    try {
        Database opened(candidate);
        // A first migration that was rolled back leaves nothing, and has lost nothing.
        if (version_of(opened) == 0) return fs::file_size(candidate) == 0 && !fs::exists(backup());
        opened.check();
        return true;
    } catch (const Damaged&) {
        return false;
    }
}

std::size_t Vault::version_of(Database& candidate) const {
    const auto version = static_cast<std::size_t>(candidate.number("PRAGMA user_version"));
    if (version > steps_.size())
        throw Error("{} is from a newer version of Recess, so update the game", file().string());
    return version;
}

void Vault::migrate() {
    database_->transact([&] {
        for (std::size_t version = version_of(*database_); version < steps_.size(); ++version) {
            database_->script(steps_[version]);
            database_->script(fmt::format("PRAGMA user_version = {}", version + 1));
        }
    });
}

}  // namespace recess::profile
