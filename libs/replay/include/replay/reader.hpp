#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <schema/converter.hpp>

#include <replay/store.hpp>

namespace replay {

inline constexpr double forever = std::numeric_limits<double>::infinity();

/// Random access to a replay. Use it from one thread at a time. A Frame stays valid until the next is asked
/// for.
class Reader {
public:
    /// Values come as they were stored, laid out by `schemas()`. This needs no knowledge of the game.
    static Result<Reader> open(const Store& store);
    /// Values come as the program's own types, matched by name, and pass `validate` whatever the replay
    /// holds. Events of a type that the program lacks are left out.
    static Result<Reader> open(const Store& store, const Schemas& program);

    const std::string& name() const { return name_; }
    const Info& info() const { return info_; }
    /// The layout of the values that this reader gives.
    const Schemas& schemas() const { return schemas_; }
    /// Compare them with the program's, with `==`, to tell whether it could have made this replay.
    const Schemas& stored_schemas() const { return source_->contents().header.schemas; }

    const void* setup() const { return setup_.data(); }
    /// The roster at `tick`, or the default if none had been set. Valid until the next call.
    const void* roster(Tick tick);
    /// The ticks at which it changes, in order.
    std::vector<Tick> roster_ticks() const;

    /// Fails with `damaged` or `no_frame` unless that very tick is whole.
    Result<Frame> frame(Tick tick);
    /// These pass over damage and gaps, and fail with `no_frame` when nothing whole is left.
    Result<Frame> frame_from(Tick tick);   ///< The first at or after `tick`.
    Result<Frame> frame_until(Tick tick);  ///< The last at or before `tick`.
    Result<Frame> frame_at(double time);   ///< The last at or before `time`, or else the first.
    /// Visits every whole frame from `from` to `to`, both included, until `visit` returns false.
    Status for_each(double from, double to, const std::function<bool(const Frame&)>& visit);

    /// The damage met so far, in order of time. A replay that was cut short has an entry for that.
    std::span<const Damage> damage() const { return damage_; }
    /// Reads every byte, so that `damage` is all there is. Fails only if the store cannot be read.
    Status verify();

private:
    struct Converters {
        schema::Converter state;
        schema::Converter event;
        schema::Converter roster;
    };
    struct Cached {
        std::size_t index = 0;
        std::shared_ptr<const Block> block;
    };

    Reader(std::string name, std::unique_ptr<Source> source);

    const std::vector<Extent>& extents() const { return source_->contents().blocks; }
    std::size_t first_block_reaching(Tick tick) const;
    Result<const Block*> load(std::size_t index);
    Frame present(const Block& block, Tick tick);
    void report(const Damage& found);
    Error no_frame(const std::string& where) const;

    std::string name_;
    std::unique_ptr<Source> source_;
    Info info_;
    Schemas schemas_;
    std::optional<Converters> converters_;
    std::vector<Cached> cache_;  ///< The latest used comes first.
    std::vector<bool> broken_;   ///< By block.
    std::vector<Damage> damage_;
    std::optional<std::size_t> roster_changes_applied_;
    Bytes setup_;
    Bytes roster_;
    Bytes state_;
    Bytes events_;
};

}  // namespace replay
