#include "reports/draw/picture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>

#include <fmt/format.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "base/refusal.h"

namespace adjutant::reports {
namespace {

constexpr double mostPixels = 110'000'000;
constexpr double longestSide = 32'000;
constexpr const char* damaged =
    "The picture is damaged or cut short. Open it in a picture editor, and save it again as a PNG or JPEG.";

using Pixbuf = std::unique_ptr<GdkPixbuf, void (*)(gpointer)>;

std::size_t bigEndian(const std::string& bytes, std::size_t at, std::size_t length) {
    if (at + length > bytes.size()) {
        throw Refusal(damaged);
    }
    std::size_t number = 0;
    for (const char byte : std::string_view(bytes).substr(at, length)) {
        number = (number << 8U) | static_cast<unsigned char>(byte);
    }
    return number;
}

// The decoder makes what it can of half a file, so each of these also looks for the end marker.
Size sizeOfPng(const std::string& bytes) {
    if (bytes.rfind("IEND") == std::string::npos) {
        throw Refusal(damaged);
    }
    return {static_cast<double>(bigEndian(bytes, 16, 4)), static_cast<double>(bigEndian(bytes, 20, 4))};
}

Size sizeOfJpeg(const std::string& bytes) {
    std::size_t at = 2;
    while (bigEndian(bytes, at, 1) == 0xFF) {
        const std::size_t marker = bigEndian(bytes, at + 1, 1);
        const bool opensFrame =
            marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (opensFrame && bytes.find("\xFF\xD9", at) != std::string::npos) {
            return {static_cast<double>(bigEndian(bytes, at + 7, 2)),
                    static_cast<double>(bigEndian(bytes, at + 5, 2))};
        }
        at += marker == 0xFF ? 1 : 2 + bigEndian(bytes, at + 2, 2);
    }
    throw Refusal(damaged);
}

bool isPng(const std::string& bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1A\n");
}

Size sizeOfFile(const std::string& bytes) {
    if (!isPng(bytes) && !bytes.starts_with("\xFF\xD8\xFF")) {
        throw Refusal("That is not a PNG or JPEG picture. Save it as one of those, and try again.");
    }
    const Size size = isPng(bytes) ? sizeOfPng(bytes) : sizeOfJpeg(bytes);
    if (size.width * size.height > mostPixels || size.width > longestSide || size.height > longestSide) {
        throw Refusal(
            fmt::format("The picture is {:.0f} by {:.0f} pixels, which is too large. Scale it down to 10,000 "
                        "pixels a side or less.",
                        size.width, size.height));
    }
    return size;
}

int scaled(double pixels, double scale) {
    return std::max(1, static_cast<int>(std::lround(pixels * scale)));
}

Pixbuf decode(const std::string& bytes, Size size, double longest) {
    const std::unique_ptr<GdkPixbufLoader, void (*)(gpointer)> loader(
        gdk_pixbuf_loader_new_with_type(isPng(bytes) ? "png" : "jpeg", nullptr), g_object_unref);
    if (!loader) {
        throw Refusal("This computer's gdk-pixbuf cannot read that kind of picture. Install its loaders.");
    }
    if (const double scale = longest / std::max(size.width, size.height); scale < 1) {
        gdk_pixbuf_loader_set_size(loader.get(), scaled(size.width, scale), scaled(size.height, scale));
    }
    const bool written = gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                                                 bytes.size(), nullptr) != FALSE;
    const bool closed = gdk_pixbuf_loader_close(loader.get(), nullptr) != FALSE;
    GdkPixbuf* pixels = written && closed ? gdk_pixbuf_loader_get_pixbuf(loader.get()) : nullptr;
    // A photograph says which way up the camera was held.
    Pixbuf upright(pixels != nullptr ? gdk_pixbuf_apply_embedded_orientation(pixels) : nullptr,
                   g_object_unref);
    if (!upright) {
        throw Refusal(damaged);
    }
    return upright;
}

void copyPixels(const GdkPixbuf* from, cairo_surface_t* to) {
    const std::ptrdiff_t channels = gdk_pixbuf_get_n_channels(from);
    const std::ptrdiff_t width = gdk_pixbuf_get_width(from);
    for (std::ptrdiff_t y = 0; y < gdk_pixbuf_get_height(from); ++y) {
        const guint8* source = gdk_pixbuf_read_pixels(from) + (y * gdk_pixbuf_get_rowstride(from));
        unsigned char* target = cairo_image_surface_get_data(to) + (y * cairo_image_surface_get_stride(to));
        for (std::ptrdiff_t x = 0; x < width; ++x, source += channels, target += sizeof(std::uint32_t)) {
            // Cairo's colours are multiplied by their opacity.
            const std::uint32_t alpha = channels == 4 ? source[3] : 255U;
            const std::uint32_t pixel = (alpha << 24U) | ((source[0] * alpha / 255) << 16U) |
                                        ((source[1] * alpha / 255) << 8U) | (source[2] * alpha / 255);
            std::memcpy(target, &pixel, sizeof pixel);
        }
    }
    cairo_surface_mark_dirty(to);
}

bool isOpaque(const GdkPixbuf* pixels) {
    const std::span bytes(gdk_pixbuf_read_pixels(pixels), gdk_pixbuf_get_byte_length(pixels));
    // Rows of four bytes to a pixel have no padding.
    for (std::size_t alpha = 3; gdk_pixbuf_get_has_alpha(pixels) != FALSE && alpha < bytes.size();
         alpha += 4) {
        if (bytes[alpha] != 255) {
            return false;
        }
    }
    return true;
}

std::shared_ptr<cairo_surface_t> surfaceOf(const GdkPixbuf* pixels, bool opaque) {
    std::shared_ptr<cairo_surface_t> surface(
        cairo_image_surface_create(opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                   gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels)),
        cairo_surface_destroy);
    if (cairo_surface_status(surface.get()) != CAIRO_STATUS_SUCCESS) {
        throw Refusal("There is not enough memory for the picture. Scale it down, and try again.");
    }
    copyPixels(pixels, surface.get());
    return surface;
}

