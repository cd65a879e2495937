#include "app/commands/online.hpp"

#include <memory>
#include <utility>

#include "app/gaze/eye_tracking.hpp"
#include "app/online/browser/browser_panel.hpp"
#include "app/online/host_form.hpp"
#include "app/online/session/flow.hpp"
#include "app/replays/stores.hpp"
#include "hub_api/servers/finding.hpp"

namespace recess::app {

void host_in_window(HostPlan plan, const DisplayOptions& display, const std::filesystem::path& record) {
    net::Fixture& fixture = plan.options.rotation.front();
    fixture.options.online = true;
    fixture.rules->make_setup(fixture.options);  // A bad option should not flash a window first.
    if (!record.empty()) check_recordable(record);
    Client client(display, Purpose::play);
    fixture.options = suited_to_tracker(client, *fixture.rules, fixture.options);
    if (plan.options.name.empty()) plan.options.name = server_name_for(client.settings);
    show_session(client, std::make_shared<Session>(client, std::move(plan), Visit{.record = record}));
    client.run();
}

void join_in_window(Visit visit, const DisplayOptions& display) {
    visit.destination = hub_api::find_destination(visit.address, visit.hub);
    if (!visit.record.empty()) check_recordable(visit.record);
    Client client(display, Purpose::play);
    show_session(client, std::make_shared<Session>(client, visit));
    client.run();
}

void browse_in_window(Visit visit, const DisplayOptions& display) {
    if (!visit.record.empty()) check_recordable(visit.record);
    Client client(display, Purpose::play);
    show_online_menu(client);
    client.screens.push(std::make_unique<BrowserPanel>(client, std::move(visit)));
    client.run();
}

}  // namespace recess::app
