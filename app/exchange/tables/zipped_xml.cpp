#include "exchange/tables/zipped_xml.h"

#include <algorithm>
#include <exception>
#include <new>

#include <expat.h>
#include <fmt/format.h>
#include <zip.h>

#include "base/files.h"
#include "base/text.h"
#include "exchange/tables/pages.h"

namespace adjutant {
namespace {

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

struct Parsing {
    std::function<void(std::string_view cause)> refuse;
    const XmlHandlers& handlers;
    XML_Parser parser = nullptr;
    int depth = 0;
    /// The depth of the element that is being passed over, or 0.
    int skipping = 0;
    /// Nothing may be thrown through expat.
    std::exception_ptr failure;
};

template <class Step>
void safely(void* state, const Step& step) {
    Parsing& parsing = *static_cast<Parsing*>(state);
    try {
        if (!parsing.failure) {
            step(parsing);
        }
    } catch (...) {
        parsing.failure = std::current_exception();
        XML_StopParser(parsing.parser, XML_FALSE);
    }
}

void openElement(void* state, const char* name, const char** attributes) {
    safely(state, [&](Parsing& parsing) {
        constexpr int deepest = 100;
        if (++parsing.depth > deepest) {
            parsing.refuse("it is nested too deeply");
        }
        if (parsing.skipping == 0 && !parsing.handlers.open({withoutPrefix(name), attributes})) {
            parsing.skipping = parsing.depth;
        }
    });
}

void closeElement(void* state, const char* name) {
    safely(state, [&](Parsing& parsing) {
        if (parsing.skipping == 0 && parsing.handlers.close) {
            parsing.handlers.close(withoutPrefix(name));
        }
        parsing.skipping = parsing.skipping == parsing.depth ? 0 : parsing.skipping;
        --parsing.depth;
    });
}

void takeText(void* state, const char* text, int size) {
    safely(state, [&](const Parsing& parsing) {
        if (parsing.skipping == 0 && parsing.handlers.text) {
            parsing.handlers.text({text, static_cast<std::size_t>(size)});
        }
    });
}

/// No workbook has one, and its entities could swell a small file without end.
void refuseDoctype(void* state, const char* /*name*/, const char* /*system*/, const char* /*open*/,
                   int /*subset*/) {
    safely(state, [](const Parsing& parsing) { parsing.refuse("it declares a DOCTYPE"); });
}

using XmlParser = std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)>;

XmlParser parserFor(Parsing& parsing) {
    XmlParser parser(XML_ParserCreate(nullptr), XML_ParserFree);
    parsing.parser = parser.get();
    XML_SetUserData(parser.get(), &parsing);
    XML_SetElementHandler(parser.get(), openElement, closeElement);
    XML_SetCharacterDataHandler(parser.get(), takeText);
    XML_SetStartDoctypeDeclHandler(parser.get(), refuseDoctype);
    return parser;
}

[[noreturn]] void refuseDamagedList(const std::string& file, std::string_view cause) {
    throw Refusal(fmt::format(
        "{} is a damaged or truncated army list: {}. Export it again from the army builder.", file, cause));
}

}  // namespace

std::string_view XmlElement::attribute(std::string_view name) const {
    std::string_view found;
    for (const char** pair = attributes_; *pair != nullptr; pair += 2) {
        found = withoutPrefix(pair[0]) == name ? pair[1] : found;
    }
    return found;
}

int XmlElement::number(std::string_view name, int otherwise) const {
    constexpr int most = 1 << 24;
    return std::clamp(wholeNumber(attribute(name)).value_or(otherwise), 0, most);
}

ZippedXml::ZippedXml(std::string_view bytes, std::string file)
    : file_(std::move(file)), archive_(nullptr, zip_discard) {
    // The first part's name follows its header, even where the archive's end is missing.
    constexpr std::size_t header = 30;
    isList_ = bytes.size() > header &&
              namesAList(bytes.substr(header, static_cast<unsigned char>(bytes[header - 4])));
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    if (source == nullptr) {
        throw std::bad_alloc();
    }
    archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!archive_) {
        zip_source_free(source);
        refuseAsDamaged("its end is missing");
    }
}

