#pragma once

#include <filesystem>
#include <vector>

#include "hub_api/bookings.hpp"

namespace recess::server {

/// Results that their hub has not acknowledged. Each is also a file, so that it outlives the server.
class Outbox {
public:
    struct Letter {
        int version = 1;
        net::PublicKey hub{};
        hub_api::MatchResult result;

        void describe(hub_api::Fields& f) {
            f.need("version", version, {1, 1});
            f.need("hub", hub);
            f.need("result", result);
        }
    };

    /// None of these throws: trouble with a file is logged, and the file is left alone.
    explicit Outbox(std::filesystem::path folder);
    void add(const Letter& letter);
    void remove(const Letter& letter);

    /// Oldest first.
    const std::vector<Letter>& letters() const { return letters_; }

private:
    std::filesystem::path path_of(const Letter& letter) const;

    std::filesystem::path folder_;
    std::vector<Letter> letters_;
};

}  // namespace recess::server
