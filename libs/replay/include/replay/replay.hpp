#pragma once

// The whole library, and a typed layer for a game that knows its structs when it is compiled.

#include <span>

#include <replay/export.hpp>
#include <replay/file_store.hpp>
#include <replay/limits.hpp>
#include <replay/memory_store.hpp>
#include <replay/player.hpp>
#include <replay/recorder.hpp>

namespace replay {

/// In place of a type that a game does not have.
struct None {};
inline void describe(schema::Table<None>& /*table*/) {}

template <class State, class Event = None, class Setup = None, class Roster = None>
Schemas schemas_of() {
    return {schema::of<Setup>(), schema::of<State>(), schema::of<Event>(), schema::of<Roster>()};
}

template <class State, class Event = None, class Setup = None, class Roster = None>
class RecorderOf : public Recorder {
public:
    RecorderOf(const Options& options, const std::vector<Store*>& stores, const Setup& setup = {})
        : Recorder(schemas_of<State, Event, Setup, Roster>(), &setup, options, stores) {}

    void record(const State& state, std::span<const Event> events = {}) {
        Recorder::record(&state, events.data(), events.size());
    }
    void record_at(double seconds, const State& state, std::span<const Event> events = {}) {
        Recorder::record_at(seconds, &state, events.data(), events.size());
    }
    void set_roster(const Roster& roster) { Recorder::set_roster(&roster); }
};

template <class State, class Event = None, class Setup = None, class Roster = None>
class PlayerOf : public Player {
public:
    static Result<PlayerOf> open(const Store& store) {
        Result<Player> player = Player::open(store, schemas_of<State, Event, Setup, Roster>());
        if (!player) return player.error();
        return PlayerOf(std::move(*player));
    }

    const State& state() const { return *as<State>(Player::state()); }
    const State& previous() const { return *as<State>(Player::previous()); }
    const State& next() const { return *as<State>(Player::next()); }
    std::span<const Event> events() const { return {as<Event>(Player::events()), event_count()}; }
    const Setup& setup() const { return *as<Setup>(Player::setup()); }
    const Roster& roster() { return *as<Roster>(Player::roster()); }

private:
    explicit PlayerOf(Player player) : Player(std::move(player)) {}

    template <class T>
    static const T* as(const void* bytes) {
        static_assert(alignof(T) <= __STDCPP_DEFAULT_NEW_ALIGNMENT__,
                      "Values are kept in ordinary heap memory.");
        return static_cast<const T*>(bytes);
    }
};

}  // namespace replay
