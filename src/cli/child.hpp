#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace recess::cli {

/// Another program, which reads what this one writes. No shell sees its arguments.
class Child {
public:
    /// Null if there is no such program on the PATH. Throws an Error if it cannot start for another reason.
    static std::unique_ptr<Child> start(std::vector<std::string> arguments);
    ~Child() { finish(); }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    /// Waits for it to take all of `bytes`. Returns false if it has stopped reading.
    bool write(std::span<const std::byte> bytes) const;
    /// Ends its input and waits for it to exit. Returns whether it succeeded.
    bool finish();

private:
    Child(int process, int input) : process_(process), input_(input) {}

    int process_;
    int input_;  ///< −1 once it is closed.
    bool succeeded_ = false;
};

}  // namespace recess::cli
