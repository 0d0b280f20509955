#include "exchange/tables/formats.h"

#include <algorithm>
#include <exception>
#include <optional>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "decoding/text_file.h"
#include "exchange/armies/army_file.h"
#include "exchange/tables/csv.h"
#include "exchange/tables/workbooks.h"

namespace adjutant {
namespace {

OpenTable chooseSheet(std::vector<Page> pages, const TableShape& shape, const ReadOptions& options,
                      TableFile& table) {
    if (pages.empty()) {
        throw Refusal(table.file + " is a document with no sheets. Copy its table into a spreadsheet.");
    }
    std::vector<Header> headers;
    std::vector<std::string> complete;
    for (const Page& page : pages) {
        table.sheets.push_back(page.name);
        if (headers.emplace_back(findHeader(page, shape, options)).missing.empty() && !page.hidden) {
            complete.push_back(page.name);
        }
    }
    const auto merit = [&](std::size_t index) {
        const auto [whole, known, width] = headers[index].score;
        return std::tuple(!pages[index].hidden, whole, whole ? 0 : known, whole ? 0 : width);
    };
    std::size_t chosen = 0;
    for (std::size_t index = 1; index < pages.size(); ++index) {
        chosen = merit(index) > merit(chosen) ? index : chosen;
    }
    if (!options.sheet.empty()) {
        chosen = onlyMatch(matchNames(options.sheet, table.sheets), options.sheet, table.sheets, "sheet");
    } else if (complete.size() > 1) {
        complete.erase(complete.begin());
        table.warnings.push_back(
            fmt::format("Only the sheet '{}' is read. To import {} too, choose it next time (--sheet).",
                        pages[chosen].name, listOf(complete, "or")));
    }
    table.sheet = pages[chosen].name;
    return {std::move(pages[chosen]), std::move(headers[chosen])};
}

OpenTable openText(const DecodedText& decoded, const TableShape& shape, const ReadOptions& options,
                   TableFile& table) {
    table.encoding = decoded.encoding;
    if (decoded.assumed) {
        table.warnings.emplace_back(
            "The file is not Unicode, so it is read as Windows-1252. If accents look wrong, choose another "
            "encoding (--encoding).");
    }
    char best = ',';
    std::optional<Header> header;
    std::exception_ptr pastALimit;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        try {
            Header found =
                findHeader(readCsv(decoded.text, delimiter, table.file, mostTitleRows), shape, options);
            if (!header || found.score > header->score) {
                best = delimiter;
                header = std::move(found);
            }
        } catch (const Refusal&) {
            // Notes full of commas pass the limit on columns only if a comma is taken for the separator.
            pastALimit = std::current_exception();
        }
    }
    if (pastALimit && (!header || std::get<1>(header->score) < 1)) {
        std::rethrow_exception(pastALimit);
    }
    OpenTable open{readCsv(decoded.text, best, table.file)};
    open.header = findHeader(open.page, shape, options);
    return open;
}

}  // namespace

OpenTable openTable(Source source, const TableShape& shape, const ReadOptions& options, TableFile& table) {
    if (source.bytes.starts_with("PK\3\4")) {
        ZippedXml archive(source.bytes, source.name);
        return chooseSheet(archive.has("content.xml") ? readOds(archive) : readXlsx(archive), shape, options,
                           table);
    }
    if (source.bytes.starts_with("\xd0\xcf\x11\xe0")) {
        throw Refusal(
            source.name +
            " is an old .xls workbook, or has a password. Save it as .xlsx, .ods or CSV, with none.");
    }
    const DecodedText decoded = decodeText(std::move(source.bytes), source.name, options.encoding);
    if (decoded.damaged) {
        table.warnings.push_back(fmt::format(
            "Some letters are not {}, and are shown as \uFFFD. Try another encoding (--encoding).",
            decoded.encoding));
    }
    if (!looksLikeJson(decoded.text)) {
        return openText(decoded, shape, options, table);
    }
    ArmyFile army = readArmyFile(decoded.text, source.name);
    if (army.label.rules != shape.game) {
        throw Refusal(
            fmt::format("{} is an army for {}. Import it as a roster, into a campaign of that game.",
                        source.name, army.label.rules));
    }
    if (!army.label.side.empty()) {
        table.defaults.try_emplace("side", army.label.side);
    }
    // Only its first record can be the header.
    Header header = findHeader({.records = {army.page.records.front()}}, shape, options);
    return {std::move(army.page), std::move(header), true};
}

}  // namespace adjutant
