#include "exchange/tables/formats.h"

#include <algorithm>
#include <array>
#include <exception>
#include <optional>

#include <fmt/format.h>

#include "base/files.h"
#include "base/matching.h"
#include "base/text.h"
#include "decoding/text_file.h"
#include "exchange/armies/army_file.h"
#include "exchange/lists/list_readers.h"
#include "exchange/lists/list_table.h"
#include "exchange/lists/lists.h"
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
    if (!pages[chosen].pastALimit.empty()) {
        throw Refusal(pages[chosen].pastALimit);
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

void requireNone(const std::string& option, std::string_view flag, const std::string& reason) {
    if (!option.empty()) {
        throw Refusal(fmt::format("{}. Leave out --{}.", reason, flag));
    }
}

[[noreturn]] void refuseFormat(const std::string& file, std::string_view what) {
    throw Refusal(fmt::format("{} is {}. Save or export its table as .xlsx, .ods or CSV, with no password.",
                              file, what));
}

void requireWorkbook(const ZippedXml& archive) {
    if (archive.has("xl/workbook.bin")) {
        refuseFormat(archive.file(), "a binary Excel workbook (.xlsb)");
    }
    if (archive.has("Index/Document.iwa") || archive.has("Index.zip") ||
        archive.has("Metadata/DocumentIdentifier")) {
        refuseFormat(archive.file(), "a document of Apple's Numbers or Pages");
    }
    if (!archive.has("content.xml") && !archive.has("_rels/.rels") && !archive.has("xl/workbook.xml")) {
        throw Refusal(archive.file() +
                      " is a zip archive, and no workbook. Unpack it, and import the list that is in it.");
    }
}

void requireText(const Source& source) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 11> others{
        {{"\xd0\xcf\x11\xe0", "an old .xls workbook, or has a password"},
         {"%PDF", "a PDF"},
         {"{\\rtf", "a word processor's document"},
         {"<?xml", "XML"},
         {"<!DOCTYPE", "a web page"},
         {"<html", "a web page"},
         {"\x89PNG", "a picture"},
         {"\xff\xd8\xff", "a picture"},
         {"\x1f\x8b", "compressed with gzip"},
         {"7z\xbc\xaf", "a 7-Zip archive"},
         {databaseMark, "a campaign or another database"}}};
    for (const auto& [start, what] : others) {
        if (source.bytes.starts_with(start)) {
            refuseFormat(source.name, what);
        }
    }
}

}  // namespace

OpenTable openTable(Source source, const TableShape& shape, const ReadOptions& options, TableFile& table) {
    const bool takesLists = shape.find("formation") != nullptr;
    const auto opened = [&](const ArmyList& list) {
        requireNone(options.sheet, "sheet", table.file + " is an army list, and has no sheets");
        return tableOfList(list, shape, options, table);
    };
    if (source.bytes.starts_with("PK\3\4")) {
        ZippedXml archive(source.bytes, source.name);
        if (const std::optional<ArmyList> list = takesLists ? listInArchive(archive) : std::nullopt) {
            requireNone(options.encoding, "encoding", source.name + " is an army list, which says its own");
            return opened(*list);
        }
        requireWorkbook(archive);
        requireNone(options.encoding, "encoding", source.name + " is a workbook, which says its own");
        return chooseSheet(archive.has("content.xml") ? readOds(archive) : readXlsx(archive), shape, options,
                           table);
    }
    if (const std::optional<ArmyList> list = takesLists ? listInXml(source) : std::nullopt) {
        requireNone(options.encoding, "encoding", source.name + " is an army list, which says its own");
        return opened(*list);
    }
    requireText(source);
    requireNone(options.sheet, "sheet", source.name + " is not a workbook, and has no sheets");
    DecodedText decoded = decodeText(std::move(source.bytes), source.name, options.encoding);
    if (std::optional<std::string> fenced = fencedPartOf(decoded.text)) {
        decoded.text = std::move(*fenced);
        table.warnings.emplace_back(
            "It is Markdown, so only what stands between the first two lines of ``` is read.");
    }
    if (decoded.damaged) {
        table.warnings.push_back(
            fmt::format("Some letters are not {}, and are shown as codes such as \\E9. Try another encoding "
                        "(--encoding).",
                        decoded.encoding));
    }
    if (!looksLikeJson(decoded.text)) {
        OpenTable open = openText(decoded, shape, options, table);
        const bool hasNoHeader = takesLists && !open.header.missing.empty() && options.columns.empty() &&
                                 (std::get<1>(open.header.score) < 1 || open.header.columns.size() == 1);
        const std::optional<ArmyList> list =
            hasNoHeader ? readOrderOfBattle(decoded.text, source.name) : std::nullopt;
        return list ? opened(*list) : std::move(open);
    }
    if (const std::optional<ArmyList> list =
            takesLists ? listInJson(decoded.text, source.name) : std::nullopt) {
        return opened(*list);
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
