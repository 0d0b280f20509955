#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "reports/page/document.h"
#include "reports/page/page_frame.h"

namespace adjutant::reports {

struct Column {
    std::string title;
    /// Its part of the table's width, against the other columns'.
    double share = 1.0;
    Align align = Align::Left;
};

using Row = std::vector<std::string>;

struct Table {
    /// Cells that are drawn as something to fill in by hand.
    static constexpr const char* tickBox = "\t[]";
    static constexpr const char* writingBox = "\t__";

    std::vector<Column> columns;
    std::vector<Row> rows;
};

/// Sets headings, paragraphs and tables one below another, on as many pages as they need.
class PageFlow {
public:
    /// Draws at a point and a width, and returns the height taken. It is called again for each drawing of
    /// its page, so it must own what it draws.
    using Block = std::function<double(const Canvas&, Point, double)>;

    PageFlow(View view, Paper paper);

    [[nodiscard]] const View& view() const { return *view_; }

    [[nodiscard]] const Palette& palette() const { return paper_.style.palette; }

    /// What follows goes on a fresh page, under this heading.
    void startPage(PageHeading heading);
    void heading(const std::string& words, std::optional<SideId> side = std::nullopt);
    void subheading(const std::string& words, std::optional<SideId> side = std::nullopt);
    void paragraph(const std::string& words);
    /// Small print, which stays on the same page as what follows.
    void note(const std::string& words);
    /// Its titles are repeated on each page. One with no rows is left out.
    void table(const Table& table);
    void block(Block draw);

    [[nodiscard]] Document finish(const std::string& title) const;

private:
    struct Item {
        Block draw;
        bool keepsWithNext = false;
        /// Drawn above it if it comes first on a page.
        Block reminder;
    };
    struct Section {
        PageHeading heading;
        std::vector<Item> items;
    };
    struct Page {
        PageHeading heading;
        std::vector<Block> blocks;
    };

    void text(const std::string& words, const Lettering& lettering, double above, bool keepsWithNext);
    void paginate(const Canvas& dry, const Section& section, std::vector<Page>& pages) const;

    std::shared_ptr<const View> view_;
    Paper paper_;
    std::vector<Section> sections_;
};

/// A page that says why there is nothing to print.
Document notice(View view, const Paper& paper, const std::string& title, const std::string& words);

}  // namespace adjutant::reports
