#pragma once

#include <optional>
#include <string>

#include "campaign/view/view.h"
#include "reports/page/paper.h"

// The heading and foot that every printed page has.
namespace adjutant::reports {

struct PageHeading {
    std::string title;
    /// Whose colour it is in.
    std::optional<SideId> side;
};

/// What is left of the page between them.
Box bodyOf(const Paper& paper);

/// "Page 1 of 3" for index 0.
std::string folioOf(std::size_t index, std::size_t pages);

void drawFolio(const Canvas& canvas, const Paper& paper, const std::string& folio);

/// It leaves out the folio if the paper is not `numbered`.
void drawPageFrame(const Canvas& canvas, const View& view, const Paper& paper, const PageHeading& heading,
                   const std::string& folio);

}  // namespace adjutant::reports
