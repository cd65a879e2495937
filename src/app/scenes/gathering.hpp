#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "app/online/session/session.hpp"
#include "net/host.hpp"

namespace recess::app {

/// A room full of stand-ins on this machine, with the client's own player in it. As a screen it shows
/// nothing, and keeps them connected from under the others.
class Gathering final : public Screen {
public:
    enum class Role : std::uint8_t { host, guest, spectator };

    /// Returns once they are all in the lobby, some of them ready, and have said hello.
    Gathering(Client& client, Role role);

    void run(float /*delta_s*/) override {}
    void keep_up(float delta_s) override;

    /// Returns once the match is loading.
    void start_match();
    void finish_loading();
    /// A server that is not the player's own stops answering.
    void cut_server_off() { server_cut_off_ = true; }

    /// Runs everybody, and `step`, until it returns true. Throws an Error if that never comes.
    void run_until(const std::function<bool()>& step);
    const std::shared_ptr<Session>& session() const { return session_; }

private:
    void add_guest(const net::Destination& destination, int look, bool spectate);

    std::optional<net::Host> server_;
    bool server_cut_off_ = false;
    std::shared_ptr<Session> session_;
    std::vector<std::unique_ptr<net::Client>> guests_;
    voice::Transmitter chatter_;
};

}  // namespace recess::app
