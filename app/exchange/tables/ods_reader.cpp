#include <algorithm>
#include <set>

#include "base/text.h"
#include "exchange/tables/number_formats.h"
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
        ShownCell shown;
        int repeats = 1;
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
            hidden_ =
                element.attribute("visibility") == "collapse" || element.attribute("visibility") == "filter";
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
        type_ = element.attribute("value-type");
        hasFormula_ = !element.attribute("formula").empty();
        stored_.clear();
        for (const char* attribute : {"value", "boolean-value", "date-value", "string-value"}) {
            stored_ = stored_.empty() ? element.attribute(attribute) : stored_;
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
            try {
                putRows();
            } catch (const PageTooLarge& reason) {
                builder_.abandonPage(reason);
                inTable_ = false;
            }
            cells_.clear();
            row_ = advanced(row_, rowRepeats_);
        } else if (name == "table") {
            inTable_ = false;
        }
    }

    void putRows() {
        for (int copy = 0; copy < rowRepeats_ && !cells_.empty(); ++copy) {
            for (const Cell& cell : cells_) {
                for (int across = 0; across < cell.repeats; ++across) {
                    builder_.put(advanced(row_, copy), advanced(cell.column, across), cell.shown.text,
                                 cell.shown.note);
                }
            }
            if (hidden_) {
                builder_.hide(advanced(row_, copy));
            }
        }
    }

    [[nodiscard]] ShownCell contents(const std::string& shown) const {
        if (hasFormula_ && stored_.empty() && shown.empty() && type_ != "string") {
            return {"=", {formulaNotWorkedOut}};
        }
        if (type_ == "float" || type_ == "currency" || type_ == "percentage") {
            return stored_.empty() ? ShownCell{shown} : shownBeside(stored_, shown, type_ == "percentage");
        }
        if (type_ == "boolean") {
            return {stored_ == "true" ? "yes" : "no"};
        }
        const std::string text = tidy(stored_.empty() ? shown : stored_);
        if (type_ == "date" || type_ == "time") {
            return {text, {.fault = turnedIntoDate, .isDate = true}};
        }
        return {type_ == "error" && !shown.empty() ? shown : text, {type_ == "error" ? formulaFailed : ""}};
    }

    void closeCell() {
        inCell_ = false;
        // Past this length the builder objects, and a repeat must not copy megabytes first.
        constexpr std::size_t enoughToObject = 50'000;
        stored_.resize(std::min(stored_.size(), enoughToObject));
        const Cell cell{column_, contents(tidy(shown_).substr(0, enoughToObject)), columnRepeats_};
        if (!cell.shown.text.empty() && cells_.size() <= mostColumns) {
            cells_.push_back(cell);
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
    std::string stored_;
    std::string type_;
    bool hasFormula_ = false;
    bool hidden_ = false;
    std::vector<Cell> cells_;
};

}  // namespace

std::vector<Page> readOds(ZippedXml& archive) {
    return OdsReader(archive).read();
}

}  // namespace adjutant
