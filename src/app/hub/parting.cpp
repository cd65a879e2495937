#include "app/hub/parting.hpp"

#include <future>
#include <utility>
#include <vector>

#include "hub_api/client/courier.hpp"

namespace recess::app {

void part_aside(std::function<void()> parting) {
    // Each waits for its thread as it is destroyed, and a thread's objects go before the static ones that
    // a request may use.
    thread_local std::vector<std::future<void>> under_way;
    std::erase_if(under_way, hub_api::has_come<void>);
    under_way.push_back(std::async(std::launch::async, std::move(parting)));
}

}  // namespace recess::app
