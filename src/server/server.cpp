#include "server/server.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <optional>
#include <utility>

#include "cli/process.hpp"
#include "cli/results.hpp"
#include "core/folders.hpp"
#include "net/invite.hpp"
#include "net/port_mapping.hpp"
#include "net/time.hpp"
#include "server/archive.hpp"
#include "server/console.hpp"
#include "server/log.hpp"

namespace recess::server {
namespace {

class Server {
public:
    Server(const Plan& plan, bool json)
        : json_(json), host_(identity_, host_options(plan), observer()), console_{host_, plan.file} {
        if (!plan.config.record.empty()) archive_.emplace(plan.config.record.view());
        log(fmt::format("\"{}\" listens on UDP port {}", plan.config.name.view(), host_.address().port));
        publish(host_.addresses());
        if (!plan.config.open_router_port) return;
        if (plan.config.lan_only || host_.address().is_loopback()) {
            log("the router is left alone, because this server is not for the internet");
        } else {
            router_.emplace(host_.address().port);
        }
    }

    void run() {
        while (!cli::stop_requested() && !console_.quit && !host_.done()) {
            for (const std::string& line : input_.take()) reply(console_.run(line));
            if (router_) hear_router();
            const double began_s = net::now_s();
            const double next_s = began_s + host_.update(began_s);
            host_.wait(next_s - net::now_s());
        }
        log("closing");
    }

private:
    net::HostObserver observer() {
        return {.on_log = log,
                .on_tick =
                    [this](const net::HostedMatch& hosted) {
                        if (archive_) archive_->add_tick(hosted);
                    },
                .on_end = [this](const net::HostedMatch& hosted) { end_match(hosted); }};
    }

    void end_match(const net::HostedMatch& hosted) {
        if (archive_) archive_->close(hosted.room);
        if (!hosted.match.finished()) return;
        cli::print(json_ ? cli::result_json(hosted.match, hosted.seed)
                         : cli::box_score(hosted.match, hosted.seed));
    }

    void publish(const std::vector<net::Address>& addresses) {
        std::vector<std::string> texts;
        texts.reserve(addresses.size());
        for (const net::Address& address : addresses) texts.push_back(address.text());
        console_.invite = net::invite_code(addresses, identity_.key());
        log(fmt::format("join at {}", fmt::join(texts, " or ")));
        log(fmt::format("invite: {}", console_.invite));
    }

    void hear_router() {
        const net::PortMapping::Status status = router_->status();
        if (std::exchange(router_said_, status.message) == status.message) return;
        log(status.message);
        if (!status.outside) return;
        std::vector<net::Address> addresses = host_.addresses();
        addresses.insert(addresses.begin(), *status.outside);
        publish(addresses);
    }

    void reply(const std::string& text) const {
        if (json_) {
            std::fputs(text.c_str(), stderr);
        } else {
            cli::print(text);
        }
    }

    bool json_;
    net::Identity identity_ = net::Identity::load_or_create(user_data_folder() / "server.key");
    // These two are slow to close, so they come before the host: players are told first.
    std::optional<Archive> archive_;
    std::optional<net::PortMapping> router_;
    std::string router_said_;
    net::Host host_;
    Console console_;
    cli::InputLines input_;
};

}  // namespace

void serve(const Plan& plan, bool json) {
    Server(plan, json).run();
}

}  // namespace recess::server
