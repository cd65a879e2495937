#include "net/bot_player.hpp"

#include <algorithm>
#include <utility>

namespace recess::net {

BotPlayer::~BotPlayer() {
    if (!match_) return;
    match_->controls = nullptr;
    match_->on_correction = nullptr;
}

void BotPlayer::update(double now_s) {
    client_->update(now_s);
    if (const std::shared_ptr<OnlineMatch> current = client_->match()) {
        if (current != match_) take_up(current);
        statistics_ = client_->statistics();
    } else if (client_->lobby() != nullptr && !std::exchange(asked_to_start_, true)) {
        client_->set_ready(true);
    }
}

void BotPlayer::take_up(std::shared_ptr<OnlineMatch> match) {
    match_ = std::move(match);
    asked_to_start_ = false;
    bot_seat_ = no_seat;
    corrections_m_.clear();
    const schema::Schema& input = match_->rules().schemas().input;
    input_ = Value(input.defaults().data(), input.size());
    match_->controls = [this](const Value& state) -> const Value& { return think(state); };
    match_->on_correction = [this](float metres) { corrections_m_.push_back(metres); };
    if (on_match) on_match(*match_);
    client_->set_loaded();
}

const Value& BotPlayer::think(const Value& state) {
    if (std::exchange(bot_seat_, match_->seat()) != match_->seat()) {
        bot_ = match_->rules().make_bot(match_->setup(), bot_seat_, skill_);
    }
    bot_->think(match_->setup(), state, input_.data());
    return input_;
}

double BotPlayer::late_share() const {
    const Prediction& prediction = statistics_.prediction;
    if (prediction.inputs == 0) return 0;
    return std::min(static_cast<double>(prediction.late_inputs) / static_cast<double>(prediction.inputs),
                    1.0);
}

float BotPlayer::correction_m(double share) const {
    if (corrections_m_.empty()) return 0;
    std::vector<float> sizes = corrections_m_;
    const auto rank =
        std::min(static_cast<std::size_t>(share * static_cast<double>(sizes.size())), sizes.size() - 1);
    std::ranges::nth_element(sizes, sizes.begin() + static_cast<std::ptrdiff_t>(rank));
    return sizes[rank];
}

}  // namespace recess::net
