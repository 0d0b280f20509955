#pragma once

#include <memory>
#include <string>
#include <vector>

#include "reports/draw/canvas.h"

namespace adjutant::reports {

/// A PNG or JPEG, scaled once to what paper and screens can show. Copies share its pixels.
class Picture {
public:
    /// The most pixels that are kept along its longer side.
    enum class Use { Flag = 400, Map = 2400 };

    /// Refuses bytes that are neither, are damaged, or would take too much memory.
    explicit Picture(const std::string& bytes, Use use = Use::Map, bool inGrey = false);

    /// In the pixels of its file.
    [[nodiscard]] Size size() const { return size_; }
    void draw(const Canvas& canvas, const Box& box, double opacity) const;

private:
    Size size_;
    /// Each half as wide as the one before, so that no painting has to shrink it by much.
    std::vector<std::shared_ptr<cairo_surface_t>> copies_;
};

}  // namespace adjutant::reports
