#include "tests/hub/test_hub.hpp"

#include <httplib.h>

#include <csignal>
#include <cstdlib>

#include "net/transport/crypto.hpp"

namespace recess::hub {

TestDatabase::TestDatabase() : place_(folder_ / "hub.sqlite") {
    if (!is_postgres()) return;
    const std::string server = std::getenv("RECESS_TEST_POSTGRES");
    const std::string schema = "test_" + net::key_text(net::random_key()).substr(0, 12);
    Store(server).lease()->script("CREATE SCHEMA " + schema);
    place_ = server + "&options=-csearch_path%3D" + schema;
}

bool TestDatabase::is_postgres() {
    return std::getenv("RECESS_TEST_POSTGRES") != nullptr;
}

void TestDatabase::control_postgres(const std::string& command) {
    ASSERT_EQ(std::system(("\"$RECESS_TEST_PG_CTL\" " + command).c_str()), 0);
}

RawReply raw_request(const std::string& url, const std::string& method, const std::string& target,
                     const std::string& body, const std::map<std::string, std::string>& headers) {
    httplib::Client client(url);
    client.set_url_encode(false);
    client.set_read_timeout(120);
    httplib::Request request;
    request.method = method;
    request.path = target;
    request.body = body;
    request.headers.insert(headers.begin(), headers.end());
    const httplib::Result result = client.send(request);
    if (!result) return {};
    return {result->status, result->body, {result->headers.begin(), result->headers.end()}};
}

TestHub::TestHub(const std::function<void(Settings&)>& adjust) {
    std::signal(SIGPIPE, SIG_IGN);
    Settings settings{.http = {.listen = net::Address::loopback(0), .threads = 3},
                      .database = database_.place(),
                      .requests_per_s = 0};
    if (adjust) adjust(settings);
    service_ = std::make_unique<Service>(settings, [this] { return system_time_ms() + ahead_ms_; });
}

}  // namespace recess::hub