/// A PDF takes these bytes in place of the pixels.
void attachJpeg(cairo_surface_t* surface, GdkPixbuf* pixels) {
    gchar* bytes = nullptr;
    gsize length = 0;
    std::string key = "quality";
    std::string quality = "80";
    std::array<char*, 2> keys{key.data()};
    std::array<char*, 2> values{quality.data()};
    if (gdk_pixbuf_save_to_bufferv(pixels, &bytes, &length, "jpeg", keys.data(), values.data(), nullptr) !=
        FALSE) {
        cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_JPEG, reinterpret_cast<unsigned char*>(bytes),
                                    static_cast<unsigned>(length), g_free, bytes);
    }
}

}  // namespace

Picture::Picture(const std::string& bytes, Use use, bool inGrey) : size_(sizeOfFile(bytes)) {
    Pixbuf pixels = decode(bytes, size_, static_cast<double>(use));
    if ((gdk_pixbuf_get_width(pixels.get()) > gdk_pixbuf_get_height(pixels.get())) !=
        (size_.width > size_.height)) {
        std::swap(size_.width, size_.height);  // it was taken on its side
    }
    if (inGrey) {
        gdk_pixbuf_saturate_and_pixelate(pixels.get(), pixels.get(), 0, FALSE);
    }
    const bool opaque = isOpaque(pixels.get());
    copies_.push_back(surfaceOf(pixels.get(), opaque));
    if (opaque && use == Use::Map) {
        attachJpeg(copies_.front().get(), pixels.get());
    }
    constexpr int narrowest = 64;
    while (gdk_pixbuf_get_width(pixels.get()) > narrowest) {
        pixels.reset(gdk_pixbuf_scale_simple(pixels.get(), gdk_pixbuf_get_width(pixels.get()) / 2,
                                             scaled(gdk_pixbuf_get_height(pixels.get()), 0.5),
                                             GDK_INTERP_BILINEAR));
        copies_.push_back(surfaceOf(pixels.get(), opaque));
    }
}

void Picture::draw(const Canvas& canvas, const Box& box, double opacity) const {
    const double wanted = canvas.pixelsIn(box.width);
    const auto tooSmall = std::find_if(copies_.begin() + 1, copies_.end(), [&](const auto& copy) {
        return cairo_image_surface_get_width(copy.get()) < wanted;
    });
    canvas.image(std::prev(tooSmall)->get(), box, opacity);
}

}  // namespace adjutant::reports
