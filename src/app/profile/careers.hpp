#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <future>
#include <optional>

#include "app/client/client.hpp"
#include "app/client/match_source.hpp"
#include "app/profile/reward.hpp"
#include "profile/store.hpp"

namespace recess::app {

/// The machine's profiles, for `Client::kept`. Changes are saved in order on another thread, and show once
/// they are. The settings' name and look are the current profile's. Only a client that is for playing has the
/// player's own; any other starts afresh in memory.
class Careers {
public:
    explicit Careers(Client& client);
    ~Careers();

    void open(const std::filesystem::path& folder);
    /// Each frame, after the screens: it draws what the last match earned.
    void update(float delta_s);
    /// Takes that away, from over the next match's HUD.
    void dismiss_reward() { reward_.reset(); }
    /// Whether the player has yet to finish a match of it. Never outside of play.
    bool is_new_to(const Rules& game) const;

    const std::vector<profile::Profile>& profiles() const { return shown_.profiles; }
    const profile::Profile& current() const { return shown_.current; }
    const profile::Career& career() const { return shown_.career; }
    profile::Level level() const { return profile::level_at(current().experience); }
    const std::string& trouble() const { return shown_.trouble; }
    bool offers_backup() const { return shown_.offers_backup; }
    /// Of the current profile's best runs in Trail, within the data folder.
    std::string best_runs_folder() const;

    void choose(int id);
    void create();
    void erase(const profile::Profile& other);
    void settle_offer(bool restore);
    void record(const profile::Played& match);

    /// Is given the current profile's id.
    using Errand = std::function<void(profile::Vault&, int id)>;
    /// For a game's own tables. The backup is made afterwards.
    void save(Errand change);
    /// Waits for all that is being saved, and then runs on this thread.
    void read(const Errand& query);

private:
    struct Snapshot {
        std::vector<profile::Profile> profiles;
        profile::Profile current;
        profile::Career career;
        std::string trouble;
        bool offers_backup = false;
    };
    struct Job {
        /// Is given the current profile's id, and may change it.
        std::function<void(profile::Vault&, int& id)> work;
        bool switches = false;  ///< The settings take the profile's name and look.
        bool rewards = false;
    };

    Snapshot carry_out(const Job& job, int id);
    void enqueue(Job job);
    void save_name_and_look();
    void pump(bool to_the_end);
    void adopt(Snapshot next, const Job& job);
    Job resume() const;

    Client& client_;
    std::filesystem::path folder_;
    std::optional<profile::Vault> vault_;  ///< The running job's alone.
    Snapshot shown_;
    std::string saved_name_;
    int saved_look_ = 0;
    std::optional<Reward> reward_;
    std::deque<Job> jobs_;  ///< The first may be running.
    std::future<Snapshot> running_;
};

/// Adds the match to the current profile when it ends, and shows the controls if it is a first. Call it once
/// the MatchScreen has been made.
void count_in_career(Client& client, MatchSource& source);

}  // namespace recess::app
