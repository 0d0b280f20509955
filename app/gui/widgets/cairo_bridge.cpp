#include "gui/widgets/cairo_bridge.h"

#include <cmath>
#include <cstdint>
#include <cstring>

#include <wx/bitmap.h>
#include <wx/image.h>

namespace adjutant::gui {

wxImage drawToImage(reports::Size area, double density, const CairoDrawing& draw) {
    const int width = std::max(1, static_cast<int>(std::ceil(area.width * density)));
    const int height = std::max(1, static_cast<int>(std::ceil(area.height * density)));
    const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height), cairo_surface_destroy);
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> context(cairo_create(surface.get()), cairo_destroy);
    cairo_set_source_rgb(context.get(), 1, 1, 1);
    cairo_paint(context.get());
    cairo_scale(context.get(), density, density);
    draw(context.get());
    cairo_surface_flush(surface.get());

    wxImage image(width, height);
    const unsigned char* row = cairo_image_surface_get_data(surface.get());
    unsigned char* out = image.GetData();
    for (int y = 0; row != nullptr && y < height; ++y, row += cairo_image_surface_get_stride(surface.get())) {
        for (int x = 0; x < width; ++x) {
            std::uint32_t pixel = 0;
            std::memcpy(&pixel, row + (static_cast<std::size_t>(x) * sizeof pixel), sizeof pixel);
            for (const unsigned shift : {16U, 8U, 0U}) {
                *out++ = static_cast<unsigned char>(pixel >> shift);
            }
        }
    }
    return image;
}

void drawWithCairo(wxGraphicsContext& context, reports::Size area, double density, const CairoDrawing& draw) {
    if (context.GetRenderer()->GetName() != "cairo") {
        context.DrawBitmap(wxBitmap(drawToImage(area, density, draw)), 0, 0, area.width, area.height);
        return;
    }
    auto* native = static_cast<cairo_t*>(context.GetNativeContext());
    cairo_save(native);
    draw(native);
    cairo_restore(native);
}

}  // namespace adjutant::gui
