#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace recess::hub {

/// Work that is done again and again, each on a thread of its own. Every copy of the hub does all of it.
class Chores {
public:
    ~Chores() { stop(); }

    /// Before `start`. What `work` throws is logged, once until it changes.
    void add(std::string name, std::chrono::milliseconds pause, std::function<void()> work);
    void start();
    /// Waits for what is under way.
    void stop();
    /// Does one now, on this thread, as a test wants after it has moved the clock.
    void run(std::string_view name) const;

private:
    struct Chore {
        std::string name;
        std::chrono::milliseconds pause;
        std::function<void()> work;
    };

    void repeat(const Chore& chore);
    /// Returns false if it is time to stop.
    bool rest(std::chrono::milliseconds pause);

    std::vector<Chore> chores_;
    std::vector<std::thread> threads_;
    std::mutex mutex_;
    std::condition_variable woken_;
    bool stopping_ = false;
};

}  // namespace recess::hub
