#include "hub/core/metrics.hpp"

#include "core/error.hpp"

namespace recess::hub {
namespace {

std::string heading(std::string_view name, std::string_view help, std::string_view type) {
    return fmt::format("# HELP recess_hub_{0} {1}\n# TYPE recess_hub_{0} {2}\n", name, help, type);
}

}  // namespace

Metrics::Counter& Metrics::counter(std::string name, std::string help) {
    Counter& added = counters_.emplace_back(0);
    series_.push_back({std::move(name), std::move(help), "counter", [&added] { return added.load(); }});
    return added;
}

void Metrics::gauge(std::string name, std::string help, std::function<std::int64_t()> read) {
    series_.push_back({std::move(name), std::move(help), "gauge", std::move(read)});
}

void Metrics::count_request(std::string_view route, int status, double took_s) {
    const std::scoped_lock lock(mutex_);
    ++requests_[{route, status}];
    for (std::size_t bucket = 0; bucket < bounds_s.size(); ++bucket)
        within_[bucket] += took_s <= bounds_s[bucket];
    ++request_count_;
    request_sum_s_ += took_s;
}

std::string Metrics::text() const {
    std::string text = requests_text();
    for (const Series& one : series_) {
        try {
            text += fmt::format("{}recess_hub_{} {}\n", heading(one.name, one.help, one.type), one.name,
                                one.read());
        } catch (const Error&) {
            continue;
        }
    }
    return text;
}

std::string Metrics::requests_text() const {
    const std::scoped_lock lock(mutex_);
    std::string text = heading("requests_total", "Requests, by route and status.", "counter");
    for (const auto& [labels, count] : requests_) {
        text += fmt::format("recess_hub_requests_total{{route=\"{}\",status=\"{}\"}} {}\n", labels.first,
                            labels.second, count);
    }
    text += heading("request_seconds", "Time from a whole request to its answer.", "histogram");
    for (std::size_t bucket = 0; bucket < bounds_s.size(); ++bucket)
        text += fmt::format("recess_hub_request_seconds_bucket{{le=\"{}\"}} {}\n", bounds_s[bucket],
                            within_[bucket]);
    return text + fmt::format("{0}_bucket{{le=\"+Inf\"}} {1}\n{0}_sum {2}\n{0}_count {1}\n",
                              "recess_hub_request_seconds", request_count_, request_sum_s_);
}

}  // namespace recess::hub
