#pragma once

#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <utility>

#include "hub_api/client/courier.hpp"
#include "hub_api/matches.hpp"
#include "net/invite.hpp"

namespace recess::hub_api {

/// A match that the player is due at.
struct Summons {
    Admission admission;
    net::Destination destination;
};

/// A player's side of Quick Play. Nothing in it blocks, and what it is asked to do it tries until the hub
/// answers.
class Seeker {
public:
    /// What the hub last said.
    struct News {
        std::optional<Playlists> playlists;
        QueueStatus
            status;  ///< Its `search` and `waited_ms` also follow the player's own commands, and the clock.
        std::optional<Verdict> verdict;  ///< Of the last match.
        std::string trouble;             ///< Why the hub does not answer, or empty.
    };

    Seeker(std::shared_ptr<Courier> courier, std::string name);
    /// Leaves the party and the queue.
    ~Seeker();

    /// Once a frame, except during a match.
    void update(double now_s);
    const News& news() const { return news_; }
    Courier& courier() { return *courier_; }

    void search(const Search& wish);
    void cancel();
    /// With no code, starts one.
    void join_party(const std::string& code);
    void leave_party();

    /// Each comes once, even after `cancel` if the match was made first. From then on, `update` asks for its
    /// verdict.
    std::optional<Summons> take_summons() { return std::exchange(summons_, std::nullopt); }
    /// The hub's reason for turning a command down, once.
    std::optional<std::string> take_refusal() { return std::exchange(refusal_, std::nullopt); }

private:
    using Command = std::function<void(Client&)>;
    struct Errand;
    struct Reply {
        std::optional<std::string> refusal;
        std::optional<Playlists> playlists;
        QueueStatus status;
        std::optional<Summons> summons;
        std::optional<Verdict> verdict;
    };

    void order(Command command);
    void send(double now_s);
    void take(Reply reply, double now_s);

    std::shared_ptr<Courier> courier_;
    std::string name_;
    News news_;
    std::optional<Summons> summons_;
    std::optional<std::string> refusal_;
    std::int64_t last_match_ = 0;

    std::deque<Command> commands_;
    bool is_command_sent_ = false;  ///< The first, with the errand that is under way.
    std::future<Reply> reply_;
    double due_s_ = 0;
    double playlists_due_s_ = 0;
    std::optional<double> searching_since_s_;
};

}  // namespace recess::hub_api
