// SDL's "disk" driver stands in for a sound card: it plays into a file, and loses the device when it cannot.

#include "audio/speakers.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>

#include "core/files.hpp"
#include "tests/support/scratch.hpp"

namespace recess::audio {
namespace {

bool comes_true(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 3000 && !condition(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return condition();
}

TEST(Speakers, SoundGoesOnWithNoDeviceAndFollowsOneThatAppearsFailsAndIsReplaced) {
    namespace fs = std::filesystem;
    const test::Scratch folder;
    const fs::path socket = folder.path() / "plugged" / "in";
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", socket.c_str(), 1);
    std::atomic<int> blocks = 0;
    const Speakers speakers([&](std::span<float> stereo) {
        std::ranges::fill(stereo, 0.25F);
        ++blocks;
    });
    ASSERT_TRUE(comes_true([&] { return blocks > 0; }));
    EXPECT_FALSE(speakers.connected());

    // A full disk opens, and then fails as headphones do when they are pulled out.
    fs::create_directory(folder.path() / "broken");
    fs::create_symlink("/dev/full", folder.path() / "broken" / "in");
    fs::create_directory_symlink("broken", socket.parent_path());
    ASSERT_TRUE(comes_true([&] { return speakers.connected(); }));

    fs::create_directory(folder.path() / "working");
    fs::remove(socket.parent_path());
    fs::create_directory_symlink("working", socket.parent_path());
    const fs::path heard = folder.path() / "working" / "in";
    ASSERT_TRUE(comes_true([&] { return fs::exists(heard) && fs::file_size(heard) > 50000; }));
    const float sample = 0.25F;
    EXPECT_NE(read_file(heard, 1U << 28U).find({reinterpret_cast<const char*>(&sample), sizeof sample}),
              std::string::npos);
}

}  // namespace
}  // namespace recess::audio
