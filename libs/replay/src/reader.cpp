#include <replay/reader.hpp>

#include <algorithm>

#include "format/values.hpp"
#include "messages.hpp"

namespace replay {
namespace {

/// The two blocks around a playhead, and one to spare for a change of direction.
constexpr std::size_t cached_blocks = 3;

}  // namespace

Reader::Reader(std::string name, std::unique_ptr<Source> source)
    : name_(std::move(name)),
      source_(std::move(source)),
      info_(source_->contents().info()),
      schemas_(stored_schemas()),
      broken_(extents().size()),
      damage_(source_->contents().damage),
      setup_(source_->contents().header.setup) {}

Result<Reader> Reader::open(const Store& store) {
    Result<std::unique_ptr<Source>> source = store.open();
    if (!source) return source.error();
    return Reader(store.name(), std::move(*source));
}

Result<Reader> Reader::open(const Store& store, const Schemas& program) {
    Result<Reader> reader = open(store);
    if (!reader) return reader;
    const Schemas& stored = reader->stored_schemas();
    Bytes setup(program.setup.size());
    schema::Converter(stored.setup, program.setup).convert(reader->setup(), setup.data());
    reader->setup_ = std::move(setup);
    reader->schemas_ = program;
    reader->converters_ = {
        {stored.state, program.state}, {stored.event, program.event}, {stored.roster, program.roster}};
    reader->state_.resize(program.state.size());
    return reader;
}

const void* Reader::roster(Tick tick) {
    const std::vector<RosterChange>& changes = source_->contents().notes.rosters;
    const auto applied = static_cast<std::size_t>(
        std::ranges::upper_bound(changes, tick, {}, &RosterChange::tick) - changes.begin());
    if (applied == roster_changes_applied_) return roster_.data();
    roster_changes_applied_ = applied;
    roster_.assign(schemas_.roster.defaults().begin(), schemas_.roster.defaults().end());
    if (applied == 0) return roster_.data();
    if (const std::optional<Bytes> stored =
            format::unpack_value(stored_schemas().roster, changes[applied - 1].packed)) {
        if (converters_) {
            converters_->roster.convert(stored->data(), roster_.data());
        } else {
            roster_ = *stored;
        }
    }
    return roster_.data();
}

std::vector<Tick> Reader::roster_ticks() const {
    std::vector<Tick> ticks;
    for (const RosterChange& change : source_->contents().notes.rosters) ticks.push_back(change.tick);
    return ticks;
}

Result<Frame> Reader::frame(Tick tick) {
    const std::size_t index = first_block_reaching(tick);
    if (index == extents().size() || extents()[index].first_tick > tick)
        return no_frame("at tick " + std::to_string(tick));
    const Result<const Block*> block = load(index);
    if (!block) return block.error();
    return present(**block, tick);
}

Result<Frame> Reader::frame_from(Tick tick) {
    for (std::size_t index = first_block_reaching(tick); index < extents().size(); ++index) {
        const Result<const Block*> block = load(index);
        if (block) return present(**block, std::max(tick, (*block)->first_tick));
        if (!broken_[index]) return block.error();
    }
    return no_frame("from tick " + std::to_string(tick) + " on");
}

Result<Frame> Reader::frame_until(Tick tick) {
    const auto after = std::ranges::upper_bound(extents(), tick, {}, &Extent::first_tick);
    for (auto index = static_cast<std::size_t>(after - extents().begin()); index-- > 0;) {
        const Result<const Block*> block = load(index);
        if (block) return present(**block, std::min(tick, extents()[index].last_tick()));
        if (!broken_[index]) return block.error();
    }
    return no_frame("up to tick " + std::to_string(tick));
}

Result<Frame> Reader::frame_at(double time) {
    const auto after = std::ranges::upper_bound(extents(), time, {}, &Extent::start);
    for (auto index = static_cast<std::size_t>(after - extents().begin()); index-- > 0;) {
        const Result<const Block*> block = load(index);
        if (block) {
            const std::vector<double>& times = (*block)->times;
            return present(
                **block, (*block)->first_tick + (std::ranges::upper_bound(times, time) - times.begin()) - 1);
        }
        if (!broken_[index]) return block.error();
    }
    return frame_from(0);
}

Status Reader::for_each(double from, double to, const std::function<bool(const Frame&)>& visit) {
    const auto first = std::ranges::lower_bound(extents(), from, {}, &Extent::end);
    for (auto extent = first; extent != extents().end() && extent->start <= to; ++extent) {
        for (Tick tick = extent->first_tick; tick <= extent->last_tick(); ++tick) {
            // Asked for afresh each time, because `visit` may use this reader too.
            const Result<Frame> next = frame(tick);
            if (!next && next.error().fault == Fault::io) return next.error();
            if (!next) break;
            if (next->time > to || (next->time >= from && !visit(*next))) return {};
        }
    }
    return {};
}

Status Reader::verify() {
    for (std::size_t index = 0; index < extents().size(); ++index) {
        if (const Result<const Block*> block = load(index); !block && !broken_[index]) return block.error();
    }
    const Result<std::vector<Damage>> found = source_->check();
    if (!found) return about(name_, found.error());
    for (const Damage& damage : *found) report(damage);
    return {};
}

std::size_t Reader::first_block_reaching(Tick tick) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(extents(), tick, {}, &Extent::last_tick) -
                                    extents().begin());
}

Result<const Block*> Reader::load(std::size_t index) {
    if (const auto hit = std::ranges::find(cache_, index, &Cached::index); hit != cache_.end()) {
        std::rotate(cache_.begin(), hit, hit + 1);
        return cache_.front().block.get();
    }
    if (!broken_[index]) {
        Result<std::shared_ptr<const Block>> block = source_->load(index);
        if (block) {
            if (cache_.size() == cached_blocks) cache_.pop_back();
            return cache_.insert(cache_.begin(), {index, std::move(*block)})->block.get();
        }
        if (block.error().fault == Fault::io) return about(name_, block.error());
        broken_[index] = true;
    }
    const Damage damage{Fault::damaged, extents()[index].start, extents()[index].end,
                        source_->offset_of(index), "frames are damaged"};
    report(damage);
    return about(name_, {Fault::damaged, damage.message()});
}

Frame Reader::present(const Block& block, Tick tick) {
    const Schemas& stored = stored_schemas();
    const Frame frame = block.frame(stored, static_cast<std::size_t>(tick - block.first_tick));
    if (!converters_) return frame;
    converters_->state.convert(frame.state, state_.data());
    events_.resize(frame.event_count * schemas_.event.size());
    std::size_t kept = 0;
    for (std::size_t i = 0; i < frame.event_count; ++i) {
        const std::byte* event = stored.event.root().in(frame.events, i);
        if (converters_->event.convert(event, schemas_.event.root().in(events_.data(), kept))) ++kept;
    }
    return {frame.tick, frame.time, state_.data(), events_.data(), kept};
}

void Reader::report(const Damage& found) {
    const auto place = std::ranges::lower_bound(damage_, found.offset, {}, &Damage::offset);
    if (place == damage_.end() || place->offset != found.offset) damage_.insert(place, found);
}

Error Reader::no_frame(const std::string& where) const {
    return about(name_, {Fault::no_frame, "there is no whole frame " + where});
}

}  // namespace replay
