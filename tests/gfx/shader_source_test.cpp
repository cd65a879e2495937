#include "gfx/gl/shader_source.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"
#include "core/files.hpp"

namespace recess::gfx {
namespace {

using testing::HasSubstr;

class ShaderFiles : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove_all(folder); }

    const std::filesystem::path folder = std::filesystem::path(testing::TempDir()) /
                                         testing::UnitTest::GetInstance()->current_test_info()->name();
};

TEST_F(ShaderFiles, EachIsIncludedOnceEvenInACircle) {
    write_file(folder / "a.glsl", "first\n#include \"b.glsl\"\n#include \"b.glsl\"\nlast");
    write_file(folder / "b.glsl", "#include \"a.glsl\"\nmiddle\n");
    EXPECT_EQ(ShaderSource(folder, "a.glsl").text(), "first\nmiddle\nlast\n");
}

TEST_F(ShaderFiles, ADriversMessageIsTracedToItsFileAndLine) {
    write_file(folder / "a.glsl", "one\n#include \"b.glsl\"\nthree\n");
    write_file(folder / "b.glsl", "\nwrong\n");
    const ShaderSource source(folder, "a.glsl");
    EXPECT_THAT(source.locate("0:13(4): error: Mesa's way", 10), HasSubstr("b.glsl:2: "));
    EXPECT_THAT(source.locate("0(14) : error C0000: NVIDIA's way", 10), HasSubstr("a.glsl:3: "));
}

TEST_F(ShaderFiles, AMissingIncludeIsNamedWithTheLineThatWantsIt) {
    write_file(folder / "a.glsl", "\n#include \"gone.glsl\"\n");
    EXPECT_THAT([&] { ShaderSource(folder, "a.glsl"); },
                testing::ThrowsMessage<Error>(AllOf(HasSubstr("a.glsl:2"), HasSubstr("gone.glsl"))));
}

}  // namespace
}  // namespace recess::gfx
