// Recording to a ByteStore. The game's thread only copies frames into a batch; a second thread does the rest.

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include <replay/byte_store.hpp>
#include <replay/limits.hpp>

#include "format/chunk.hpp"
#include "format/header.hpp"
#include "format/index.hpp"
#include "format/record.hpp"
#include "messages.hpp"

namespace replay {
namespace format {
namespace {

using Clock = std::chrono::steady_clock;

/// A chunk is written when it spans this much of the game's time, or when its first frame has waited this
/// long in a game that has paused. Both leave time to write it within 2 s.
constexpr double chunk_seconds = 1.875;
constexpr std::chrono::milliseconds longest_wait{1900};

/// A live game gets this many chunks ahead only once the store has long stalled, and then the recording stops
/// at once. A simulation that outruns the clock gets there sooner, and waits for the store for as long as it
/// moves.
constexpr std::size_t most_queued = 16;
constexpr std::chrono::seconds longest_stall{20};

/// What goes into the file together.
struct Batch {
    Block block;
    Notes notes;

    bool empty() const { return block.empty() && notes.empty(); }
};

/// Lays out the file.
class FileBuilder {
public:
    FileBuilder(std::unique_ptr<ByteSink> sink, const ChunkCodec& codec, const Header& header)
        : sink_(std::move(sink)), codec_(codec), header_(header) {}

    Status start() {
        Bytes out;
        const Status status = write_start(header_, out);
        return status ? append(out) : status;
    }

    Status add(const Batch& batch) {
        Bytes out;
        if (!batch.notes.empty()) {
            if (Status status = write_notes_record(batch.notes, out); !status) return status;
            index_.notes.add(batch.notes);
        }
        if (!batch.block.empty()) {
            const Extent extent = batch.block.extent();
            if (!index_.admits(extent, header_.tick_rate))
                return Error{Fault::past_limits, "it has too many chunks"};
            const Result<Bytes> payload = codec_.encode(batch.block);
            if (!payload) return payload.error();
            index_.add(extent, {size_ + out.size(), head_size + payload->size()});
            if (Status status = write_record(RecordKind::chunk, extent, *payload, out); !status)
                return status;
        }
        return append(out);
    }

    Status finish() {
        Bytes out;
        Status status = write_ending(index_, header_.tick_rate, size_, out);
        if (status) status = append(out);
        return status ? sink_->close() : status;
    }

private:
    Status append(ByteView bytes) {
        size_ += bytes.size();
        return sink_->append(bytes);
    }

    std::unique_ptr<ByteSink> sink_;
    const ChunkCodec& codec_;
    const Header& header_;
    Index index_;
    std::uint64_t size_ = 0;
};

class Writer final : public Sink {
public:
    Writer(std::string name, const Header& header, std::unique_ptr<ByteSink> sink)
        : name_(std::move(name)),
          header_(header),
          codec_(header.schemas, header.tick_rate),
          thread_(&Writer::work, this, std::move(sink)) {}

    ~Writer() override { finish(); }

    void add(const Frame& frame) override {
        std::unique_lock lock(mutex_);
        if (!has_room_for(frame)) {
            const auto may_queue = [&] { return queue_.size() < most_queued || !status_; };
            if (!changed_.wait_until(lock, busy_since_ + longest_stall, may_queue))
                fail({Fault::io, "writing has stalled"});
            queue_open_batch();
        }
        if (!status_) return;
        note_first_addition();
        if (open_.block.empty()) open_.block.states.reserve(last_batch_bytes_);
        open_.block.append(header_.schemas, frame);
    }

    void add(const Notes& notes) override {
        const std::lock_guard lock(mutex_);
        if (!status_) return;
        note_first_addition();
        open_.notes.add(notes);
    }

    void finish() override {
        if (!thread_.joinable()) return;
        {
            const std::lock_guard lock(mutex_);
            queue_open_batch();
            finishing_ = true;
        }
        changed_.notify_all();
        thread_.join();
    }

    Status status() const override {
        const std::lock_guard lock(mutex_);
        return status_;
    }

private:
    // The functions from here to `work` need the mutex held.

    bool has_room_for(const Frame& frame) const {
        const Block& block = open_.block;
        if (block.empty()) return true;
        return block.continues_with(frame) && frame.time - block.times.front() < chunk_seconds &&
               block.size() < limits::chunk_frames &&
               codec_.cells(block.size() + 1, block.event_count() + frame.event_count) <= limits::chunk_cells;
    }

    void note_first_addition() {
        if (!open_.empty()) return;
        due_ = Clock::now() + longest_wait;
        changed_.notify_all();
    }

    void queue_open_batch() {
        if (open_.empty()) return;
        if (queue_.empty()) busy_since_ = Clock::now();
        last_batch_bytes_ = open_.block.states.size();
        queue_.push_back(std::exchange(open_, {}));
        changed_.notify_all();
    }

    void fail(const Error& error) {
        if (status_) status_ = about(name_, {error.fault, "the recording has stopped: " + error.message});
        open_ = {};
        queue_.clear();
        changed_.notify_all();
    }

    /// Waits for the next batch. Empty when there will be no more.
    std::optional<Batch> take(std::unique_lock<std::mutex>& lock) {
        while (queue_.empty() && !finishing_ && status_) {
            if (open_.empty()) {
                changed_.wait(lock);
            } else if (const Clock::time_point due = due_; Clock::now() < due) {
                changed_.wait_until(lock, due);
            } else {
                queue_open_batch();
            }
        }
        if (queue_.empty()) return {};
        Batch batch = std::move(queue_.front());
        queue_.pop_front();
        busy_since_ = Clock::now();
        changed_.notify_all();
        return batch;
    }

    void work(std::unique_ptr<ByteSink> sink) {
        FileBuilder file(std::move(sink), codec_, header_);
        Status written = file.start();
        while (written) {
            std::unique_lock lock(mutex_);
            const std::optional<Batch> batch = take(lock);
            if (!status_) return;
            lock.unlock();
            written = batch ? file.add(*batch) : file.finish();
            if (!batch && written) return;
        }
        const std::lock_guard lock(mutex_);
        fail(written.error());
    }

    const std::string name_;
    const Header header_;
    const ChunkCodec codec_;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Batch open_;
    Clock::time_point due_;  ///< When the open batch must go, full or not.
    std::size_t last_batch_bytes_ = 0;
    std::deque<Batch> queue_;
    Clock::time_point busy_since_ = Clock::now();  ///< When the queue last moved.
    bool finishing_ = false;
    Status status_;

    std::thread thread_;  // Last, as it uses all of the above from the moment it starts.
};

}  // namespace
}  // namespace format

Result<std::unique_ptr<Sink>> ByteStore::start_writer(const Header& header) {
    Result<std::unique_ptr<ByteSink>> sink = create_bytes();
    if (!sink) return about(name(), sink.error());
    return {std::make_unique<format::Writer>(name(), header, std::move(*sink))};
}

}  // namespace replay
