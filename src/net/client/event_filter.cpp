#include "net/client/event_filter.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace recess::net {
namespace {

/// For a client that shows nothing.
constexpr std::size_t most_waiting_events = 256;

bool is_same_event(const schema::Node& node, const void* a, const void* b) {
    const auto same_in = [&](const schema::Node& child) {
        return is_same_event(child, child.in(a), child.in(b));
    };
    switch (node.kind) {
        case schema::Kind::integer: return node.equal(a, b);
        case schema::Kind::structure: return std::ranges::all_of(node.children, same_in);
        case schema::Kind::variant:
            return node.alternative(a) == node.alternative(b) && same_in(*node.alternative(a));
        default: return true;
    }
}

}  // namespace

EventFilter::EventFilter(const Rules& rules)
    : rules_(&rules),
      tolerance_ticks_(rules.info().tick_rate / 4),
      waiting_(rules.schemas().event.size(), 0),
      taken_(waiting_) {}

void EventFilter::rewind(int confirmed_tick) {
    std::erase_if(shown_, [&](const Predicted& it) { return it.tick < confirmed_tick - tolerance_ticks_; });
    for (Predicted& it : shown_) it.recurred = false;
}

std::vector<EventFilter::Predicted>::iterator EventFilter::find_shown(int tick, const void* event) {
    return std::ranges::find_if(shown_, [&](const Predicted& it) {
        return !it.recurred && std::abs(it.tick - tick) <= tolerance_ticks_ &&
               is_same_event(rules_->schemas().event.root(), it.event.data(), event);
    });
}

void EventFilter::add_confirmed(int tick, const Values& events) {
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (const auto shown = find_shown(tick, events[i]); shown != shown_.end()) {
            shown_.erase(shown);
        } else {
            let_through(events[i]);
        }
    }
}

void EventFilter::add_predicted(int tick, const Values& events) {
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (rules_->awaits_confirmation(events[i])) continue;
        if (const auto shown = find_shown(tick, events[i]); shown != shown_.end()) {
            shown->tick = tick;
            shown->recurred = true;
        } else {
            shown_.push_back({tick, Value(events[i], rules_->schemas().event.size())});
            let_through(events[i]);
        }
    }
}

void EventFilter::let_through(const void* event) {
    if (waiting_.size() == most_waiting_events) waiting_.clear();
    waiting_.append(event, 1);
}

const Values& EventFilter::take() {
    std::swap(waiting_, taken_);
    waiting_.clear();
    return taken_;
}

}  // namespace recess::net
