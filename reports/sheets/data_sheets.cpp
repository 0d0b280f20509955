#include "reports/sheets/data_sheets.h"

#include <algorithm>

#include "reports/page/page_flow.h"
#include "reports/sheets/formation_sheet.h"
#include "reports/sheets/spare_space.h"
#include "reports/sheets/unit_cards.h"

namespace adjutant::reports {
namespace {

constexpr double betweenSheets = 9;
constexpr double betweenHalves = 20;
/// A sheet that would have to be smaller than this gets more paper instead.
constexpr double leastScale = 0.8;

struct PlacedBlock {
    SheetBlock block;
    BlockShape shape;
    double scale = 1.0;
    double top = 0.0;
};

struct Page {
    PageHeading heading;
    std::vector<PlacedBlock> blocks;
    std::vector<SpareSpace::Filler> fillers;
    bool halved = false;
};

/// Lays sheets on pages, in the order given.
class SheetPager {
public:
    SheetPager(const Canvas& canvas, const View& view, const ReportOptions& options)
        : options_(options),
          dry_{canvas, view, options.paper.style.palette, options.losses, false, options.paper.style},
          area_(bodyOf(options.paper)),
          spare_(canvas, options),
          mostRows_(static_cast<std::size_t>(
              std::clamp(area_.height * 0.62 / options.paper.style.sizes.box, 5.0, 20.0))) {}

    void add(const SheetGroup& group, const PageHeading& heading) {
        if (heading.side != heading_.side || heading.title != heading_.title) {
            closePage();
            heading_ = heading;
        }
        const bool placed =
            (options_.size == SheetSize::Half && addInSlot(group, (area_.height - betweenHalves) / 2)) ||
            (options_.size != SheetSize::Compact && addInSlot(group, area_.height));
        if (!placed) {
            addRunningOn(group);
        }
    }

    [[nodiscard]] std::size_t pageCount() const { return pages_.size(); }

    std::vector<Page> finish() {
        closePage();
        return std::move(pages_);
    }

private:
    void closePage() {
        if (open_ && !runningOn_.empty()) {
            spaces_.push_back({area_.x, area_.y + used_, area_.width, area_.height - used_});
            pages_.back().fillers.push_back(spare_.fill(spaces_, runningOn_, false));
        }
        spaces_.clear();
        runningOn_.clear();
        open_ = false;
    }

    void makeRoom(double height) {
        if (!open_ || used_ + height > area_.height + 0.01) {
            closePage();
            pages_.push_back({.heading = heading_});
            used_ = 0;
            open_ = true;
        }
    }

    /// Returns the spaces that it leaves within itself.
    std::vector<Box> place(PlacedBlock placed) {
        placed.top = area_.y + used_;
        std::vector<Box> spaces;
        if (const std::optional<Box>& spare = placed.shape.spare) {
            spaces.push_back({area_.x + (spare->x * placed.scale), placed.top + (spare->y * placed.scale),
                              spare->width * placed.scale, spare->height * placed.scale});
        }
        used_ += (placed.shape.height * placed.scale) + betweenSheets;
        pages_.back().blocks.push_back(std::move(placed));
        return spaces;
    }

    [[nodiscard]] PlacedBlock measured(SheetBlock block, double scale) const {
        const BlockShape shape = drawSheetBlock(dry_, options_.paper, block, area_.width / scale);
        return {std::move(block), shape, scale};
    }

    /// The arrangement that lets it be largest, if any will do.
    [[nodiscard]] std::optional<PlacedBlock> largestIn(const SheetGroup& group, double height) const {
        std::optional<PlacedBlock> best;
        for (std::size_t across = 2; across <= 4; ++across) {
            double scale = area_.width / (static_cast<double>(across) * (panelWidth(dry_.style) + 15));
            while (scale >= leastScale && (!best || scale > best->scale)) {
                PlacedBlock tried = measured(blockOf(group, across, mostRows_), scale);
                if (tried.shape.height * scale <= height) {
                    best = std::move(tried);
                    break;
                }
                scale = std::min(scale * 0.98, height / tried.shape.height);
            }
        }
        return best;
    }

    bool addInSlot(const SheetGroup& group, double height) {
        std::optional<PlacedBlock> placed = largestIn(group, height);
        if (options_.tables) {
            // It need not be so large that it leaves no room for them.
            std::optional<PlacedBlock> smaller = largestIn(group, height * 0.7);
            if (smaller && smaller->scale >= 1) {
                placed = std::move(smaller);
            }
        }
        if (!placed) {
            return false;
        }
        if (!runningOn_.empty()) {
            closePage();
        }
        makeRoom(height);
        const double end = used_ + height;
        std::vector<Box> spaces = place(std::move(*placed));
        spaces.push_back({area_.x, area_.y + used_, area_.width, end - used_});
        pages_.back().fillers.push_back(spare_.fill(spaces, group.units, true));
        pages_.back().halved = height < area_.height;
        used_ = end + betweenHalves;
        return true;
    }

