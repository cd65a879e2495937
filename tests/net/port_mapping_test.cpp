#include "net/port_mapping.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <chrono>
#include <thread>

#include "tests/net/support.hpp"
#include "tests/support/island.hpp"

namespace recess::net {
namespace {

constexpr std::string_view router_service = "urn:schemas-upnp-org:service:WANIPConnection:1";

/// Answers a search by SSDP, and the few requests over HTTP that follow it, as a home router at 10.7.0.1.
class MockRouter {
public:
    MockRouter(std::string outside_ip, int refusal) : outside_ip_(std::move(outside_ip)), refusal_(refusal) {
        const ip_mreq group{{inet_addr("239.255.255.250")}, {inet_addr("10.7.0.1")}};
        setsockopt(searches_, IPPROTO_IP, IP_ADD_MEMBERSHIP, &group, sizeof group);
        listen(requests_, 4);
        thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    }
    ~MockRouter() {
        stop();
        close(searches_);
        close(requests_);
    }

    /// Returns all the requests that it had.
    std::string stop() {
        thread_ = {};
        return heard_;
    }

private:
    static int bound_socket(int type, std::uint16_t port) {
        const int descriptor = socket(AF_INET, type, 0);
        const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
        EXPECT_EQ(bind(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
        return descriptor;
    }

    void serve(const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            std::array<pollfd, 2> watched{{{searches_, POLLIN, 0}, {requests_, POLLIN, 0}}};
            poll(watched.data(), watched.size(), 20);
            if (watched[0].revents != 0) answer_search();
            if (watched[1].revents != 0) answer_request(accept(requests_, nullptr, nullptr));
        }
    }

    void answer_search() {
        sockaddr from{};
        socklen_t size = sizeof from;
        recvfrom(searches_, buffer_.data(), buffer_.size(), 0, &from, &size);
        const std::string reply = fmt::format(
            "HTTP/1.1 200 OK\r\nST: {0}\r\nUSN: uuid:1::{0}\r\nLOCATION: http://10.7.0.1:5000/root\r\n\r\n",
            router_service);
        sendto(searches_, reply.data(), reply.size(), 0, &from, size);
    }

    void answer_request(int connection) {
        std::string request;
        while (request.find(request.starts_with("GET") ? "\r\n\r\n" : "</s:Envelope>") == std::string::npos) {
            const ssize_t size = read(connection, buffer_.data(), buffer_.size());
            if (size <= 0) break;
            request.append(buffer_.data(), size);
        }
        heard_ += request;
        const std::string body = body_for(request);
        const std::string reply =
            fmt::format("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{}", body.size(), body);
        send(connection, reply.data(), reply.size(), MSG_NOSIGNAL);
        close(connection);
    }

    std::string body_for(const std::string& request) const {
        const auto has = [&](std::string_view text) { return request.find(text) != std::string::npos; };
        if (request.starts_with("GET")) {
            return fmt::format(
                "<root><service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</"
                "serviceType></service>"
                "<service><serviceType>{}</serviceType><controlURL>/control</controlURL></service></root>",
                router_service);
        }
        if (has("#AddPortMapping") && refusal_ != 0 && !(refusal_ == 725 && has("<NewLeaseDuration>0<"))) {
            return fmt::format("<e><errorCode>{}</errorCode></e>", refusal_);
        }
        return fmt::format(
            "<r><NewConnectionStatus>Connected</NewConnectionStatus><NewExternalIPAddress>{}</"
            "NewExternalIPAddress></r>",
            outside_ip_);
    }

    std::string outside_ip_;
    int refusal_;
    int searches_ = bound_socket(SOCK_DGRAM, 1900);
    int requests_ = bound_socket(SOCK_STREAM, 5000);
    std::array<char, 2048> buffer_{};
    std::string heard_;
    std::jthread thread_;
};

class Upnp : public testing::Test {
protected:
    void SetUp() override {
        if (!gateway || !home || !gateway.link("10.7.0.1/24", home, "10.7.0.2/24"))
            GTEST_SKIP() << test::Island::why_not;
    }

    /// Opens the port, and closes it again.
    PortMapping::Status ask() const {
        home.visit();
        const PortMapping mapping(4000);
        while (mapping.status().asking) std::this_thread::sleep_for(std::chrono::milliseconds(10));
        return mapping.status();
    }

    test::Island gateway;
    test::Island home;
};

TEST_F(Upnp, ThePortIsOpenForAsLongAsItIsWanted) {
    MockRouter router("203.0.113.9", 0);
    EXPECT_EQ(ask().outside, Address::v4({203, 0, 113, 9}, 4000));
    EXPECT_THAT(router.stop(),
                testing::AllOf(HasSubstr("<NewInternalClient>10.7.0.2<"), HasSubstr("<NewExternalPort>4000<"),
                               HasSubstr("<NewProtocol>UDP<"), HasSubstr("<NewLeaseDuration>3600<"),
                               HasSubstr("#DeletePortMapping")));
}

TEST_F(Upnp, AnOldRouterBehindAnotherIsExplained) {
    const MockRouter router("100.64.0.9", 725);
    const PortMapping::Status status = ask();
    EXPECT_FALSE(status.outside);
    EXPECT_THAT(status.message, HasSubstr("opened UDP port 4000, but has no public address"));
}

TEST_F(Upnp, ARefusalSaysWhatToDo) {
    const MockRouter router("203.0.113.9", 718);
    EXPECT_THAT(ask().message, testing::AllOf(HasSubstr("refused"), HasSubstr("Forward UDP port 4000")));
}

TEST_F(Upnp, SoDoesHavingNoRouter) {
    EXPECT_THAT(ask().message,
                testing::AllOf(HasSubstr("No router answered"), HasSubstr("Forward UDP port 4000")));
}

}  // namespace
}  // namespace recess::net
