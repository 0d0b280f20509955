#pragma once

#include <memory>
#include <string>

#include "reports/draw/canvas.h"

namespace adjutant::reports {

/// A decoded PNG or JPEG. Copies share its pixels.
class Picture {
public:
    /// Refuses bytes that are neither, are damaged, or would take too much memory.
    explicit Picture(const std::string& bytes, bool inGrey = false);

    /// In pixels.
    [[nodiscard]] Size size() const;
    [[nodiscard]] cairo_surface_t* surface() const { return surface_.get(); }

private:
    std::shared_ptr<cairo_surface_t> surface_;
};

}  // namespace adjutant::reports
