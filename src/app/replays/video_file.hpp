#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "cli/child.hpp"
#include "gfx/image/image.hpp"

namespace recess::app {

/// A video that ffmpeg writes, in the format that its name asks for. Every call throws an Error if that
/// fails.
class VideoFile {
public:
    /// The Error says how to get ffmpeg if it is missing.
    VideoFile(std::string path, glm::ivec2 size, int frame_rate);

    /// One picture of that size, and the sound that goes with it, left and right interleaved.
    void add(gfx::Image picture, std::span<const std::int16_t> stereo);
    void finish();

private:
    void send(std::span<const std::byte> bytes);
    void send_chunk(std::string_view kind, std::span<const std::byte> bytes);
    [[noreturn]] void fail();

    std::string path_;
    std::unique_ptr<cli::Child> ffmpeg_;
};

}  // namespace recess::app
