#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <map>
#include <memory>

#include "hub/service.hpp"
#include "hub_api/client/client.hpp"
#include "tests/app/harness.hpp"
#include "tests/support/scratch.hpp"

namespace recess::hub {

/// An empty database: in PostgreSQL under tools/with-postgres, and otherwise an SQLite file.
class TestDatabase {
public:
    TestDatabase();

    /// For `--db`.
    const std::string& place() const { return place_; }

    static bool is_postgres();
    static constexpr const char* why_not_postgres = "this runs in hub.on_postgresql";
    /// "stop" or "start".
    static void control_postgres(const std::string& command);

private:
    test::Scratch folder_;
    std::string place_;
};

struct RawReply {
    int status = 0;  ///< 0 if nothing answered.
    std::string body;
    std::map<std::string, std::string> headers;
};

RawReply raw_request(const std::string& url, const std::string& method, const std::string& target,
                     const std::string& body = "", const std::map<std::string, std::string>& headers = {});

/// A hub in this process, on a free port of loopback, with no limit of rate.
class TestHub {
public:
    /// `adjust` may name another hub's database.
    explicit TestHub(const std::function<void(Settings&)>& adjust = {});

    Hub& hub() { return service_->hub(); }
    Store::Lease db() { return hub().store().lease(); }
    std::string url() { return "http://" + hub().settings().http.listen.text(); }
    std::unique_ptr<hub_api::Client> client(
        std::optional<net::Identity> identity = net::Identity::generate()) {
        return std::make_unique<hub_api::Client>(hub_api::Url::parse(url()), identity);
    }
    RawReply get(const std::string& target) { return raw_request(url(), "GET", target); }
    /// Puts the hub's clock forward.
    void skip_ms(std::int64_t ms) { ahead_ms_ += ms; }

private:
    TestDatabase database_;
    std::atomic<std::int64_t> ahead_ms_ = 0;
    std::unique_ptr<Service> service_;
};

/// The status and text of the Refusal that `action` throws, such as "403 this key is banned".
template <class Action>
std::string refusal_of(Action action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        return fmt::format("{} {}", static_cast<int>(refusal.status()), refusal.what());
    }
    return "no refusal";
}

}  // namespace recess::hub
