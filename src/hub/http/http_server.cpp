#include "hub/http/http_server.hpp"

#include <microhttpd.h>
#include <strings.h>
#include <sys/resource.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "cli/option_values.hpp"

namespace recess::hub {
namespace {

constexpr std::intptr_t most_head_bytes = 16 << 10;
constexpr std::intptr_t idle_s = 20;
constexpr std::intptr_t most_connections_per_address = 256;
/// A client that is cut off while it writes never reads why, so a refused body is read and dropped up to
/// here.
constexpr std::uint64_t most_drained_bytes = 64 << 20;

/// One request, from its first line to its answer.
struct Exchange {
    HttpRequest request;
    std::optional<HttpResponse> refusal;
    bool has_head = false;
};

std::string header(MHD_Connection* connection, const char* name) {
    const char* value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
    return value == nullptr ? "" : value;
}

/// The last address in the last header is the one that our own proxy wrote. The others are hearsay.
std::optional<net::Address> forwarded_for(MHD_Connection* connection) {
    std::string_view list;
    const auto keep = [](void* kept, MHD_ValueKind, const char* name, const char* value) {
        if (strcasecmp(name, "X-Forwarded-For") == 0 && value != nullptr)
            *static_cast<std::string_view*>(kept) = value;
        return MHD_YES;
    };
    MHD_get_connection_values(connection, MHD_HEADER_KIND, keep, &list);
    return net::Address::parse(list.substr(list.find_last_of(", ") + 1), 0);
}

net::Address sender(MHD_Connection* connection, bool trusts_proxy) {
    net::Address peer =
        address_of(*MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    peer.port = 0;
    return trusts_proxy && peer.is_local() ? forwarded_for(connection).value_or(peer) : peer;
}

void read_head(MHD_Connection* connection, HttpRequest& request) {
    const auto add = [](void* query, MHD_ValueKind, const char* name, std::size_t name_size,
                        const char* value, std::size_t value_size) {
        static_cast<hub_api::Query*>(query)->emplace_back(std::string_view(name, name_size),
                                                          std::string_view(value, value_size));
        return MHD_YES;
    };
    MHD_get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND, add, &request.query);
    request.authorization = header(connection, "Authorization");
    request.range = header(connection, "Range");
    if (!header(connection, "Transfer-Encoding").empty()) return;
    const std::string length = header(connection, "Content-Length");
    request.length = length.empty() ? 0 : cli::number_within<std::uint64_t>(length, 0, UINT64_MAX);
}

MHD_Result send(MHD_Connection* connection, HttpResponse response) {
    const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> reply(
        MHD_create_response_from_buffer(response.body.size(), response.body.data(), MHD_RESPMEM_MUST_COPY),
        MHD_destroy_response);
    if (!reply) return MHD_NO;
    MHD_add_response_header(reply.get(), "Content-Type", response.type.c_str());
    MHD_add_response_header(reply.get(), "X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers)
        MHD_add_response_header(reply.get(), name.c_str(), value.c_str());
    return MHD_queue_response(connection, static_cast<unsigned>(response.status), reply.get());
}

/// As many as the system allows, less what the database and the replays need.
std::intptr_t raise_connection_limit() {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    return static_cast<std::intptr_t>(std::min<rlim_t>(files.rlim_cur * 3 / 4, 20'000));
}

}  // namespace

struct HttpServer::Callbacks {
    static void* begin(void* /*server*/, const char* target, MHD_Connection* /*connection*/) {
        return new Exchange{{.target = target == nullptr ? "" : target}};
    }
    static void end(void* /*server*/, MHD_Connection* /*connection*/, void** exchange,
                    MHD_RequestTerminationCode /*why*/) {
        delete static_cast<Exchange*>(std::exchange(*exchange, nullptr));
    }

    /// Called with the head, then with each piece of the body, and then with nothing.
    static MHD_Result advance(void* context, MHD_Connection* connection, const char* path, const char* method,
                              const char* /*version*/, const char* piece, std::size_t* piece_size,
                              void** state) {
        HttpServer& server = *static_cast<HttpServer*>(context);
        auto& [request, refusal, has_head] = *static_cast<Exchange*>(*state);
        if (!std::exchange(has_head, true)) {
            request.method = method == std::string_view("HEAD") ? "GET" : method;
            request.path = path;
            request.from = sender(connection, server.settings_.trusts_proxy);
            read_head(connection, request);
            refusal = server.site_.screen(request);
            const bool can_drain = request.length.value_or(UINT64_MAX) <= most_drained_bytes &&
                                   header(connection, "Expect").empty();
            return refusal && !can_drain ? send(connection, std::move(*refusal)) : MHD_YES;
        }
        if (const std::size_t size = std::exchange(*piece_size, 0); size > 0) {
            if (!refusal) request.body.append(piece, size);
            return MHD_YES;
        }
        return send(connection, refusal ? std::move(*refusal) : server.site_.answer(request));
    }
};

HttpServer::HttpServer(Listener& listener, HttpSettings settings, Site& site)
    : settings_(std::move(settings)), site_(site) {
    const bool has_tls = !settings_.certificate.empty();
    if (has_tls == settings_.key.empty()) throw Error("--tls-cert and --tls-key go together");

    std::vector<MHD_OptionItem> items{
        {MHD_OPTION_LISTEN_SOCKET, listener.release(), nullptr},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, most_head_bytes, nullptr},
        {MHD_OPTION_CONNECTION_TIMEOUT, idle_s, nullptr},
        {MHD_OPTION_CONNECTION_LIMIT, raise_connection_limit(), nullptr},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, settings_.trusts_proxy ? 0 : most_connections_per_address,
         nullptr},
        {MHD_OPTION_URI_LOG_CALLBACK, reinterpret_cast<std::intptr_t>(&Callbacks::begin), this},
        {MHD_OPTION_NOTIFY_COMPLETED, reinterpret_cast<std::intptr_t>(&Callbacks::end), this},
    };
    if (settings_.threads > 1) items.push_back({MHD_OPTION_THREAD_POOL_SIZE, settings_.threads, nullptr});
    if (has_tls) {
        items.push_back({MHD_OPTION_HTTPS_MEM_CERT, 0, settings_.certificate.data()});
        items.push_back({MHD_OPTION_HTTPS_MEM_KEY, 0, settings_.key.data()});
    }
    items.push_back({MHD_OPTION_END, 0, nullptr});

    const unsigned flags = MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC | (has_tls ? MHD_USE_TLS : MHD_NO_FLAG);
    daemon_ = MHD_start_daemon(flags, 0, nullptr, nullptr, Callbacks::advance, this, MHD_OPTION_ARRAY,
                               items.data(), MHD_OPTION_END);
    if (daemon_ != nullptr) return;
    if (has_tls)
        throw Error("--tls-cert and --tls-key must be a PEM certificate and its own key, with no passphrase");
    throw Error("cannot serve HTTP on {}", listener.address().text());
}

HttpServer::~HttpServer() {
    MHD_stop_daemon(daemon_);
}

}  // namespace recess::hub
