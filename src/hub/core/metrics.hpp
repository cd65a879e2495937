#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace recess::hub {

/// What /metrics shows. Counters and gauges are added before the hub starts; a name follows `recess_hub_`.
class Metrics {
public:
    using Counter = std::atomic<std::int64_t>;

    /// Of this copy of the hub, since it started.
    Counter& counter(std::string name, std::string help);
    /// One that throws, as while the database is away, is left out.
    void gauge(std::string name, std::string help, std::function<std::int64_t()> read);
    void count_request(std::string_view route, int status, double took_s);

    /// In Prometheus's text format.
    std::string text() const;

private:
    struct Series {
        std::string name;
        std::string help;
        std::string_view type;
        std::function<std::int64_t()> read;
    };
    static constexpr std::array bounds_s{0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.0};

    std::string requests_text() const;

    std::deque<Counter> counters_;
    std::vector<Series> series_;
    mutable std::mutex mutex_;  ///< For those below.
    std::map<std::pair<std::string_view, int>, std::int64_t> requests_;
    std::array<std::int64_t, bounds_s.size()> within_{};
    std::int64_t request_count_ = 0;
    double request_sum_s_ = 0;
};

}  // namespace recess::hub
