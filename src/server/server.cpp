#include "server/server.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <optional>
#include <utility>

#include "cli/log.hpp"
#include "cli/process.hpp"
#include "cli/results.hpp"
#include "core/folders.hpp"
#include "hub_api/servers/registration.hpp"
#include "net/invite.hpp"
#include "net/port_mapping.hpp"
#include "net/time.hpp"
#include "server/archive.hpp"
#include "server/booking_desk.hpp"
#include "server/console.hpp"

namespace recess::server {
namespace {

class Server {
public:
    Server(const Plan& plan, bool json)
        : json_(json), host_(identity_, host_options(plan), observer()), console_{host_, plan.file} {
        if (!plan.config.record.empty()) archive_.emplace(plan.config.record.view());
        if (!plan.config.hub.empty()) use_hub(plan);
        cli::log(fmt::format("\"{}\" listens on UDP port {}", plan.config.name.view(), host_.address().port));
        publish(host_.addresses());
        if (!plan.config.open_router_port) return;
        if (plan.config.lan_only || host_.address().is_loopback()) {
            cli::log("the router is left alone, because this server is not for the internet");
        } else {
            router_.emplace(host_.address().port);
        }
    }

    void run() {
        while (!cli::stop_requested() && !console_.quit && !host_.done()) {
            for (const std::string& line : input_.take()) reply(console_.run(line));
            if (router_) hear_router();
            if (hub_) hear_hub();
            if (desk_) desk_->update(host_, net::now_s());
            const double began_s = net::now_s();
            const double next_s = began_s + host_.update(began_s);
            host_.wait(next_s - net::now_s());
        }
        cli::log("closing");
    }

private:
    net::HostObserver observer() {
        return {.on_log = cli::log,
                .on_tick =
                    [this](const net::HostedMatch& hosted) {
                        if (archive_) archive_->add_tick(hosted);
                    },
                .on_end = [this](const net::HostedMatch& hosted) { end_match(hosted); },
                .on_settled = [this](const net::BookingReport& report) { desk_->report(report); }};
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
        cli::log(fmt::format("join at {}", fmt::join(texts, " or ")));
        cli::log(fmt::format("invite: {}", console_.invite));
    }

    void hear_router() {
        const net::PortMapping::Status status = router_->status();
        if (std::exchange(router_said_, status.message) == status.message) return;
        cli::log(status.message);
        if (status.outside) publish_outside(*status.outside);
    }

    void publish_outside(const net::Address& outside) {
        std::vector<net::Address> addresses = host_.addresses();
        if (outside.is_loopback() || std::ranges::count(addresses, outside) > 0) return;
        addresses.insert(addresses.begin(), outside);
        if (net::invite_code(addresses, identity_.key()) != console_.invite) publish(addresses);
    }

    void use_hub(const Plan& plan) {
        const Config& config = plan.config;
        if (config.lan_only)
            throw Error("a server with lan_only cannot be on a hub; leave one of the two out");
        hub_.emplace(hub_api::Url::parse(config.hub.view()), identity_, config.region.view());
        if (!config.quick_play || !config.password.empty()) return;
        desk_.emplace(hub_->courier(), host_, plan.rotation);
        cli::log(fmt::format("for ranked matches, the hub's operator must run: recess-hub trust {}",
                             net::key_text(identity_.key())));
    }

    void hear_hub() {
        hub_->update(host_, net::now_s());
        const hub_api::Registration::Status& status = hub_->status();
        if (std::exchange(hub_said_, status.message) == status.message) return;
        cli::log(status.message);
        if (status.outside) publish_outside(*status.outside);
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
    // These are slow to close, so they come before the host: players are told first.
    std::optional<Archive> archive_;
    std::optional<net::PortMapping> router_;
    std::optional<hub_api::Registration> hub_;
    std::optional<BookingDesk> desk_;
    std::string router_said_;
    std::string hub_said_;
    net::Host host_;
    Console console_;
    cli::InputLines input_;
};

}  // namespace

void serve(const Plan& plan, bool json) {
    Server(plan, json).run();
}

}  // namespace recess::server
