#include "reports/map/underlay.h"

namespace adjutant::reports {

Underlay::Underlay(const std::string& bytes, bool inGrey) {
    if (std::optional<std::vector<Outline>> read = outlinesIn(bytes)) {
        outlines = std::move(*read);
    } else if (!bytes.empty()) {
        picture.emplace(bytes, Picture::Use::Map, inGrey);
    }
}

std::optional<Size> Underlay::size() const {
    return picture
               ? std::optional(Size{MapPoint::pictureWidth,
                                    MapPoint::pictureWidth * picture->size().height / picture->size().width})
               : std::nullopt;
}

}  // namespace adjutant::reports
