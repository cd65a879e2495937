#include "hub/core/hub.hpp"

namespace recess::hub {
namespace {

net::Identity set_up(Store& store) {
    const Store::Lease db = store.lease();
    migrate_keys(*db);
    return hub_identity(*db);
}

}  // namespace

std::int64_t system_time_ms() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

Hub::Hub(Settings settings, Clock clock)
    : settings_(std::move(settings)),
      clock_(std::move(clock)),
      store_(settings_.database),
      identity_(set_up(store_)),
      router_(store_, metrics_, {identity_.key(), settings_.host}, clock_, settings_.requests_per_s) {}

void Hub::every(std::chrono::milliseconds pause, std::string name,
                std::function<void(sql::Database& db, std::int64_t now_ms)> work) {
    chores_.add(std::move(name), pause, [this, work = std::move(work)] { work(*store_.lease(), now_ms()); });
}

void Hub::forget(sql::Database& db, const net::PublicKey& key) const {
    const std::string text = net::key_text(key);
    db.transact([&] {
        for (const Forget& forget_key : forgetters_) forget_key(db, text);
        db.run("DELETE FROM players WHERE key = ?", {text});
    });
}

}  // namespace recess::hub
