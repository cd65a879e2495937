#include "capture/qr_code.hpp"

#include <qrencode.h>

#include <array>
#include <memory>
#include <string_view>

#include "core/error.hpp"

namespace recess::capture {

QrCode::QrCode(const std::string& text) {
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString(text.c_str(), 0, QR_ECLEVEL_M, QR_MODE_8, /*casesensitive=*/1), QRcode_free);
    if (!code) throw Error("a link of {} bytes does not fit in a QR code", text.size());
    side_ = code->width + 2 * margin;
    for (int row = -margin; row < code->width + margin; ++row) {
        for (int column = -margin; column < code->width + margin; ++column) {
            const bool inside = row >= 0 && row < code->width && column >= 0 && column < code->width;
            dark_.push_back(inside && (code->data[row * code->width + column] & 1U) != 0);
        }
    }
}

bool QrCode::dark(int column, int row) const {
    const int index = row * side_ + column;
    return column < side_ && row < side_ && dark_[static_cast<std::size_t>(index)];
}

std::string QrCode::for_terminal(bool colour) const {
    constexpr std::array<std::string_view, 4> light_halves{"█", "▄", "▀", " "};
    std::string text;
    for (int row = 0; row < side_; row += 2) {
        if (colour) text += "\x1b[38;5;231;48;5;16m";
        for (int column = 0; column < side_; ++column)
            text += light_halves.at((dark(column, row) ? 1U : 0U) + (dark(column, row + 1) ? 2U : 0U));
        text += colour ? "\x1b[0m\n" : "\n";
    }
    return text;
}

}  // namespace recess::capture
