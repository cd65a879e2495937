#pragma once

#include <filesystem>
#include <future>
#include <list>
#include <map>
#include <memory>

#include "match/recording.hpp"
#include "net/host.hpp"

namespace recess::server {

/// Records each match in a file of its own. Destroying it waits until all are whole.
class Archive {
public:
    /// Makes the folder. Throws an Error that names it if it cannot.
    explicit Archive(std::filesystem::path folder);

    void add_tick(const net::HostedMatch& hosted);
    /// Does not wait for the disk, because the other rooms are playing.
    void close(int room);

private:
    std::filesystem::path unused_path(const net::HostedMatch& hosted) const;

    std::filesystem::path folder_;
    std::map<int, std::unique_ptr<match::Recording>> by_room_;
    std::list<std::future<void>> closing_;
};

}  // namespace recess::server
