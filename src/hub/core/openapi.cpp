#include "hub/core/openapi.hpp"

#include <fmt/format.h>

#include <schema/schema.hpp>

namespace recess::hub {
namespace {

constexpr std::string_view signing_help =
    "Recess KEY HOST TIME NONCE SIGNATURE. KEY is an Ed25519 public key in hexadecimal, HOST the name that "
    "was "
    "dialled, TIME the hub's in milliseconds, and NONCE 12 random bytes in base64. SIGNATURE, in base64, is "
    "of the "
    "BLAKE2b-256 of these, each ended by a line feed: recess-hub-request-1, the hub's key, HOST, TIME, "
    "NONCE, the "
    "method, the path with its query; and then the body.";

std::string json_string(std::string_view text) {
    std::string json;
    schema::write_json_string(text, json);
    return json;
}

std::string content(std::string_view json_schema) {
    return fmt::format(R"("content":{{"application/json":{{"schema":{}}}}})", json_schema);
}

std::string operation(const Endpoint& endpoint) {
    const hub_api::Route& route = endpoint.route;
    std::string_view request = endpoint.request;
    if (request.ends_with(',')) request.remove_suffix(1);
    const bool is_get = route.method == hub_api::Method::get;
    return fmt::format(
        R"("{}":{{"summary":{},"security":[{}],{},"responses":{{"200":{{"description":"Done"{}}},)"
        R"("default":{{"$ref":"#/components/responses/refusal"}}}}}})",
        is_get ? "get" : "post", json_string(route.summary),
        route.access == hub_api::Access::anyone ? "" : R"({"signature":[]})",
        is_get ? fmt::format(R"("parameters":[{}])", request)
               : fmt::format(R"("requestBody":{{"description":"At most {} bytes",{}}})", route.most_bytes,
                             content(request)),
        endpoint.reply.empty() ? "" : "," + content(endpoint.reply));
}

}  // namespace

std::string openapi(const Endpoints& endpoints) {
    std::map<std::string_view, std::vector<std::string>> operations;
    for (const auto& [place, endpoint] : endpoints) operations[place.first].push_back(operation(endpoint));
    std::vector<std::string> paths;
    paths.reserve(operations.size());
    for (const auto& [path, methods] : operations)
        paths.push_back(fmt::format(R"("{}":{{{}}})", path, fmt::join(methods, ",")));

    hub_api::Reason reason;
    return fmt::format(
        R"({{"openapi":"3.1.0","info":{{"title":"Recess hub","version":"{}"}},"paths":{{{}}},"components":{{)"
        R"("responses":{{"refusal":{{"description":"Why not",{}}}}},"securitySchemes":{{"signature":)"
        R"({{"type":"apiKey","in":"header","name":"Authorization","description":{}}}}}}}}})",
        RECESS_VERSION, fmt::join(paths, ","), content(hub_api::write_schema(hub_api::described(reason))),
        json_string(signing_help));
}

}  // namespace recess::hub
