#include "gfx/sdf/cache.hpp"

#include <gtest/gtest.h>

#include <random>

#include "core/error.hpp"
#include "core/files.hpp"

namespace recess::gfx {
namespace {

class CacheTest : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove_all(folder); }

    std::vector<int> fetch(const std::string& version = "1") {
        Blob blob = Cache(folder, version).fetch("entry", [&] {
            ++builds;
            Blob built;
            built.put(primes);
            return built;
        });
        std::vector<int> values;
        blob.take(values);
        return values;
    }

    const std::vector<int> primes{2, 3, 5, 7};
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / fmt::format("cache-test-{}", std::random_device()());
    int builds = 0;
};

TEST_F(CacheTest, BuildsOnceForEachVersion) {
    EXPECT_EQ(fetch(), primes);
    EXPECT_EQ(fetch(), primes);
    EXPECT_EQ(builds, 1);
    EXPECT_EQ(fetch("2"), primes);
    EXPECT_EQ(builds, 2);
}

TEST_F(CacheTest, RebuildsWhicheverByteIsChangedOrMissing) {
    fetch();
    const std::string sound = read_file(folder / "entry", 1000);
    for (std::size_t i = 0; i < sound.size(); ++i) {
        std::string changed = sound;
        changed[i] ^= 1;
        for (const std::string& damaged : {changed, sound.substr(0, i)}) {
            write_file(folder / "entry", damaged);
            builds = 0;
            EXPECT_EQ(fetch(), primes);
            EXPECT_EQ(fetch(), primes);
            EXPECT_EQ(builds, 1) << "at byte " << i;
        }
    }
}

TEST_F(CacheTest, DoesWithoutAFolderThatCannotBeMade) {
    write_file(folder, "a file is in the way");
    EXPECT_EQ(fetch(), primes);
    EXPECT_EQ(fetch(), primes);
    EXPECT_EQ(builds, 2);
}

TEST(Blob, RefusesToReadPastItsEnd) {
    Blob blob;
    blob.put(std::uint32_t{1'000'000'000});
    std::vector<double> values;
    EXPECT_THROW(blob.take(values), Error);
}

}  // namespace
}  // namespace recess::gfx
