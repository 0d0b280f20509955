#include "reports/page/document.h"

#include <cairo-pdf.h>
#include <fmt/format.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/refusal.h"
#include "base/text.h"
#include "reports/draw/blemishes.h"
#include "reports/page/cairo_stream.h"

namespace adjutant::reports {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;
using Context = std::unique_ptr<cairo_t, void (*)(cairo_t*)>;

void requireSuccess(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        throw Refusal(fmt::format("The pages could not be drawn: {}.", cairo_status_to_string(status)));
    }
}

void drawPages(const Document& document, const Canvas& canvas, const Progress& progress,
               const std::function<void()>& endPage) {
    for (std::size_t page = 0; page < document.pages.size(); ++page) {
        document.drawPage(page, canvas);
        endPage();
        if (progress) {
            progress(page + 1, document.pages.size());
        }
    }
}

std::string renderPdf(const Document& document, const Progress& progress, Blemishes& blemishes) {
    std::string bytes;
    const Size size = document.size();
    const Surface surface(cairo_pdf_surface_create_for_stream(appendBytes, &bytes, size.width, size.height),
                          cairo_surface_destroy);
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, document.title.c_str());
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Adjutant");
    // A fixed date, so that the same campaign gives the same bytes.
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    const Context context(cairo_create(surface.get()), cairo_destroy);
    drawPages(document, Canvas(context.get(), "").noting(blemishes), progress,
              [&] { cairo_show_page(context.get()); });
    for (const auto& [page, title] : document.bookmarks) {
        cairo_pdf_surface_add_outline(surface.get(), CAIRO_PDF_OUTLINE_ROOT, title.c_str(),
                                      fmt::format("page={}", page + 1).c_str(), CAIRO_PDF_OUTLINE_FLAG_OPEN);
    }
    requireSuccess(cairo_status(context.get()));
    cairo_surface_finish(surface.get());
    requireSuccess(cairo_surface_status(surface.get()));
    return bytes;
}

bool holdsSomethingElse(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) {
        return std::filesystem::exists(path, error);
    }
    const std::string start = startOfFile(path, 4);
    return !start.empty() && start != "%PDF";
}

/// A dot alone is no sign of that, as in "Turn 3.5".
bool namesAnotherKind(std::string_view ending) {
    return ending != ".pdf" && ending.size() >= 3 && ending.size() <= 5 &&
           std::ranges::all_of(ending.substr(1), [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

}  // namespace

void Document::drawPage(std::size_t page, const Canvas& canvas) const {
    canvas.withFonts(paper.style.textFont, paper.style.headingFont).placed({}, paper.zoom, 0, pages.at(page));
}

void Document::drawPage(std::size_t page, cairo_t* context) const {
    drawPage(page, Canvas(context, ""));
}

void withMeasuringCanvas(const Paper& paper, const std::function<void(const Canvas&)>& use) {
    const Surface surface(cairo_pdf_surface_create_for_stream(nullptr, nullptr, 1, 1), cairo_surface_destroy);
    const Context context(cairo_create(surface.get()), cairo_destroy);
    use(Canvas(context.get(), "").withFonts(paper.style.textFont, paper.style.headingFont).dry());
}

std::vector<std::string> proofread(const Document& document, const Progress& progress) {
    Blemishes blemishes;
    withMeasuringCanvas(document.paper, [&](const Canvas& canvas) {
        drawPages(document, canvas.noting(blemishes), progress, [] {});
    });
    return warningsOf(document.paper.style, blemishes);
}

std::vector<std::string> writePdf(const Document& document, const std::filesystem::path& path,
                                  const Progress& progress) {
    if (holdsSomethingElse(path)) {
        throw Refusal(fmt::format(
            "{} exists and is not a PDF, so it has been left as it is. Choose another name.", textOf(path)));
    }
    if (const std::string ending = fold(textOf(path.extension())); namesAnotherKind(ending)) {
        throw Refusal(
            fmt::format("Pages are written as a PDF, so {} would not be what it says. End its name in .pdf.",
                        textOf(path)));
    }
    Blemishes blemishes;
    writeWholeFile(path, renderPdf(document, progress, blemishes));
    return warningsOf(document.paper.style, blemishes);
}

}  // namespace adjutant::reports
