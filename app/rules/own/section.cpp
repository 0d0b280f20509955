#include "rules/own/section.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "rules/own/limits.h"

namespace adjutant::own {
namespace {

bool isPlainName(const std::string& name) {
    return !name.empty() && name.size() <= limits::name && name.front() >= 'a' && name.back() != '-' &&
           name.find("--") == std::string::npos &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

std::string badName(const std::string& name) {
    const std::string plain = keywordFor(name);
    return fmt::format(
        "'{}' will not do as a name. Give up to {} small letters, digits and hyphens, a letter first{}.",
        name, limits::name, isPlainName(plain) ? ", such as " + plain : "");
}

}  // namespace

std::string Section::keyOf(const std::string& name) const {
    return key_.empty() || name.empty() ? key_ + name : key_ + "." + name;
}

std::vector<std::string> Section::names(std::size_t most) const {
    reader_->allowTable(key_);
    std::vector<std::string> found = reader_->namesUnder(key_);
    if (found.size() > most) {
        throw BadRules({{key_, fmt::format("There are {} of these. Give {} at most.", found.size(), most)}});
    }
    for (const std::string& name : found) {
        require(isPlainName(name), name, badName(name));
    }
    return found;
}

bool Section::has(const std::string& name) const {
    return reader_->optional(keyOf(name)) != nullptr;
}

bool Section::holdsNumber(const std::string& name) const {
    return std::get_if<int>(reader_->optional(keyOf(name))) != nullptr;
}

int Section::number(const std::string& name, int least, int most, int usual) const {
    if (const auto* quoted = std::get_if<std::string>(reader_->optional(keyOf(name)))) {
        if (const std::optional<int> meant = wholeNumber(fold(*quoted));
            meant && *meant >= least && *meant <= most) {
            return *meant;
        }
    }
    return has(name) ? reader_->number(keyOf(name), least, most) : usual;
}

std::vector<int> Section::numbers(const std::string& name) const {
    return holdsNumber(name) ? std::vector{number(name, -limits::number, limits::number, 0)}
                             : reader_->numbers(keyOf(name), -limits::number, limits::number);
}

std::string Section::text(const std::string& name, const std::string& usual) const {
    if (holdsNumber(name)) {
        return std::to_string(number(name, -limits::number, limits::number, 0));
    }
    const std::string found = has(name) ? reader_->text(keyOf(name)) : "";
    const bool fits = found.size() <= limits::text;
    require(fits, name, fmt::format("This is too long. Shorten it to {} characters.", limits::text));
    return found.empty() || !fits ? usual : found;
}

std::size_t Section::word(const std::string& name, const std::vector<std::string>& words) const {
    if (const auto* typed = std::get_if<std::string>(reader_->optional(keyOf(name)))) {
        if (const auto meant = std::ranges::find(words, keywordFor(*typed), keywordFor);
            meant != words.end()) {
            return static_cast<std::size_t>(meant - words.begin());
        }
    }
    return has(name) ? reader_->word(keyOf(name), words) : 0;
}

std::vector<std::string> Section::list(const std::string& name) const {
    std::vector<std::string> items;
    for (const std::string& item : split(text(name), ",;")) {
        require(isPlainName(item), name, badName(item));
        require(std::ranges::count(items, item) == 0, name, item + " is there twice. Give it once.");
        items.push_back(item);
    }
    return items;
}

void Section::require(bool holds, const std::string& name, const std::string& otherwise) const {
    reader_->require(holds, keyOf(name), otherwise);
}

void Section::parse(const std::string& name, const std::function<void(const std::string&)>& read) const {
    try {
        if (const std::string written = text(name); !written.empty()) {
            read(written);
        }
    } catch (const Refusal& mistake) {
        require(false, name, mistake.what());
    }
}

void parseEach(const std::string& text, const std::function<void(const std::string&)>& read) {
    const std::vector<std::string> parts = split(text, ";");
    std::vector<std::string> mistakes;
    for (const std::string& part : parts) {
        try {
            read(part);
        } catch (const Refusal& mistake) {
            mistakes.push_back((parts.size() > 1 ? "In \"" + part + "\": " : "") + mistake.what());
        }
    }
    if (!mistakes.empty()) {
        throw Refusal(join(mistakes, " "));
    }
}

std::pair<std::string, std::string> splitAtColon(const std::string& text) {
    const std::size_t colon = text.find(':');
    return {tidy(text.substr(0, colon)), colon == std::string::npos ? "" : tidy(text.substr(colon + 1))};
}

std::string hintAmong(const std::string& typed, const std::vector<std::string>& names) {
    if (const std::optional<std::string> guess = nearest(typed, names)) {
        return fmt::format(" Did you mean {}?", *guess);
    }
    return names.empty() ? " Add one, or take this out." : fmt::format(" Give {}.", listOf(names, "or"));
}

std::size_t indexAmong(const std::string& name, const std::vector<std::string>& names,
                       std::string_view what) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw Refusal(fmt::format("There is no {} '{}'.{}", what, name, hintAmong(name, names)));
    }
    return static_cast<std::size_t>(found - names.begin());
}

}  // namespace adjutant::own
