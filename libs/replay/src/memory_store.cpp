#include <replay/memory_store.hpp>

#include <algorithm>
#include <deque>
#include <mutex>

namespace replay {
namespace {

/// Frames are dropped a block at a time, and a snapshot copies only the newest block and shares the rest.
constexpr double block_seconds = 0.25;
constexpr std::size_t fewest_blocks = 8;

std::size_t bytes_of(const Block& block) {
    return block.states.size() + block.events.size() + block.size() * (sizeof(double) + sizeof(std::size_t));
}

class Snapshot final : public Source {
public:
    Snapshot(Contents contents, std::vector<std::shared_ptr<const Block>> blocks)
        : contents_(std::move(contents)), blocks_(std::move(blocks)) {
        for (const auto& block : blocks_) contents_.blocks.push_back(block->extent());
    }

    const Contents& contents() const override { return contents_; }
    Result<std::shared_ptr<const Block>> load(std::size_t index) override { return blocks_[index]; }

private:
    Contents contents_;
    std::vector<std::shared_ptr<const Block>> blocks_;
};

}  // namespace

class MemoryStore::Window {
public:
    Window(const Header& header, double seconds, std::size_t max_bytes)
        : seconds_(seconds), max_bytes_(max_bytes), contents_{.header = header} {}

    void add(const Frame& frame) {
        const std::lock_guard lock(mutex_);
        if (!open_.empty() &&
            (!open_.continues_with(frame) || frame.time - open_.times.front() >= block_seconds ||
             bytes_of(open_) >= max_bytes_ / fewest_blocks)) {
            seal();
        }
        open_.append(contents_.header.schemas, frame);
        while (!sealed_.empty() && (start_without_oldest() <= frame.time - seconds_ ||
                                    sealed_bytes_ + bytes_of(open_) > max_bytes_)) {
            drop_oldest();
        }
    }

    void add(const Notes& notes) {
        const std::lock_guard lock(mutex_);
        contents_.notes.add(notes);
    }

    void finish() {
        const std::lock_guard lock(mutex_);
        contents_.complete = true;
    }

    std::size_t bytes() const {
        const std::lock_guard lock(mutex_);
        return sealed_bytes_ + bytes_of(open_);
    }

    std::unique_ptr<Source> snapshot() const {
        const std::lock_guard lock(mutex_);
        std::vector<std::shared_ptr<const Block>> blocks(sealed_.begin(), sealed_.end());
        if (!open_.empty()) blocks.push_back(std::make_shared<const Block>(open_));
        return std::make_unique<Snapshot>(contents_, std::move(blocks));
    }

private:
    double start_without_oldest() const { return (sealed_.size() > 1 ? *sealed_[1] : open_).times.front(); }

    /// The copy is of exactly the right size, and the open block keeps its room.
    void seal() {
        sealed_.push_back(std::make_shared<const Block>(open_));
        sealed_bytes_ += bytes_of(open_);
        open_.times.clear();
        open_.states.clear();
        open_.events.clear();
        open_.event_ends.clear();
    }

    void drop_oldest() {
        sealed_bytes_ -= bytes_of(*sealed_.front());
        sealed_.pop_front();
        const Extent oldest = (sealed_.empty() ? open_ : *sealed_.front()).extent();
        std::erase_if(contents_.notes.markers,
                      [&](const Marker& marker) { return marker.time < oldest.start; });
        std::vector<RosterChange>& rosters = contents_.notes.rosters;
        const auto later = std::ranges::upper_bound(rosters, oldest.first_tick, {}, &RosterChange::tick);
        if (later != rosters.begin()) rosters.erase(rosters.begin(), later - 1);
    }

    const double seconds_;
    const std::size_t max_bytes_;
    mutable std::mutex mutex_;
    Contents contents_;
    std::deque<std::shared_ptr<const Block>> sealed_;
    std::size_t sealed_bytes_ = 0;
    Block open_;
};

class MemoryStore::Feed final : public Sink {
public:
    explicit Feed(std::shared_ptr<Window> window) : window_(std::move(window)) {}

    void add(const Frame& frame) override { window_->add(frame); }
    void add(const Notes& notes) override { window_->add(notes); }
    void finish() override { window_->finish(); }
    Status status() const override { return {}; }

private:
    std::shared_ptr<Window> window_;
};

std::size_t MemoryStore::bytes() const {
    return window_ ? window_->bytes() : 0;
}

std::string MemoryStore::name() const {
    return "the replay in memory";
}

Result<std::unique_ptr<Sink>> MemoryStore::create(const Header& header) {
    window_ = std::make_shared<Window>(header, seconds_, max_bytes_);
    return {std::make_unique<Feed>(window_)};
}

Result<std::unique_ptr<Source>> MemoryStore::open() const {
    if (!window_) return Error{Fault::no_frame, "nothing has been recorded in memory"};
    return window_->snapshot();
}

Result<Info> MemoryStore::info() const {
    const Result<std::unique_ptr<Source>> source = open();
    if (!source) return source.error();
    return (*source)->contents().info();
}

}  // namespace replay
