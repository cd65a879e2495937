#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/client/client.hpp"
#include "games/hoops/rules/court_check.hpp"

namespace recess::app {

inline constexpr std::string_view court_ending = ".toml";

struct ShelvedCourt {
    std::filesystem::path file;
    std::filesystem::file_time_type written;
    bool shipped = false;
    std::string name;                   ///< Safe to draw.
    std::optional<hoops::Court> court;  ///< Nothing if the file cannot be read.
    std::string problem;                ///< Why it cannot be played; empty if it can.

    /// As `--map` takes it.
    std::string map() const { return shipped ? file.stem().string() : file.string(); }
};

/// The shipped courts and then the player's own, for `Client::kept`.
class Courts {
public:
    explicit Courts(Client& client);

    /// Never empty. The first can be played.
    std::span<const ShelvedCourt> all() const { return courts_; }
    const std::filesystem::path& folder() const { return folder_; }
    /// Reads the files that are new or have changed.
    void reload();

    /// The one that the gallery is at, as a place in `all`.
    int chosen_place() const;
    const ShelvedCourt& chosen() const { return courts_[chosen_place()]; }
    void choose(const std::filesystem::path& file) { chosen_ = file; }

    /// `name`, with a number if a court has it already.
    std::string unused_name(std::string_view name) const;
    /// Copies a file in, and chooses it. Throws an Error that says why if it cannot be played.
    void bring(const std::filesystem::path& file);

    /// A match of the usual kind, on the usual court or on another.
    const hoops::Setup& usual() const { return usual_; }
    hoops::Setup setup_on(const hoops::Court& court) const;
    std::optional<hoops::CourtFault> fault_of(const hoops::Court& court) const;

private:
    ShelvedCourt read(const std::filesystem::path& file, bool shipped) const;

    std::filesystem::path folder_;
    hoops::Setup usual_;
    std::vector<ShelvedCourt> courts_;
    std::filesystem::path chosen_;
};

const Rules& hoops_rules();

}  // namespace recess::app
