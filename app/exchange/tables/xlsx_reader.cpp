#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <memory>

#include <fmt/format.h>
#include <utf8proc.h>

#include "base/paths.h"
#include "base/text.h"
#include "exchange/tables/number_formats.h"
#include "exchange/tables/workbooks.h"

namespace adjutant {
namespace {

struct Relation {
    std::string type;
    std::string part;
};

struct Book {
    std::vector<std::string> strings;
    /// The code of each style's format.
    std::vector<std::string> formats;
    bool from1904 = false;
    /// Programs that cannot work a formula out write 0 for it, and ask for all to be worked out on opening.
    bool uncalculated = false;
};

/// Keeps a list in a part from taking more memory than the cells could.
void requireFew(const ZippedXml& archive, std::size_t count, std::size_t most) {
    if (count > most) {
        archive.refuseAsDamaged("it lists far more than it can use");
    }
}

std::string partAt(std::string path) {
    std::ranges::replace(path, '\\', '/');
    const std::u8string plain = pathOf(path).lexically_normal().relative_path().generic_u8string();
    return {plain.begin(), plain.end()};
}

std::map<std::string, Relation> relationsOf(ZippedXml& archive, const std::string& part) {
    const std::size_t name = part.rfind('/') + 1;
    const std::string folder = part.substr(0, name);
    std::map<std::string, Relation> relations;
    archive.read(folder + "_rels/" + part.substr(name) + ".rels", {.open = [&](const XmlElement& element) {
                     const std::string target(element.attribute("Target"));
                     const std::string_view type = element.attribute("Type");
                     relations[std::string(element.attribute("Id"))] = {
                         std::string(type.substr(type.rfind('/') + 1)),
                         partAt(target.starts_with('/') ? target : folder + target)};
                     requireFew(archive, relations.size(), 10'000);
                     return true;
                 }});
    return relations;
}

std::string partOfType(const std::map<std::string, Relation>& relations, std::string_view type) {
    const auto found = std::ranges::find(relations, type, [](const auto& each) { return each.second.type; });
    return found != relations.end() ? found->second.part : "";
}

/// Excel writes what XML cannot hold as _x000D_, and a real "_x" of that form as _x005F_x.
std::string unescaped(std::string_view text) {
    constexpr std::size_t length = 7;
    std::string plain;
    while (!text.empty()) {
        unsigned code = 0;
        if (text.size() >= length && text.starts_with("_x") && text[length - 1] == '_' &&
            std::from_chars(&text[2], &text[length - 1], code, 16).ptr == &text[length - 1]) {
            std::array<utf8proc_uint8_t, 4> bytes{};
            plain.append(
                bytes.begin(),
                bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data()));
            text.remove_prefix(length);
        } else {
            plain += text.front();
            text.remove_prefix(1);
        }
    }
    return plain;
}

std::vector<std::string> readStrings(ZippedXml& archive, const std::string& part) {
    std::vector<std::string> strings;
    std::string text;
    bool inText = false;
    archive.read(part, {.open =
                            [&](const XmlElement& element) {
                                inText = element.name() == "t";
                                return element.name() != "rPh";  // a guide to pronunciation
                            },
                        .close =
                            [&](std::string_view name) {
                                inText = false;
                                if (name == "si") {
                                    strings.push_back(unescaped(std::exchange(text, {})));
                                    requireFew(archive, strings.size(), 3'000'000);
                                }
                            },
                        .text = [&](std::string_view more) { text += inText ? more : ""; }});
    return strings;
}

std::vector<std::string> readFormats(ZippedXml& archive, const std::string& part) {
    constexpr std::size_t longestCode = 255;
    std::map<int, std::string> spelt;
    std::vector<std::string> formats;
    archive.read(part, {.open = [&](const XmlElement& element) {
                     const int id = element.number("numFmtId", 0);
                     if (element.name() == "numFmt") {
                         spelt[id] = element.attribute("formatCode").substr(0, longestCode);
                     } else if (element.name() == "xf") {
                         formats.emplace_back(spelt.contains(id) ? spelt.at(id) : builtInFormat(id));
                     }
                     requireFew(archive, spelt.size() + formats.size(), 200'000);
                     return element.name() != "cellStyleXfs" && element.name() != "dxfs";
                 }});
    return formats;
}

struct Address {
    int row = 0;
    int column = 0;
};

/// "B7" is row 7, column 2.
Address addressOf(std::string_view text) {
    constexpr int furthest = 1 << 24;
    Address address;
    for (; !text.empty() && text.front() >= 'A' && text.front() <= 'Z'; text.remove_prefix(1)) {
        address.column = std::min(furthest, (address.column * 26) + (text.front() - 'A' + 1));
    }
    address.row = std::clamp(wholeNumber(text).value_or(0), 0, furthest);
    return address;
}

bool isTrue(std::string_view attribute) {
    return attribute == "1" || attribute == "true";
}

class SheetReader {
public:
    SheetReader(ZippedXml& archive, const Book& book, PageBuilder& builder)
        : archive_(archive), book_(book), builder_(builder) {}

    void read(const std::string& part) {
        archive_.read(part, {.open = [this](const XmlElement& element) { return open(element); },
                             .close =
                                 [this](std::string_view name) {
                                     inValue_ = false;
                                     if (name == "c") {
                                         finishCell();
                                     } else if (name == "row" && hidden_) {
                                         builder_.hide(at_.row);
                                     }
                                 },
                             .text = [this](std::string_view text) { value_ += inValue_ ? text : ""; }});
    }

private:
    bool open(const XmlElement& element) {
        const std::string_view name = element.name();
        inValue_ = name == "v" || name == "t";
        if (name == "row") {
            at_ = {element.number("r", at_.row + 1), 0};
            hidden_ = isTrue(element.attribute("hidden"));
        } else if (name == "c") {
            const std::string_view address = element.attribute("r");
            at_.column = address.empty() ? at_.column + 1 : addressOf(address).column;
            type_ = element.attribute("t");
            style_ = static_cast<std::size_t>(element.number("s", 0));
            value_.clear();
            hasFormula_ = false;
        } else if (name == "f") {
            hasFormula_ = true;
        } else if (name == "mergeCell") {
            const std::string_view range = element.attribute("ref");
            const Address first = addressOf(range.substr(0, range.find(':')));
            const Address last = addressOf(range.substr(range.find(':') + 1));
            builder_.merge(first.row, first.column, last.row - first.row + 1, last.column - first.column + 1);
        }
        return name != "rPh" && name != "extLst";
    }

    void put(std::string_view text, std::string_view fault = {}) {
        builder_.put(at_.row, at_.column, text, {fault});
    }

    void finishCell() {
        if (type_ == "inlineStr" || type_ == "str") {
            put(unescaped(value_));
        } else if (value_.empty() || (hasFormula_ && book_.uncalculated && value_ == "0")) {
            put(hasFormula_ ? "=" : "", formulaNotWorkedOut);
        } else if (type_ == "s") {
            const int index = wholeNumber(tidy(value_)).value_or(-1);
            if (index < 0 || index >= std::ssize(book_.strings)) {
                archive_.refuseAsDamaged(fmt::format("the text of row {} is missing", at_.row));
            }
            put(book_.strings[static_cast<std::size_t>(index)]);
        } else if (type_ == "b") {
            put(value_ == "1" ? "yes" : "no");
        } else if (type_ == "e") {
            put(value_, formulaFailed);
        } else if (type_ == "d") {
            builder_.put(at_.row, at_.column, value_, {.fault = turnedIntoDate, .isDate = true});
        } else {
            const ShownCell shown =
                shownAs(value_, style_ < book_.formats.size() ? book_.formats[style_] : "", book_.from1904);
            builder_.put(at_.row, at_.column, shown.text, shown.note);
        }
    }

    ZippedXml& archive_;
    const Book& book_;
    PageBuilder& builder_;
    Address at_;
    std::string type_;
    std::string value_;
    std::size_t style_ = 0;
    bool inValue_ = false;
    bool hasFormula_ = false;
    bool hidden_ = false;
};

}  // namespace

std::vector<Page> readXlsx(ZippedXml& archive) {
    struct Tab {
        std::string name;
        std::string relation;
        bool hidden = false;
    };
    const std::string workbook = partOfType(relationsOf(archive, ""), "officeDocument");
    Book book;
    std::vector<Tab> sheets;
    archive.read(workbook, {.open = [&](const XmlElement& element) {
                     if (element.name() == "sheet") {
                         sheets.push_back({tidy(unescaped(element.attribute("name"))),
                                           std::string(element.attribute("id")),
                                           element.attribute("state").ends_with("idden")});
                         requireFew(archive, sheets.size(), 10'000);
                     }
                     book.from1904 = book.from1904 || isTrue(element.attribute("date1904"));
                     book.uncalculated = book.uncalculated || isTrue(element.attribute("fullCalcOnLoad"));
                     return true;
                 }});
    if (sheets.empty()) {
        throw Refusal(archive.file() + " is a document with no sheets. Copy its table into a spreadsheet.");
    }
    std::map<std::string, Relation> relations = relationsOf(archive, workbook);
    if (const std::string part = partOfType(relations, "sharedStrings"); !part.empty()) {
        book.strings = readStrings(archive, part);
    }
    if (const std::string part = partOfType(relations, "styles"); !part.empty()) {
        book.formats = readFormats(archive, part);
    }
    PageBuilder builder(archive.file());
    for (const Tab& sheet : sheets) {
        builder.beginPage(sheet.name, sheet.hidden);
        try {
            SheetReader(archive, book, builder).read(relations[sheet.relation].part);
        } catch (const PageTooLarge& reason) {
            builder.abandonPage(reason);
        }
    }
    return builder.finish();
}

}  // namespace adjutant
