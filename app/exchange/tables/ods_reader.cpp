#include <algorithm>
#include <set>

#include "base/text.h"
#include "exchange/tables/workbooks.h"

namespace adjutant {
namespace {

/// A file may repeat an empty row or cell any number of times.
int advanced(int position, int by) {
    constexpr int furthest = 1 << 30;
    return std::min(furthest, position + by);
}

class OdsReader {
public:
    explicit OdsReader(ZippedXml& archive) : archive_(archive), builder_(archive.file()) {}

    std::vector<Page> read() {
        archive_.read("content.xml",
                      {.open = [this](const XmlElement& element) { return open(element); },
                       .close = [this](std::string_view name) { close(name); },
                       .text = [this](std::string_view text) { shown_ += inCell_ ? text : ""; }});
        return builder_.finish();
    }

private:
    struct Cell {
        int column = 0;
        std::string text;
        std::string_view fault;
    };

    bool open(const XmlElement& element) {
        const std::string_view name = element.name();
        if (inCell_) {
            shown_ += name == "p" || name == "s" || name == "tab" || name == "line-break" ? " " : "";
            // Comments and drawings are not what the cell says.
            return name == "p" || name == "span" || name == "a" || name == "sheet-name" || name == "date";
        }
        if (name == "style") {
            style_ = element.attribute("name");
        } else if (name == "table-properties" && element.attribute("display") == "false") {
            hiddenStyles_.insert(style_);
        } else if (name == "table") {
            builder_.beginPage(tidy(element.attribute("name")),
                               hiddenStyles_.contains(element.attribute("style-name")));
            inTable_ = true;
            row_ = 1;
        } else if (inTable_) {
            return openInTable(element);
        }
        return name != "dde-links" && name != "tracked-changes";
    }

    bool openInTable(const XmlElement& element) {
        const std::string_view name = element.name();
        if (name == "table-row") {
            rowRepeats_ = std::max(1, element.number("number-rows-repeated", 1));
            column_ = 1;
            cells_.clear();
        } else if (name == "covered-table-cell") {
            column_ = advanced(column_, element.number("number-columns-repeated", 1));
            return false;
        } else if (name == "table-cell") {
            openCell(element);
        }
        return name != "shapes";
    }

    void openCell(const XmlElement& element) {
        inCell_ = true;
        shown_.clear();
        columnRepeats_ = std::max(1, element.number("number-columns-repeated", 1));
        const std::string_view type = element.attribute("value-type");
        stored_ = {};
        if (type == "float" || type == "currency" || type == "percentage") {
            stored_.text = numberAsTyped(element.attribute("value"), type == "percentage");
        } else if (type == "boolean") {
            stored_.text = element.attribute("boolean-value") == "true" ? "yes" : "no";
        } else if (type == "date" || type == "time") {
            stored_ = {.text = std::string(element.attribute("date-value")), .fault = turnedIntoDate};
        } else if (type == "error") {
            stored_.fault = formulaFailed;
        } else {
            stored_.text = element.attribute("string-value");
        }
        const int rows = element.number("number-rows-spanned", 1);
        const int columns = element.number("number-columns-spanned", 1);
        if (rows > 1 || columns > 1) {
            builder_.merge(row_, column_, rows, columns);
        }
    }

    void close(std::string_view name) {
        if (name == "table-cell" && inCell_) {
            closeCell();
        } else if (name == "table-row" && inTable_) {
            for (int copy = 0; copy < rowRepeats_ && !cells_.empty(); ++copy) {
                for (const Cell& cell : cells_) {
                    builder_.put(advanced(row_, copy), cell.column, cell.text, cell.fault);
                }
            }
            cells_.clear();
            row_ = advanced(row_, rowRepeats_);
        } else if (name == "table") {
            inTable_ = false;
        }
    }

    void closeCell() {
        inCell_ = false;
        // Past this length the builder objects, and a repeat must not copy megabytes first.
        constexpr std::size_t enoughToObject = 50'000;
        const std::string text = tidy(stored_.text.empty() ? shown_ : stored_.text).substr(0, enoughToObject);
        for (int copy = 0; copy < columnRepeats_ && !text.empty(); ++copy) {
            if (column_ + copy > mostColumns) {
                refuseAsTooLarge(archive_.file(), std::to_string(mostColumns) + " columns");
            }
            cells_.push_back({column_ + copy, text, stored_.fault});
        }
        column_ = advanced(column_, columnRepeats_);
    }

    ZippedXml& archive_;
    PageBuilder builder_;
    std::string style_;
    std::set<std::string, std::less<>> hiddenStyles_;
    bool inTable_ = false;
    bool inCell_ = false;
    int row_ = 1;
    int column_ = 1;
    int rowRepeats_ = 1;
    int columnRepeats_ = 1;
    /// The open cell as it is displayed, and as its attributes give it.
    std::string shown_;
    Cell stored_;
    std::vector<Cell> cells_;
};

}  // namespace

std::vector<Page> readOds(ZippedXml& archive) {
    return OdsReader(archive).read();
}

}  // namespace adjutant
