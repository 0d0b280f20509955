#pragma once

#include <functional>
#include <string>
#include <vector>

#include "reports/page/document.h"

// Pages that are cut into cards, tokens or labels.
namespace adjutant::reports {

/// Each draws from its own top left corner.
struct CutPiece {
    std::function<void(const Canvas&)> front;
    std::function<void(const Canvas&)> back;
};

struct Cutting {
    Size piece;
    /// For the margin.
    std::string caption;
    /// Whether each piece is outlined, for scissors. Playing cards have only crop marks, so that a stray cut
    /// leaves nothing by which to know one.
    bool outlined = true;
};

/// An empty document on the paper at its true size.
Document cutDocument(const std::string& title, const Paper& paper);

std::size_t piecesOnAPage(const Paper& paper, Size piece);

/// Sets the pieces edge to edge in the middle of each page, on their sides if more fit that way. In a
/// two-sided document each page is followed by its back.
void addCutPages(Document& document, const Cutting& cutting, const std::vector<CutPiece>& pieces);

}  // namespace adjutant::reports
