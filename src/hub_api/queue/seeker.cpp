#include "hub_api/queue/seeker.hpp"

#include <cmath>

#include "hub_api/servers/finding.hpp"

namespace recess::hub_api {
namespace {

constexpr double check_in_period_s = 1;
constexpr double playlists_period_s = 4;

/// Such as a ban, which no waiting lifts.
bool is_final(const Error& error) {
    const auto* refusal = dynamic_cast<const Refusal*>(&error);
    return refusal != nullptr && !refusal->is_passing();
}

/// Runs `action`, and returns the reason if the hub will never do it.
std::optional<std::string> final_refusal_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        if (refusal.is_passing()) throw;
        return refusal.what();
    }
    return std::nullopt;
}

}  // namespace

/// One round of questions, on the courier's thread.
struct Seeker::Errand {
    std::string name;
    Command command;
    bool wants_playlists = false;
    bool wants_verdict = false;
    std::int64_t last_match = 0;

    Reply operator()(Client& hub) const {
        Reply reply;
        if (wants_playlists) reply.playlists = hub.ask(get_playlists);
        if (command) reply.refusal = final_refusal_of([&] { command(hub); });
        reply.status = hub.ask(check_in, {name});
        // A seat that the player has just left is theirs until its server says otherwise.
        if (const auto& admission = reply.status.admission;
            admission && admission->ticket.match != last_match)
            reply.summons = {*admission, destination_of(admission->server, hub.url())};
        if (wants_verdict &&
            final_refusal_of([&] { reply.verdict = hub.ask(get_match_verdict, {last_match}); }))
            reply.verdict = Verdict{Fate::called_off};
        return reply;
    }
};

Seeker::Seeker(std::shared_ptr<Courier> courier, std::string name)
    : courier_(std::move(courier)), name_(name.empty() ? "Player" : std::move(name)) {}

Seeker::~Seeker() {
    const bool may_have_changed = !commands_.empty();
    if (may_have_changed || news_.status.search) courier_->send(stop_search);
    if (may_have_changed || !news_.status.party.empty()) courier_->send(hub_api::leave_party);
}

void Seeker::search(const Search& wish) {
    news_.status.search = wish;
    news_.status.waited_ms = 0;
    searching_since_s_.reset();
    order([wish](Client& hub) { hub.ask(start_search, wish); });
}

void Seeker::cancel() {
    news_.status.search.reset();
    order([](Client& hub) { hub.ask(stop_search); });
}

void Seeker::join_party(const std::string& code) {
    news_.status.search.reset();
    order([code](Client& hub) { hub.ask(hub_api::join_party, {code}); });
}

void Seeker::leave_party() {
    news_.status.search.reset();
    order([](Client& hub) { hub.ask(hub_api::leave_party); });
}

void Seeker::order(Command command) {
    commands_.push_back(std::move(command));
    due_s_ = 0;
}

void Seeker::update(double now_s) {
    if (has_come(reply_)) {
        try {
            take(reply_.get(), now_s);
        } catch (const Error& error) {
            if (is_final(error) && (!commands_.empty() || news_.status.search)) {
                refusal_ = error.what();
                commands_.clear();
                news_.status = {};
            }
            news_.trouble = error.what();
            due_s_ = now_s + check_in_period_s;
        }
    }
    if (news_.status.search) {
        searching_since_s_ = searching_since_s_.value_or(now_s);
        news_.status.waited_ms = std::lround((now_s - *searching_since_s_) * 1000);
    }
    if (!reply_.valid() && now_s >= due_s_ && !summons_) send(now_s);
}

void Seeker::send(double now_s) {
    is_command_sent_ = !commands_.empty();
    const Fate fate = news_.verdict.value_or(Verdict{}).fate;
    const bool is_undecided = fate == Fate::playing || fate == Fate::server_lost;
    reply_ = courier_->run(Errand{name_, is_command_sent_ ? commands_.front() : nullptr,
                                  now_s >= playlists_due_s_, last_match_ != 0 && is_undecided, last_match_});
}

void Seeker::take(Reply reply, double now_s) {
    news_.trouble.clear();
    if (is_command_sent_) commands_.pop_front();
    due_s_ = commands_.empty() ? now_s + check_in_period_s : now_s;
    if (reply.playlists) {
        news_.playlists = std::move(reply.playlists);
        playlists_due_s_ = now_s + playlists_period_s;
    }
    if (reply.verdict) news_.verdict = reply.verdict;
    if (reply.refusal) refusal_ = reply.refusal;
    if (reply.summons) {
        last_match_ = reply.summons->admission.ticket.match;
        summons_ = std::move(reply.summons);
        news_.verdict.reset();
        commands_.clear();
        reply.status.search.reset();
    }
    if (!commands_.empty()) return;  // The status is older than they are.

    const std::optional<Search> wish = std::exchange(news_.status, reply.status).search;
    const double since_s = now_s - static_cast<double>(reply.status.waited_ms) / 1000;
    const bool is_same_search =
        wish && searching_since_s_ && std::abs(since_s - *searching_since_s_) < 2 * check_in_period_s;
    if (!is_same_search) searching_since_s_ = since_s;
    // In a party a friend may have stopped the search. Alone, the hub has dropped it during a silence.
    if (wish && !reply.status.search && !summons_ && !reply.refusal && reply.status.party.empty())
        search(*wish);
}

}  // namespace recess::hub_api
