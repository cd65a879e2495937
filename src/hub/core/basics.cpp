#include "hub/core/basics.hpp"

#include "core/files.hpp"
#include "core/folders.hpp"
#include "hub/core/openapi.hpp"
#include "hub_api/accounts.hpp"

namespace recess::hub {
namespace {

using hub_api::Nothing;

constexpr hub_api::Call<Nothing, hub_api::NotJson> plain(std::string_view path, std::string_view summary) {
    return {{hub_api::Method::get, path, hub_api::Access::anyone, summary}};
}

void serve_accounts(Hub& hub) {
    hub.serve(hub_api::get_hub, [&hub](Visit& visit, Nothing) {
        return hub_api::HubInfo{hub.settings().name, hub.identity().key(), visit.now_ms};
    });
    hub.serve(hub_api::forget_me, [&hub](Visit& visit, Nothing) {
        hub.forget(visit.db(), visit.signer);
        return Nothing{};
    });
    hub.every(std::chrono::seconds(10), "forget old signatures", forget_old_signatures);
}

void serve_operator(Hub& hub) {
    hub.serve(plain("/healthz", "200 while the hub can reach its database, or else 503"),
              [](Visit& visit, Nothing) {
                  visit.db().run("SELECT 1 FROM versions LIMIT 1");
                  return HttpResponse{R"({"status":"ok"})"};
              });
    hub.serve(plain("/metrics", "Counters and gauges, for Prometheus"), [&hub](Visit&, Nothing) {
        return HttpResponse{hub.metrics().text(), "text/plain; version=0.0.4; charset=utf-8"};
    });
    hub.serve(plain("/openapi.json", "This description"),
              [&hub](Visit&, Nothing) { return HttpResponse{openapi(hub.router().endpoints())}; });
}

void serve_file(Hub& hub, std::string_view path, std::string_view name, std::string_view type) {
    const HttpResponse file{.body = read_file(data_folder() / "hub" / name, 1 << 20),
                            .type = fmt::format("{}; charset=utf-8", type),
                            .headers = {{"Content-Security-Policy",
                                         "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"}}};
    hub.serve(plain(path, "Part of the web page"), [file](Visit&, Nothing) { return HttpResponse(file); });
}

}  // namespace

void serve_basics(Hub& hub) {
    serve_accounts(hub);
    serve_operator(hub);
    serve_file(hub, "/", "index.html", "text/html");
    serve_file(hub, "/style.css", "style.css", "text/css");
    serve_file(hub, "/page.js", "page.js", "text/javascript");
    serve_file(hub, "/icon.svg", "icon.svg", "image/svg+xml");
}

}  // namespace recess::hub
