#include "reports/page/paper.h"

#include <algorithm>
#include <array>

#include "base/os/system.h"

namespace adjutant::reports {
namespace {

Paper zoomedTo(Paper paper, double zoom) {
    const double shrink = paper.zoom / zoom;
    paper.size = {paper.size.width * shrink, paper.size.height * shrink};
    paper.margin *= shrink;
    paper.cutMargin *= shrink;
    paper.zoom = zoom;
    return paper;
}

}  // namespace

Paper Paper::inLargePrint() const {
    return zoomedTo(*this, 1.3);
}

Paper Paper::atTrueSize() const {
    return zoomedTo(*this, 1);
}

Paper Paper::turned() const {
    Paper paper = *this;
    paper.size = {size.height, size.width};
    return paper;
}

Paper Paper::usual() {
    constexpr std::array letterLands{"_US", "_CA", "_MX", "_PH", "_CL", "_CO", "_VE", "_PR"};
    const auto paperIn = [&](std::string_view locale) {
        const auto isHere = [&](std::string_view land) {
            return locale.find(land) != std::string_view::npos;
        };
        return std::ranges::any_of(letterLands, isHere) ? letter() : a4();
    };
    for (const char* variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
        if (const char* setting = g_getenv(variable); setting != nullptr && *setting != '\0') {
            return paperIn(setting);
        }
    }
    return os::usesLetterPaper().value_or(false) ? letter() : a4();
}

}  // namespace adjutant::reports