    void addRunningOn(const SheetGroup& group) {
        if (options_.size != SheetSize::Compact) {
            closePage();
        }
        const auto across = static_cast<std::size_t>(std::max(1.0, area_.width / panelWidth(dry_.style)));
        const SheetBlock whole = blockOf(group, across, mostRows_);
        SheetBlock part{.group = {group.side, group.title, group.officer, {}, group.standing},
                        .across = whole.across};
        const auto flush = [&] {
            PlacedBlock placed = measured(part, 1);
            while (placed.shape.height * placed.scale > area_.height) {
                placed = measured(part, placed.scale * 0.95);
            }
            makeRoom(placed.shape.height * placed.scale);
            std::ranges::copy(place(std::move(placed)), std::back_inserter(spaces_));
            for (const Band& band : part.bands) {
                std::ranges::transform(band, std::back_inserter(runningOn_), &Panel::entry);
            }
        };
        double height = drawSheetHeading(dry_, options_.paper, part, area_.width);
        for (const Band& band : whole.bands) {
            const double more = drawBand(dry_, band, whole.across, {}, area_.width);
            // Wide sheets run on from where the last one ended, so as to fill the page.
            const double room = area_.height - (whole.across == 1 && open_ && !part.continued ? used_ : 0);
            if (!part.bands.empty() && height + more > room) {
                flush();
                part.bands.clear();
                part.continued = true;
                height = drawSheetHeading(dry_, options_.paper, part, area_.width);
            }
            part.bands.push_back(band);
            height += more;
        }
        flush();
    }

    const ReportOptions& options_;
    Drawing dry_;
    Box area_;
    SpareSpace spare_;
    std::size_t mostRows_;
    std::vector<Page> pages_;
    PageHeading heading_;
    bool open_ = false;
    double used_ = 0;
    /// The units and the spaces of the sheets on this page that have no slot of their own.
    std::vector<SheetUnit> runningOn_;
    std::vector<Box> spaces_;
};

void drawPage(const Drawing& drawing, const Page& page, const Paper& paper) {
    const Box area = bodyOf(paper);
    for (const PlacedBlock& placed : page.blocks) {
        drawing.canvas.placed({area.x, placed.top}, placed.scale, 0, [&](const Canvas&) {
            drawSheetBlock(drawing, paper, placed.block, area.width / placed.scale);
        });
    }
    for (const SpareSpace::Filler& filler : page.fillers) {
        filler(drawing.canvas);
    }
    if (page.halved) {
        drawing.canvas.path({{area.x, area.centre().y}, {area.right(), area.centre().y}},
                            drawing.palette.faint(), 0.4, 3);
    }
}

/// The pages point into the view, and so keep it.
Document bind(const std::shared_ptr<const View>& view, std::vector<Page> pages,
              const ReportOptions& options) {
    const auto paper = std::make_shared<const Paper>(options.paper);
    Document document{.title = view->title + ": data sheets", .paper = options.paper};
    for (Page& page : pages) {
        document.pages.emplace_back(
            [view, paper, losses = options.losses, page = std::move(page),
             folio = folioOf(document.pages.size(), pages.size())](const Canvas& canvas) {
                drawPageFrame(canvas, *view, *paper, page.heading, folio);
                drawPage({canvas, *view, paper->style.palette, losses, false, paper->style}, page, *paper);
            });
    }
    return document;
}

}  // namespace

Document dataSheets(View view, const ReportOptions& options) {
    if (std::ranges::none_of(view.units, [](const UnitView& unit) { return unit.record.has_value(); })) {
        return notice(std::move(view), options.paper, "Data sheets", "There are no units yet.");
    }
    if (options.size == SheetSize::IndexCard) {
        return unitCards(std::move(view), options, false);
    }
    const auto kept = std::make_shared<const View>(std::move(view));
    std::vector<Page> pages;
    withMeasuringCanvas(options.paper, [&](const Canvas& canvas) {
        SheetPager pager(canvas, *kept, options);
        std::size_t done = 0;
        for (const SideView& side : kept->sides) {
            for (const SheetGroup& group : byPlayer(sheetGroups(*kept, side.id))) {
                const std::string& player = group.units.front().record->player;
                pager.add(group,
                          {player.empty() || !options.paper.style.shown.player ? side.name
                                                                               : side.name + ": " + player,
                           side.id});
                done += group.units.size();
                if (options.progress) {
                    options.progress(done, kept->units.size());
                }
            }
        }
        pages = pager.finish();
    });
    return bind(kept, std::move(pages), options);
}

Document blankSheets(View view, const ReportOptions& options) {
    view.units = {blankUnit(options.kit.blankSheet)};
    if (options.size == SheetSize::IndexCard) {
        return unitCards(std::move(view), options, true);
    }
    const auto kept = std::make_shared<const View>(std::move(view));
    const SheetUnit blank{&kept->units.front(), &*kept->units.front().record};
    const bool inTwos =
        options.size == SheetSize::Full || bodyOf(options.paper).width < 3 * panelWidth(options.paper.style);
    std::vector<Page> pages;
    withMeasuringCanvas(options.paper, [&](const Canvas& canvas) {
        SheetPager pager(canvas, *kept, options);
        while (pager.pageCount() < 2) {
            pager.add({.units = std::vector(inTwos ? 4 : 3, blank)}, {"Blank sheets"});
        }
        pages = pager.finish();
    });
    pages.resize(1);
    return bind(kept, std::move(pages), options);
}

}  // namespace adjutant::reports
