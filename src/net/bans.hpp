#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "net/address.hpp"
#include "net/identity.hpp"

namespace recess::net {

struct Ban {
    PublicKey key{};
    Address household;
    std::string name;  ///< At the time, to know them by.
};

/// Who is kept out. Every change is saved at once; a failure to save throws an Error, and the change holds.
class Bans {
public:
    /// With an empty path nothing is stored. Throws an Error that names the file's line if it is damaged.
    explicit Bans(std::filesystem::path file);

    /// Loopback is never barred by address, because the host's own player comes from there.
    bool bars(const PublicKey& key, const Address& address) const;
    const std::vector<Ban>& all() const { return bans_; }

    void add(Ban ban);
    void remove(std::size_t index);

private:
    void save() const;

    std::filesystem::path file_;
    std::vector<Ban> bans_;
};

}  // namespace recess::net
