#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "profile/database.hpp"

namespace recess::profile {

/// SQL that takes the schema from each version to the next, starting at nothing. It only ever grows.
using Migrations = std::span<const char* const>;
Migrations migrations();

/// The database's files in a folder: opening, migrating, backing up and recovering. Where the real one cannot
/// be used, it is left alone and one in memory stands in, so that the game can be played.
class Vault {
public:
    /// With an empty `folder`, it is in memory.
    explicit Vault(std::filesystem::path folder, Migrations steps = migrations());

    Database& database() { return *database_; }
    /// A transaction, which is refused if a newer game has migrated the file meanwhile.
    void write(const std::function<void()>& work);
    /// Replaces the backup, if the database is sound.
    void back_up();

    /// What the player should be told about the last opening; empty if all was well.
    const std::string& trouble() const { return trouble_; }
    /// The database is lost and there is a good backup. Nothing is saved until `settle_offer`.
    bool offers_backup() const { return offers_backup_; }
    /// Restores the backup, or else sets it aside and starts afresh.
    void settle_offer(bool restore);

private:
    std::filesystem::path file() const { return folder_ / "profiles.db"; }
    std::filesystem::path backup() const { return folder_ / "profiles.backup.db"; }
    void exclusively(const std::function<void()>& work) const;
    void open();
    void open_file();
    bool is_sound(const std::filesystem::path& candidate) const;
    std::size_t version_of(Database& candidate) const;
    void migrate();

    std::filesystem::path folder_;
    Migrations steps_;
    std::optional<Database> database_;
    std::string trouble_;
    bool on_disk_ = false;
    bool offers_backup_ = false;
};

}  // namespace recess::profile
