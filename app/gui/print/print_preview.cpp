#include "gui/print/print_preview.h"

namespace adjutant::gui {
namespace {

constexpr double surround = 14;

}  // namespace

void PrintPreview::show(std::shared_ptr<const reports::Document> document) {
    document_ = std::move(document);
    Refresh();
}

void PrintPreview::turnTo(std::size_t page) {
    int step = 1;
    GetScrollPixelsPerUnit(nullptr, &step);
    const double pitch = document_ ? document_->size().height + surround : 0;
    Scroll(0, static_cast<int>(static_cast<double>(page) * pitch * scale() / step));
}

double PrintPreview::scale() const {
    return document_ ? GetClientSize().x / (document_->size().width + (2 * surround)) : 1;
}

double PrintPreview::draw(const reports::Canvas& canvas, reports::Size area) {
    const double top = CalcUnscrolledPosition(wxPoint()).y / scale();
    canvas.fill({0, top, area.width, area.height}, {0.45, 0.45, 0.47});
    double y = surround;
    for (std::size_t page = 0; document_ && page < document_->pages.size(); ++page) {
        const reports::Size paper = document_->size();
        if (y < top + area.height && y + paper.height > top) {
            canvas.fill({surround, y, paper.width, paper.height}, {1, 1, 1});
            canvas.shifted({surround, y}, [&](const reports::Canvas& on) { document_->drawPage(page, on); });
        }
        y += paper.height + surround;
    }
    return y;
}

}  // namespace adjutant::gui
