#include "hub/core/signatures.hpp"

#include <cstdlib>

#include "hub_api/core/signing.hpp"

namespace recess::hub {
namespace {

hub_api::Credential valid_credential(const Visit& visit, const Audience& hub) {
    const HttpRequest& request = visit.http;
    const auto credential = hub_api::Credential::parse(request.authorization);
    if (!credential)
        throw Refusal(Status::unauthorised,
                      "this needs the header Authorization: Recess KEY HOST TIME NONCE SIGNATURE");
    if (std::abs(credential->time_ms - visit.now_ms) > hub_api::signature_life_ms)
        throw Refusal(Status::unauthorised, "the signature's time is not the hub's; /v1/hub tells it");
    if (!hub.host.empty() && credential->host != hub.host)
        throw Refusal(Status::unauthorised, "the request was signed for another address; this hub's is {}",
                      hub.host);
    if (!credential->signs({hub.key, request.method, request.target, request.body}))
        throw Refusal(Status::unauthorised, "the signature does not match the request");
    return *credential;
}

}  // namespace

void authorise(Visit& visit, hub_api::Access access, const Audience& hub) {
    using hub_api::Access;
    if (access == Access::anyone) return;
    const hub_api::Credential credential = valid_credential(visit, hub);
    visit.signer = credential.key;
    visit.standing = standing_of(visit.db(), visit.signer);
    if (visit.standing == Standing::banned && access != Access::owner)
        throw Refusal(Status::forbidden, "this key is banned from the hub");
    if (visit.standing != Standing::trusted && access == Access::trusted) {
        throw Refusal(Status::forbidden,
                      "the hub does not trust this key; its operator can run: recess-hub trust {}",
                      net::key_text(visit.signer));
    }
    if (visit.db().run("INSERT INTO signatures VALUES (?, ?) ON CONFLICT DO NOTHING",
                       {credential.nonce, credential.time_ms}) == 0)
        throw Refusal(Status::unauthorised, "this request has been made before; sign it anew");
}

void forget_old_signatures(sql::Database& db, std::int64_t now_ms) {
    constexpr std::int64_t most_skew_ms = 240'000;  // Between the clocks of two copies of the hub.
    db.run("DELETE FROM signatures WHERE time_ms < ?", {now_ms - hub_api::signature_life_ms - most_skew_ms});
}

}  // namespace recess::hub