void readListXml(std::string_view bytes, const std::string& file, const XmlHandlers& handlers) {
    Parsing parsing{[&](std::string_view cause) { refuseDamagedList(file, cause); }, handlers};
    const XmlParser parser = parserFor(parsing);
    const XML_Status status = XML_Parse(parser.get(), bytes.data(), static_cast<int>(bytes.size()), 1);
    if (parsing.failure) {
        std::rethrow_exception(parsing.failure);
    }
    if (status != XML_STATUS_OK) {
        refuseDamagedList(file,
                          fmt::format("line {} is not sound XML", XML_GetCurrentLineNumber(parser.get())));
    }
}

std::string ZippedXml::firstPart() const {
    const char* name = zip_get_name(archive_.get(), 0, 0);
    return name != nullptr ? name : "";
}

bool ZippedXml::namesAList(std::string_view part) {
    return part.ends_with(".ros") || part.ends_with(".cat") || part.ends_with(".gst");
}

void ZippedXml::refuseAsDamaged(std::string_view cause) const {
    if (isList_) {
        refuseDamagedList(file_, cause);
    }
    throw Refusal(fmt::format(
        "{} is a damaged or truncated workbook: {}. Save it again from the spreadsheet, with no password.",
        file_, cause));
}

std::int64_t ZippedXml::indexOf(std::string part) const {
    const zip_int64_t index = zip_name_locate(archive_.get(), part.c_str(), ZIP_FL_NOCASE);
    // Some programs on Windows write its own separator.
    std::ranges::replace(part, '/', '\\');
    return index >= 0 ? index : zip_name_locate(archive_.get(), part.c_str(), ZIP_FL_NOCASE);
}

void ZippedXml::requireRoomFor(std::size_t bytes) const {
    if (bytes > mostBytes - unpacked_) {
        refuseAsTooLarge(file_, fmt::format("{} MB when unpacked", mostMegabytes));
    }
}

void ZippedXml::read(const std::string& part, const XmlHandlers& handlers) {
    // Large, because expat reads an unfinished tag again with each new piece.
    constexpr int chunk = 1 << 20;
    const auto index = static_cast<zip_uint64_t>(indexOf(part));
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> stream(zip_fopen_index(archive_.get(), index, 0),
                                                                   zip_fclose);
    zip_stat_t claimed{};
    if (!stream || zip_stat_index(archive_.get(), index, 0, &claimed) != 0) {
        refuseAsDamaged(fmt::format("its part {} is missing or locked", tidy(part)));
    }
    requireRoomFor(claimed.size);
    Parsing parsing{[this](std::string_view cause) { refuseAsDamaged(cause); }, handlers};
    const XmlParser parser = parserFor(parsing);
    for (zip_int64_t size = 1; size > 0;) {
        void* buffer = XML_GetBuffer(parser.get(), chunk);
        size = buffer != nullptr ? zip_fread(stream.get(), buffer, chunk) : -1;
        if (size < 0) {
            refuseAsDamaged(fmt::format("its part {} cannot be unpacked", tidy(part)));
        }
        requireRoomFor(static_cast<std::size_t>(size));  // the size that it claims may be a lie
        unpacked_ += static_cast<std::size_t>(size);
        const XML_Status status = XML_ParseBuffer(parser.get(), static_cast<int>(size), size == 0 ? 1 : 0);
        if (parsing.failure) {
            std::rethrow_exception(parsing.failure);
        }
        if (status != XML_STATUS_OK) {
            refuseAsDamaged(fmt::format("its part {} is not sound XML", tidy(part)));
        }
    }
}

}  // namespace adjutant
