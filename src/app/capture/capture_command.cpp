#include "app/capture/capture_command.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <thread>
#include <utility>

#include "app/capture/capture_panel.hpp"
#include "app/front/front.hpp"
#include "app/trail/gallery/actions.hpp"
#include "cli/process.hpp"
#include "cli/results.hpp"

namespace recess::app {
namespace {

std::unique_ptr<capture::Server> start_capture_server(const CaptureArguments& arguments) {
    capture::Options options = usual_capture_options();
    options.bind = arguments.bind.value_or(options.bind);
    options.port = arguments.port;
    return std::make_unique<capture::Server>(options);
}

std::string links_json(const std::vector<capture::Link>& links) {
    std::vector<std::string> urls;
    urls.reserve(links.size());
    for (const capture::Link& link : links) urls.push_back(cli::json_string(link.url));
    return fmt::format("{{\"type\":\"ready\",\"url\":{},\"urls\":[{}],\"port\":{}}}\n", urls.front(),
                       fmt::join(urls, ","), links.front().address.port);
}

std::string invitation(const std::vector<capture::Link>& links) {
    const capture::Link& first = links.front();
    std::string text = capture::QrCode(first.url).for_terminal(isatty(STDOUT_FILENO) != 0);
    text += first.address.is_loopback() ? "\nThis link works on this computer only:\n"
                                        : "\nScan the code with a phone on the same Wi-Fi, or open:\n";
    for (const capture::Link& link : links) text += fmt::format("  {}\n", link.url);
    return text +
           "\nGPS needs a secure page, and Recess signs its own certificate, so the phone will say \"not "
           "private\".\n"
           "Tap Advanced, then Proceed. On an iPhone: Show Details, then visit this website.\n"
           "\nThe link is good until you press Ctrl+C. Waiting for walks...\n";
}

std::string arrival_json(const capture::Arrival& walk) {
    return fmt::format("{{\"type\":\"walk\",\"name\":{},\"points\":{},\"length_m\":{:.2f},\"file\":{}}}\n",
                       cli::json_string(walk.path.name), walk.points, walk.length_m,
                       cli::json_string(walk.file.string()));
}

std::string arrival_lines(const capture::Arrival& walk) {
    return fmt::format("\n{}: {} points, {:.0f} m\n  recess play trail --track \"{}\"\n", walk.path.name,
                       walk.points, walk.length_m, walk.file.string());
}

}  // namespace

void capture_in_terminal(const CaptureArguments& arguments) {
    const std::unique_ptr<capture::Server> server = start_capture_server(arguments);
    cli::print(arguments.json ? links_json(server->links()) : invitation(server->links()));
    for (bool last = false; !last;) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        last = cli::stop_requested();
        for (const capture::Arrival& walk : server->take())
            cli::print(arguments.json ? arrival_json(walk) : arrival_lines(walk));
    }
}

void capture_in_window(const CaptureArguments& arguments, const DisplayOptions& display) {
    // A bad address should not flash a window first.
    std::unique_ptr<capture::Server> server = start_capture_server(arguments);
    Client client(display, Purpose::play);
    const auto play = [&client](const std::filesystem::path& file) { play_shelved_file(client, file); };
    show_at_corner(client, view::Corner::trail_head,
                   std::make_unique<CapturePanel>(client, play, std::move(server)));
    client.run();
}

}  // namespace recess::app
