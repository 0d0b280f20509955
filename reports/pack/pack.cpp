#include "reports/pack/pack.h"

#include <algorithm>

#include "reports/catalogue.h"
#include "reports/pack/cards.h"
#include "reports/pack/pack_cover.h"
#include "reports/page/page_frame.h"
#include "reports/page/selection.h"
#include "reports/sheets/unit_cards.h"

namespace adjutant::reports {
namespace {

struct Part {
    std::string title;
    std::string advice;
    std::shared_ptr<const Document> document;
};

std::vector<Part> partsOf(const View& view, ReportOptions options) {
    options.paper.numbered = false;
    options.size = options.size == SheetSize::IndexCard ? SheetSize::Compact : options.size;
    options.deck.clear();
    std::vector<Part> parts;
    const auto keep = [&](const std::string& title, const std::string& advice, Document document) {
        parts.push_back({title, advice, std::make_shared<const Document>(std::move(document))});
    };
    const auto add = [&](const std::string& id, const std::string& advice) {
        const Report& report = reportNamed(id);
        keep(report.title, advice, report.pages(view, options));
    };
    const bool manned =
        std::ranges::any_of(view.units, [](const UnitView& unit) { return unit.record.has_value(); });
    add("reference", "A copy for each player.");
    if (manned) {
        add("roster", "Each side's for its commander.");
        add("sheets", "Cross off boxes in pencil.");
    }
    add("blanks", "For a new " + view.words.formation + ".");
    for (const Report& report : catalogue()) {
        if (const std::string advice = report.inPack ? report.inPack(view) : ""; !advice.empty()) {
            add(report.id, advice);
        }
    }
    keep("Unit cards",
         "Cut them out, to move a unit to another " + view.words.formation + ". Some are blank.",
         unitCards(narrowed(view, options.units), options, true));
    if (manned) {
        add("labels", "Cut them out, and stick one to each unit's base.");
    }
    if (!deckTitles(options.kit).empty()) {
        add("cards", "Print on card, at actual size, and cut along the marks.");
        if (parts.back().document->twoSided) {
            parts.back().advice = "Print on both sides of card, at actual size, turning on the long edge.";
        }
    }
    return parts;
}

/// Whether an empty page follows each of its own.
bool isBacked(const Part& part, Backs backs) {
    return backs == Backs::Everything && !part.document->twoSided;
}

/// Each part's pages, counted from 1. One with backs of its own starts on a front.
std::vector<ContentsLine> contentsOf(const std::vector<Part>& parts, Backs backs) {
    std::vector<ContentsLine> lines;
    std::size_t next = 1;
    for (const Part& part : parts) {
        next += part.document->twoSided && next % 2 == 0 ? 1U : 0U;
        const std::size_t pages = part.document->pages.size() * (isBacked(part, backs) ? 2 : 1);
        lines.push_back({part.title, next, next + pages - 1, part.advice});
        next += pages;
    }
    return lines;
}

/// A page that lies on its side is turned, so that the whole pack prints one way up.
void drawPartPage(const Canvas& canvas, const Document& part, std::size_t page, const std::string& folio) {
    const Size size = part.size();
    const bool turned = size.width > size.height;
    canvas.placed({0, turned ? size.width : 0}, part.paper.zoom, turned ? -1 : 0, [&](const Canvas& on) {
        part.pages[page](on);
        if (!part.cutUp) {
            drawFolio(on, part.paper, folio);
        }
    });
}

}  // namespace

Document gamePack(const View& view, const ReportOptions& options) {
    std::vector<Part> parts = partsOf(view, options);
    Paper unnumbered = options.paper;
    unnumbered.numbered = false;
    parts.insert(parts.begin(), {"Contents", "", std::make_shared<const Document>()});
    std::vector<ContentsLine> contents;
    // The cover's own length moves every page that it lists, so it is set twice.
    for (int pass = 0; pass < 2; ++pass) {
        contents = contentsOf(parts, options.backs);
        parts.front().document = std::make_shared<const Document>(
            packCover(view, unnumbered, {contents.begin() + 1, contents.end()}));
    }
    contents = contentsOf(parts, options.backs);

    Document pack{.title = view.title + ": game pack",
                  .paper = options.paper.atTrueSize(),
                  .twoSided = options.backs == Backs::Everything};
    const std::size_t total = contents.back().last;
    const auto pageOf = [total](const Part& part, std::size_t page, std::size_t index) {
        return [document = part.document, page, folio = folioOf(index, total)](const Canvas& canvas) {
            drawPartPage(canvas, *document, page, folio);
        };
    };
    // A page that is needed only to bring the cards onto a front may as well hold more blank sheets.
    const Part& spare = *std::ranges::find(parts, reportNamed("blanks").title, &Part::title);
    for (std::size_t index = 0; const Part& part : parts) {
        if (pack.pages.size() + 1 < contents[index++].first) {
            pack.pages.emplace_back(pageOf(spare, 0, pack.pages.size()));
        }
        pack.bookmarks[pack.pages.size()] = part.title;
        for (std::size_t page = 0; page < part.document->pages.size(); ++page) {
            pack.pages.emplace_back(pageOf(part, page, pack.pages.size()));
            if (isBacked(part, options.backs)) {
                pack.pages.emplace_back([](const Canvas&) {});
            }
        }
    }
    return pack;
}

}  // namespace adjutant::reports
