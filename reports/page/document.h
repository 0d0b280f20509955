#pragma once

#include <exception>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "reports/page/paper.h"

namespace adjutant::reports {

/// Hears how far long work has got. It stops the work by throwing Cancelled.
using Progress = std::function<void(std::size_t done, std::size_t total)>;
struct Cancelled : std::exception {};

/// Pages that are laid out once, and drawn the same for a preview, a printer or a PDF.
struct Document {
    std::string title;
    Paper paper;
    /// Each draws in the paper's points, from its top left corner.
    std::vector<std::function<void(const Canvas&)>> pages;
    /// Whether each even page is the back of the one before, turned on its long edge.
    bool twoSided = false;
    /// Whether its pages are cut into pieces, and so have no heading or foot.
    bool cutUp = false;
    /// By the index of the page.
    std::map<std::size_t, std::string> bookmarks;

    /// Of the real paper.
    [[nodiscard]] Size size() const { return paper.atTrueSize().size; }
    void drawPage(std::size_t page, const Canvas& canvas) const;
    void drawPage(std::size_t page, cairo_t* context) const;
};

/// Calls `use` with a canvas that measures text as a page will.
void withMeasuringCanvas(const Paper& paper, const std::function<void(const Canvas&)>& use);

/// A warning for each font that is not installed, the characters that no font has, and text that is cut
/// short.
std::vector<std::string> proofread(const Document& document, const Progress& progress = {});

/// An older file of that name stays whole unless the new one is complete. Only a PDF is ever replaced.
/// Returns the same warnings as `proofread`.
std::vector<std::string> writePdf(const Document& document, const std::filesystem::path& path,
                                  const Progress& progress = {});

}  // namespace adjutant::reports
