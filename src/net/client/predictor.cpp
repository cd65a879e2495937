#include "net/client/predictor.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "net/client/bad_host.hpp"
#include "net/wire/pack.hpp"

namespace recess::net {
namespace {

/// In an outage, the picture stops after this. It may go twice as far while a gap is being repaired.
constexpr double longest_prediction_s = 1;
/// Beyond a round trip, until the host has said how early inputs come.
constexpr double first_lead_s = 0.08;
constexpr double spectator_delay_s = 0.1;

Value unpack_setup(const Rules& rules, Bytes packed) {
    const schema::Schema& schema = rules.schemas().setup;
    Value setup(schema.defaults().data(), schema.size());
    BitReader in(packed);
    if (!unpack(schema, in, setup.data())) throw BadHost("the match's setup is malformed");
    return setup;
}

}  // namespace

Predictor::Predictor(const Rules& rules, const Load& load, Bytes packed)
    : number_(load.match),
      confirmer_(rules, unpack_setup(rules, packed), load.roster),
      clock_(rules.info().tick_rate),
      previous_(confirmer_.state()),
      predicted_(previous_),
      inputs_(confirmer_.inputs()),
      events_(confirmer_.events()),
      own_inputs_(rules),
      filter_(rules),
      smoother_(rules.schemas().state),
      blended_(previous_),
      shown_(previous_) {
    take_seat(load.seat);
}

void Predictor::take_seat(int seat) {
    if (seat >= std::ssize(roster().seats)) throw BadHost("the match has no seat {}", seat);
    if (std::exchange(seat_, seat) == seat) return;
    own_inputs_ = OwnInputs(rules());
    clock_is_set_ = false;
}

void Predictor::hear(const Seating& seating) {
    confirmer_.schedule(seating.tick, seating.roster);
    take_seat(seating.seat);
}

void Predictor::hear(const Snapshot& snapshot, Bytes packed) {
    const bool first = !confirmer_.has_state();
    confirmer_.restore(snapshot.tick, packed);
    if (!first) ++statistics_.resyncs;
    desync_taken_ = false;
    restored_ = true;
    if (!first && snapshot.tick <= present_ && present_ - snapshot.tick < remembered_ticks) return;
    time_ = present_ = snapshot.tick;
    previous_ = predicted_ = confirmer_.state();
    smoother_.clear();
    clock_is_set_ = false;
    cut_ = true;
}

void Predictor::hear(const TickReport& report) {
    if (report.match != number_) return;
    const int newest = confirmer_.newest();
    confirmer_.receive(report);
    heard_news_ = heard_news_ || confirmer_.newest() > newest;
    const int newly_late = std::max(report.late_inputs - late_by_hosts_count_, 0);
    late_by_hosts_count_ += newly_late;
    if (!away_ && !finished()) statistics_.late_inputs += newly_late;
    if (!report.arrival) return;
    if (const std::optional<double> offset = own_inputs_.offset_for(*report.arrival)) clock_.suggest(*offset);
}

void Predictor::set_clock(double now_s, double rtt_s) {
    const double rate = rules().info().tick_rate;
    const double delay = rules().info().input_delay_ticks;
    const double newest = confirmer_.newest();
    if (std::exchange(heard_news_, false)) {
        const bool watching = seat_ == no_seat;
        const double fitting =
            newest + (watching ? -spectator_delay_s * rate : (rtt_s + first_lead_s) * rate - delay);
        const bool overtaken = !watching && clock_.tick_at(now_s) + delay < newest;
        if (!std::exchange(clock_is_set_, true) || overtaken) clock_.set(fitting, now_s);
        if (watching) clock_.suggest(fitting - now_s * rate);
    }
    if (!clock_is_set_) return;
    clock_.steer(now_s);
    const double reach = longest_prediction_s * rate;
    const double limit = std::min(newest, confirmer_.playable() + reach) + reach;
    time_ = std::max(time_, std::min(clock_.tick_at(now_s), limit));
    if (clock_.tick_at(now_s) > limit) clock_is_set_ = false;
}

void Predictor::update(double now_s, double rtt_s) {
    now_s_ = now_s;
    if (!running()) return;
    set_clock(now_s, rtt_s);
    if (std::exchange(restored_, false) || std::min(confirmer_.playable(), present_) > confirmer_.tick())
        reconcile();
    while (present_ + 1 <= time_) advance();
}

void Predictor::drain() {
    filter_.rewind(confirmer_.tick());
    while (confirm()) {
    }
}

bool Predictor::confirm() {
    if (!confirmer_.step()) return false;
    const int tick = confirmer_.tick();
    if (confirmer_.desynced_at() || tick <= announced_) return true;
    announced_ = tick;
    filter_.add_confirmed(tick, confirmer_.events());
    if (finished()) return true;

    if (!away_ && own_inputs_.began_by(tick)) ++statistics_.inputs;
    if (rules().finished(confirmer_.state())) final_ = {tick, confirmer_.state()};
    if (on_tick) on_tick({tick, confirmer_.state(), confirmer_.events(), confirmer_.roster()});
    return true;
}

/// Confirms what it can of the ticks that were predicted, and predicts the rest again.
void Predictor::reconcile() {
    superseded_ = predicted_;
    filter_.rewind(confirmer_.tick());
    while (confirmer_.tick() < present_) {
        previous_ = confirmer_.state();
        if (!confirm()) break;
    }
    predicted_ = confirmer_.state();
    inputs_ = confirmer_.inputs();
    for (int tick = confirmer_.tick() + 1; tick <= present_; ++tick) predict(tick);

    if (is_cut(rules().schemas().state, superseded_, predicted_)) return smoother_.clear();
    smoother_.absorb(superseded_, predicted_, now_s_);
    if (seat_ == no_seat || finished()) return;
    const float metres = length(rules().position(predicted_, seat_) - rules().position(superseded_, seat_));
    statistics_.corrected_m += metres;
    if (on_correction) on_correction(metres);
}

void Predictor::advance() {
    ++present_;
    // An input whose tick the host has played already would be wasted.
    const int input_tick = present_ + rules().info().input_delay_ticks;
    if (seat_ != no_seat && controls && !away_ && input_tick > confirmer_.playable() &&
        input_tick <= last_tick) {
        own_inputs_.add(input_tick, controls(predicted_), clock_.offset());
    }
    if (confirmer_.tick() + 1 == present_ && confirmer_.playable() >= present_) {
        filter_.rewind(confirmer_.tick());
        confirm();
        previous_ = predicted_;
        predicted_ = confirmer_.state();
        inputs_ = confirmer_.inputs();
    } else {
        predict(present_);
    }
    if (is_cut(rules().schemas().state, previous_, predicted_)) smoother_.clear();
}

void Predictor::predict(int tick) {
    if (const Value* own = own_inputs_.at(tick)) std::memcpy(inputs_[seat_], own->data(), own->size());
    previous_ = predicted_;
    rules().step(setup(), predicted_, inputs_, events_);
    filter_.add_predicted(tick, events_);
}

Shown Predictor::show() {
    // Backward, because what does not blend is taken from the first, and must agree with the events.
    const double share_of_previous = std::min(1 - (time_ - present_), 0.999);
    rules().schemas().state.blend(predicted_.data(), previous_.data(), share_of_previous, blended_.data());
    smoother_.apply(blended_, now_s_, shown_);
    rules().withhold(confirmer_.state(), shown_);
    return {shown_, filter_.take(), time_ / rules().info().tick_rate, std::exchange(cut_, false)};
}

std::optional<int> Predictor::take_desync() {
    if (!confirmer_.desynced_at() || std::exchange(desync_taken_, true)) return std::nullopt;
    ++statistics_.desyncs;
    return confirmer_.desynced_at();
}

std::optional<InputReport> Predictor::report(std::size_t room) {
    if (!running()) return std::nullopt;
    InputReport report{
        .match = number_, .need = std::min(confirmer_.playable() + 1, last_tick), .gap = confirmer_.gap()};
    own_inputs_.fill(confirmer_.codec(), room, report);
    return report;
}

Prediction Predictor::statistics() const {
    Prediction statistics = statistics_;
    statistics.ticks_ahead = std::max(present_ - confirmer_.tick(), 0);
    return statistics;
}

}  // namespace recess::net
