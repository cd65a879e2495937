#include "app/online/browser/hub_servers.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>

#include "app/online/marks.hpp"
#include "hub_api/servers/finding.hpp"
#include "net/time.hpp"

namespace recess::app {
namespace {

constexpr double between_progress_reports_s = 0.1;
constexpr double least_between_surveys_s = 10;

}  // namespace

class HubServers::Scout {
public:
    explicit Scout(const hub_api::Url& url) : url_(url) {
        publish({.status = fmt::format("Asking the hub at {}…", url.host)});
    }

    void run() {
        hub_api::Client hub(url_);
        while (!dismissed) {
            const double began_s = net::now_s();
            try {
                publish_list(survey(hub));
            } catch (const Error& error) {
                publish({latest()->servers, as_sentence(error.what()), true});
            }
            // A long list is pinged less often.
            const double next_s =
                net::now_s() + std::max(least_between_surveys_s, 4 * (net::now_s() - began_s));
            while (!dismissed && net::now_s() < next_s)
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }

    std::shared_ptr<const News> latest() const {
        const std::scoped_lock lock(mutex_);
        return latest_;
    }

    std::atomic<bool> dismissed = false;

private:
    /// A first list shows its pings as they come. A later one takes its place when it is whole.
    std::vector<net::FoundServer> survey(hub_api::Client& hub) {
        const bool is_first = latest()->servers.empty();
        double report_s = 0;
        return hub_api::survey(hub, [&](std::span<const net::FoundServer> servers) {
            if (is_first && !servers.empty() && net::now_s() >= report_s) {
                report_s = net::now_s() + between_progress_reports_s;
                publish_list({servers.begin(), servers.end()});
            }
            return !dismissed;
        });
    }

    void publish_list(std::vector<net::FoundServer> servers) {
        const std::size_t count = servers.size();
        publish({std::move(servers), fmt::format("The hub at {} lists {} {}.", url_.host, count,
                                                 count == 1 ? "server" : "servers")});
    }

    void publish(News news) {
        auto shared = std::make_shared<const News>(std::move(news));
        const std::scoped_lock lock(mutex_);
        latest_.swap(shared);
    }

    hub_api::Url url_;
    mutable std::mutex mutex_;
    std::shared_ptr<const News> latest_;
};

HubServers::HubServers(const hub_api::Url& url) : scout_(std::make_shared<Scout>(url)) {
    std::thread([scout = scout_] { scout->run(); }).detach();
}

HubServers::~HubServers() {
    scout_->dismissed = true;
}

std::shared_ptr<const HubServers::News> HubServers::latest() const {
    return scout_->latest();
}

}  // namespace recess::app
