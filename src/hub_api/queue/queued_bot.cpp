#include "hub_api/queue/queued_bot.hpp"

#include "catalog/catalog.hpp"

namespace recess::hub_api {

QueuedBot::QueuedBot(const Url& hub, const net::Identity& identity, std::string name, Search wish)
    : identity_(identity),
      name_(std::move(name)),
      wish_(std::move(wish)),
      seeker_(std::make_shared<Courier>(hub, identity), name_) {
    seeker_.search(wish_);
}

void QueuedBot::update(double now_s) {
    client_ ? play(now_s) : seek(now_s);
}

bool QueuedBot::is_done() const {
    return admission_ && !client_ && news().verdict && news().verdict->fate != Fate::playing;
}

void QueuedBot::seek(double now_s) {
    seeker_.update(now_s);
    if (const std::optional<std::string> refusal = seeker_.take_refusal()) throw Error("{}", *refusal);
    if (const auto& search = news().status.search; search && search->playlist != wish_.playlist)
        throw Error("a search for {} under the same key has taken the place of this one", search->playlist);
    if (const std::optional<Summons> summons = seeker_.take_summons()) {
        admission_ = summons->admission;
        outcome_.reset();
        client_.emplace(catalog::games(), identity_, summons->destination,
                        net::JoinOptions{.name = name_, .ticket = admission_->ticket});
        bot_.emplace(*client_, Skill::pro);
    } else if (is_done() && news().verdict->fate == Fate::called_off) {
        admission_.reset();
        seeker_.search(wish_);
    }
}

void QueuedBot::play(double now_s) {
    bot_->update(now_s);
    const net::OnlineMatch* match = bot_->match();
    if (match != nullptr && match->finished()) outcome_ = match->rules().outcome(match->confirmed());
    if (!outcome_ && !client_->ending()) return;
    bot_.reset();
    client_.reset();
}

}  // namespace recess::hub_api
