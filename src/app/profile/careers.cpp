#include "app/profile/careers.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include "app/trail/store/trails.hpp"
#include "cli/process.hpp"
#include "core/folders.hpp"

namespace recess::app {
namespace {

using profile::Vault;

std::string runs_folder_of(const profile::Profile& owner) {
    return owner.token == 0 ? "best-runs"
                            : fmt::format("best-runs-{:016x}", static_cast<std::uint64_t>(owner.token));
}

}  // namespace

Careers::Careers(Client& client) : client_(client) {
    open(client.purpose() == Purpose::play ? user_data_folder() : "");
}

/// The client may be half gone, so what is left is saved without a word to it.
Careers::~Careers() {
    try {
        int id = current().id;
        if (running_.valid()) {
            id = running_.get().current.id;
            jobs_.pop_front();
        }
        for (const Job& job : jobs_) job.work(*vault_, id);
    } catch (const std::exception& error) {
        cli::warn(error.what());
    }
}

void Careers::open(const std::filesystem::path& folder) {
    pump(true);
    reward_.reset();
    folder_ = folder;
    vault_.emplace(folder);
    jobs_.push_back(resume());
    pump(true);
    if (!trouble().empty() && !offers_backup()) client_.notify(trouble());
}

void Careers::update(float delta_s) {
    save_name_and_look();
    pump(false);
    if (reward_ && !reward_->draw(client_.canvas, delta_s)) reward_.reset();
}

bool Careers::is_new_to(const Rules& game) const {
    return client_.purpose() == Purpose::play && !career().games.contains(std::string(game.info().name));
}

std::string Careers::best_runs_folder() const {
    return runs_folder_of(current());
}

void Careers::choose(int id) {
    enqueue({.work = [id](Vault& vault, int& current_id) { profile::choose(vault, current_id = id); },
             .switches = true});
}

void Careers::create() {
    const auto count = static_cast<int>(profiles().size());
    enqueue({.work =
                 [count](Vault& vault, int& id) {
                     id = profile::create(vault, fmt::format("Player {}", count + 1),
                                          count % looks::stock_count);
                     profile::choose(vault, id);
                 },
             .switches = true});
}

void Careers::erase(const profile::Profile& other) {
    enqueue({[other, folder = folder_](Vault& vault, int& /*id*/) {
        profile::erase(vault, other.id);
        // In trouble the profile may be a stand-in, and the runs somebody else's.
        if (!folder.empty() && vault.trouble().empty())
            std::filesystem::remove_all(folder / runs_folder_of(other));
    }});
}

void Careers::settle_offer(bool restore) {
    enqueue({[restore](Vault& vault, int& /*id*/) { vault.settle_offer(restore); }});
    enqueue(resume());
}

void Careers::record(const profile::Played& match) {
    enqueue({.work =
                 [match](Vault& vault, int& id) {
                     profile::record(vault, id, match);
                     vault.back_up();
                 },
             .rewards = true});
}

void Careers::save(Errand change) {
    enqueue({[change = std::move(change)](Vault& vault, int& id) {
        change(vault, id);
        vault.back_up();
    }});
}

void Careers::read(const Errand& query) {
    pump(true);
    query(*vault_, current().id);
}

/// Where there is no profile yet, the settings' name and look become the first.
Careers::Job Careers::resume() const {
    return {.work =
                [name = client_.settings.name, look = client_.settings.look](Vault& vault, int& id) {
                    id = profile::last_chosen(vault, name.view(), look);
                    vault.back_up();
                },
            .switches = true};
}

Careers::Snapshot Careers::carry_out(const Job& job, int id) {
    job.work(*vault_, id);
    Snapshot next{.profiles = profile::list(*vault_),
                  .career = profile::career_of(*vault_, id),
                  .trouble = vault_->trouble(),
                  .offers_backup = vault_->offers_backup()};
    const auto found = std::ranges::find(next.profiles, id, &profile::Profile::id);
    if (found != next.profiles.end()) next.current = *found;
    return next;
}

void Careers::enqueue(Job job) {
    save_name_and_look();
    jobs_.push_back(std::move(job));
    pump(false);
}

void Careers::save_name_and_look() {
    // Until a switch is over, the settings are not the current profile's.
    if (std::ranges::any_of(jobs_, &Job::switches)) return;
    const std::string name(client_.settings.name.view());
    const int look = client_.settings.look;
    if (!name.empty() && std::exchange(saved_name_, name) != name)
        jobs_.push_back({[name](Vault& vault, int& id) { profile::rename(vault, id, name); }});
    if (std::exchange(saved_look_, look) != look)
        jobs_.push_back({[look](Vault& vault, int& id) { profile::dress(vault, id, look); }});
}

void Careers::pump(bool to_the_end) {
    const bool waits = to_the_end || client_.purpose() != Purpose::play;
    while (!jobs_.empty()) {
        if (!running_.valid())
            running_ = std::async(std::launch::async, [this, job = jobs_.front(), id = current().id] {
                return carry_out(job, id);
            });
        if (!waits && running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        try {
            adopt(running_.get(), job);
        } catch (const std::runtime_error& error) {
            client_.notify(fmt::format("Your profile is not saved: {}", error.what()));
        }
    }
}

void Careers::adopt(Snapshot next, const Job& job) {
    if (job.rewards) reward_.emplace(current().experience, next.current.experience, career(), next.career);
    shown_ = std::move(next);
    if (!job.switches || current().id == 0) return;
    client_.settings.name = std::string_view(current().name);
    saved_name_ = client_.settings.name.view();
    saved_look_ = client_.settings.look = current().look;
    if (client_.purpose() == Purpose::play && client_.keeps<Trails>())
        client_.kept<Trails>().best_runs = BestRuns(folder_ / best_runs_folder());
}

void count_in_career(Client& client, MatchSource& source) {
    client.settings.teach_controls |= client.kept<Careers>().is_new_to(source.rules());
    source.on_tick = [&client, &source, others = std::move(source.on_tick),
                      counted = false](const match::Tick& tick) mutable {
        others(tick);
        const Rules& rules = source.rules();
        const int seat = source.seat();
        if (!rules.finished(tick.state) || std::exchange(counted, true) || seat < 0) return;
        profile::Played match = profile::played_from(rules.info(), rules.outcome(tick.state), seat,
                                                     tick.roster.seats[seat].team, tick.number);
        match.billing = rules.billing(source.setup());
        match.online = !source.can_pause();
        match.ended_at = std::time(nullptr);
        client.kept<Careers>().record(match);
    };
}

}  // namespace recess::app
