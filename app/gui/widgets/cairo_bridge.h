#pragma once

#include <functional>

#include <wx/graphics.h>

#include "reports/draw/canvas.h"

// The one place that knows how Cairo reaches the screen or a printer on each platform.
namespace adjutant::gui {

using CairoDrawing = std::function<void(cairo_t*)>;

/// Draws in the context's own units. Where wxWidgets itself draws with Cairo the result stays vector;
/// elsewhere it goes by way of an image of `area`, with `density` pixels to a unit.
void drawWithCairo(wxGraphicsContext& context, reports::Size area, double density, const CairoDrawing& draw);

wxImage drawToImage(reports::Size area, double density, const CairoDrawing& draw);

}  // namespace adjutant::gui
