#include "reports/page/page_image.h"

#include <memory>

#include <cairo-svg.h>
#include <fmt/format.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/refusal.h"
#include "base/text.h"
#include "reports/page/cairo_stream.h"

namespace adjutant::reports {

bool namesAnImage(const std::filesystem::path& path) {
    const std::string ending = fold(textOf(path.extension()));
    return ending == ".png" || ending == ".svg";
}

void writeImage(const Document& document, const std::filesystem::path& path) {
    const bool isPng = fold(textOf(path.extension())) == ".png";
    if (const std::string start = startOfFile(path, 4);
        !start.empty() && (isPng ? start != "\x89PNG" : !start.starts_with('<'))) {
        throw Refusal(fmt::format(
            "{} exists and is no such picture, so it has been left as it is. Choose another name.",
            textOf(path)));
    }
    // 180 to the inch: small lettering can be read, and a message will still carry it.
    const double scale = isPng ? 2.5 : 1;
    const Size size{document.size().width * scale, document.size().height * scale};
    writeWholeFile(path, imageOf(size, isPng, [&](const Canvas& canvas) {
                       canvas.fill({0, 0, size.width, size.height}, document.paper.style.palette.paper);
                       canvas.placed({}, scale, 0, [&](const Canvas& on) { document.drawPage(0, on); });
                   }));
}

std::string imageOf(Size size, bool isPng, const std::function<void(const Canvas&)>& draw) {
    std::string bytes;
    const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
        isPng ? cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(size.width),
                                           static_cast<int>(size.height))
              : cairo_svg_surface_create_for_stream(appendBytes, &bytes, size.width, size.height),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> context(cairo_create(surface.get()), cairo_destroy);
    draw(Canvas(context.get(), ""));
    const cairo_status_t written = isPng
                                       ? cairo_surface_write_to_png_stream(surface.get(), appendBytes, &bytes)
                                       : cairo_status(context.get());
    cairo_surface_finish(surface.get());
    if (written != CAIRO_STATUS_SUCCESS) {
        throw Refusal(fmt::format("The picture could not be drawn: {}.", cairo_status_to_string(written)));
    }
    return bytes;
}

}  // namespace adjutant::reports
