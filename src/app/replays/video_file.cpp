// Pictures and sound reach ffmpeg interleaved in one uncompressed AVI stream. With a pipe for each, the two
// programs could each wait for the other on a different one.

#include "app/replays/video_file.hpp"

#include <bit>
#include <initializer_list>
#include <utility>

#include "audio/samples.hpp"
#include "core/error.hpp"

namespace recess::app {
namespace {

static_assert(std::endian::native == std::endian::little, "Samples are sent as they lie in memory.");

/// Little-endian, 32 bits each.
std::string riff_words(std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) {
        for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
    }
    return bytes;
}

/// Two fields of 16 bits as one word.
constexpr std::int64_t halves(int first, int second) {
    return first | second << 16;
}

std::string riff_chunk(std::string_view kind, const std::string& content) {
    return std::string(kind) + riff_words({std::ssize(content)}) + content;
}

/// A stream of unknown length, with `rate` units a second of `unit_bytes` each, or 0 for a chunk each.
std::string avi_stream(std::string_view kind, int rate, int unit_bytes, const std::string& format) {
    const std::string header =
        std::string(kind) + riff_words({0, 0, 0, 0, 1, rate, 0, 0, 0, -1, unit_bytes, 0, 0});
    return riff_chunk("LIST", "strl" + riff_chunk("strh", header) + riff_chunk("strf", format));
}

std::string avi_head(glm::ivec2 size, int frame_rate) {
    constexpr int unknown_size = -1;
    constexpr int interleaved = 0x100;
    constexpr int pair_bytes = 4;
    const std::string main_header =
        riff_words({1'000'000 / frame_rate, 0, 0, interleaved, 0, 0, 2, 0, size.x, size.y, 0, 0, 0, 0});
    // BITMAPINFOHEADER: a negative height puts the top row first.
    const std::string bitmap = riff_words({40, size.x, -size.y, halves(1, 32), 0, 0, 0, 0, 0, 0});
    // PCMWAVEFORMAT: two channels of 16 bits.
    const std::string wave =
        riff_words({halves(1, 2), audio::sample_rate, std::int64_t{audio::sample_rate} * pair_bytes,
                    halves(pair_bytes, 16)});
    const std::string streams =
        avi_stream("vids", frame_rate, 0, bitmap) + avi_stream("auds", audio::sample_rate, pair_bytes, wave);
    return "RIFF" + riff_words({unknown_size}) + "AVI " +
           riff_chunk("LIST", "hdrl" + riff_chunk("avih", main_header) + streams) + "LIST" +
           riff_words({unknown_size}) + "movi";
}

}  // namespace

VideoFile::VideoFile(std::string path, glm::ivec2 size, int frame_rate)
    : path_(std::move(path)),
      // What players and web sites take has half-size colour planes, and so even sides.
      ffmpeg_(
          cli::Child::start({"ffmpeg", "-loglevel", "error", "-y", "-f", "avi", "-i", "pipe:0", "-vf",
                             "crop=trunc(iw/2)*2:trunc(ih/2)*2", "-pix_fmt", "yuv420p", "file:" + path_})) {
    if (!ffmpeg_) {
        throw Error(
            "ffmpeg is needed to make a video, and is not on the PATH. Install it with `sudo apt install "
            "ffmpeg`, or get it from https://ffmpeg.org/download.html");
    }
    const std::string head = avi_head(size, frame_rate);
    send(std::as_bytes(std::span(head)));
}

void VideoFile::add(gfx::Image picture, std::span<const std::int16_t> stereo) {
    for (gfx::Pixel& pixel : picture.cells) pixel = {pixel.z, pixel.y, pixel.x, 255};
    send_chunk("00db", std::as_bytes(std::span(picture.cells)));
    send_chunk("01wb", std::as_bytes(stereo));
}

void VideoFile::finish() {
    if (!ffmpeg_->finish()) fail();
}

void VideoFile::send(std::span<const std::byte> bytes) {
    if (!ffmpeg_->write(bytes)) fail();
}

void VideoFile::send_chunk(std::string_view kind, std::span<const std::byte> bytes) {
    const std::string head = std::string(kind) + riff_words({std::ssize(bytes)});
    send(std::as_bytes(std::span(head)));
    send(bytes);
}

void VideoFile::fail() {
    ffmpeg_->finish();  // So that its reason comes first.
    throw Error("{}: ffmpeg could not write the video. Choose another --out, such as a name ending in .mp4",
                path_);
}

}  // namespace recess::app
