#include "net/host/input_queue.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace recess::net {

InputQueue::InputQueue(const InputCodec& codec)
    : codec_(&codec), inputs_(codec.neutral().size(), capacity), standing_(codec.neutral()) {
    for (int slot = 0; slot < capacity; ++slot) inputs_.append(codec.neutral().data(), 1);
}

bool InputQueue::receive(const InputReport& report, int next_tick) {
    const int end = std::min(report.first + report.count, next_tick + capacity);
    if (report.first < 1 || report.first >= end) return false;
    BitReader in(report.inputs);
    reading_ = codec_->neutral();
    for (int tick = report.first; tick < end; ++tick) {
        codec_->read(in, reading_.data());
        if (!in.ok()) return false;
        if (tick >= next_tick) {
            ticks_[tick % capacity] = tick;
            std::memcpy(inputs_[tick % capacity], reading_.data(), reading_.size());
        } else if (tick > standing_tick_.value_or(newest_)) {
            standing_ = reading_;  // Late, but a better guess than anything older.
            standing_tick_ = tick;
        }
    }
    if (end - 1 <= newest_) return false;
    const int first_new = std::max(report.first, newest_ + 1);
    if (!tightest_ || first_new - next_tick < tightest_->spare)
        tightest_ = {first_new, first_new - next_tick};
    newest_ = end - 1;
    return true;
}

const Value* InputQueue::take(int tick) {
    if (ticks_[tick % capacity] == tick) {
        std::memcpy(standing_.data(), inputs_[tick % capacity], standing_.size());
        standing_tick_ = tick;
    } else if (standing_tick_) {
        ++late_inputs_;
    }
    return standing_tick_ ? &standing_ : nullptr;
}

std::optional<Arrival> InputQueue::take_arrival() {
    return std::exchange(tightest_, std::nullopt);
}

}  // namespace recess::net
