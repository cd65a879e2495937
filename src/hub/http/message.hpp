#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "hub_api/core/call.hpp"
#include "hub_api/core/json.hpp"
#include "net/address.hpp"

namespace recess::hub {

using hub_api::Refusal;
using hub_api::Status;

struct HttpRequest {
    std::string method;  ///< HEAD comes as GET.
    std::string target;  ///< As it was sent.
    std::string path;
    hub_api::Query query;
    std::string authorization;
    std::string range;
    net::Address from;  ///< With no port.
    /// Of the body, before it has come. Nothing if it comes in chunks.
    std::optional<std::uint64_t> length;
    std::string body;
};

struct HttpResponse {
    std::string body;
    std::string type = "application/json";
    Status status = Status::ok;
    std::vector<std::pair<std::string, std::string>> headers;
};

/// All of `content`, or the one range of it that the request asks for.
HttpResponse download(const HttpRequest& request, std::string_view content);

}  // namespace recess::hub
