#include "model/phrases.h"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/direction.h"
#include "base/text.h"

namespace adjutant {
namespace {

std::optional<std::string> workingOf(const std::vector<Modifier>& terms) {
    if (terms.empty()) {
        return std::nullopt;
    }
    std::string text = std::to_string(terms.front().amount);
    long total = terms.front().amount;
    for (std::size_t index = 1; index < terms.size(); ++index) {
        text += fmt::format(" {:+} {}", terms[index].amount, terms[index].reason);
        total += terms[index].amount;
    }
    return terms.size() > 1 ? fmt::format("{} = {}", text, total) : text;
}

std::optional<std::string> fillSlot(std::string_view slot, const Event& event, const Scale& scale) {
    if (slot == "working") {
        return workingOf(event.working);
    }
    if (slot == "dice") {
        return event.dice.rolled.empty()
                   ? std::nullopt
                   : std::optional(fmt::format("{}", fmt::join(event.dice.rolled, ", ")));
    }
    const std::vector<std::string> parts = split(slot, "|:");
    const Value* value = parts.empty() ? nullptr : event.values.find(parts.front());
    if (value == nullptr) {
        return std::nullopt;
    }
    const int* number = std::get_if<int>(value);
    if (number == nullptr || parts.size() == 1) {
        constexpr std::array names{"unit", "target", "officer", "side", "enemy", "place", "name"};
        const bool isName = std::ranges::find(names, parts.front()) != names.end();
        return isName ? isolatedName(toText(*value)) : toText(*value);
    }
    return parts.size() == 2 ? scale.write({*number}) : counted(*number, parts[1], parts[2]);
}

/// For an event that this release has no words for.
std::string rawText(const Event& event) {
    std::vector<std::string> parts{labelFor(event.kind)};
    for (const auto& [name, value] : event.values) {
        parts.push_back(name + " " + toText(value));
    }
    return join(parts) + ".";
}

void continueLine(std::string& line, const std::string& more) {
    // A part that only one side may read sits in brackets, inside the sentence that all may read.
    if (more.starts_with('(') && line.ends_with('.')) {
        line.insert(line.size() - 1, " " + more);
    } else {
        line += " " + more;
    }
}

}  // namespace

std::string fillPattern(std::string_view pattern, const Event& event, const Scale& scale) {
    std::string text;
    std::size_t partStart = 0;
    bool partWhole = true;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '[') {
            partStart = text.size();
            partWhole = true;
        } else if (pattern[at] == ']') {
            text.resize(partWhole ? text.size() : partStart);
        } else if (pattern[at] == '{') {
            const std::size_t end = std::min(pattern.find('}', at), pattern.size());
            const std::optional<std::string> filled =
                fillSlot(pattern.substr(at + 1, end - at - 1), event, scale);
            partWhole = partWhole && filled.has_value();
            text += filled.value_or("?");
            at = end;
        } else {
            text += pattern[at];
        }
    }
    return withNamesIsolated(text);
}

std::vector<Line> narrate(const std::vector<Event>& events, const Phrasebook& phrases, const Scale& scale,
                          bool forRecord) {
    std::vector<Line> lines;
    for (const Event& event : events) {
        const auto phrase = phrases.find(event.kind);
        if (phrase == phrases.end()) {
            lines.push_back({Tone::Working, rawText(event)});
            continue;
        }
        const Tone tone = phrase->second.tone;
        if (tone == Tone::Record && !forRecord) {
            continue;
        }
        std::string text = fillPattern(phrase->second.pattern, event, scale);
        if (const std::string side = event.values.get(Key<std::string>{"side"});
            event.values.get(namesakeKey) && tone != Tone::SameLine && tone != Tone::Record &&
            text.find(side + "/") == std::string::npos && !text.starts_with(side + ":")) {
            text.insert(0, fmt::format("[{}] ", isolatedName(side)));
        }
        if (tone == Tone::SameLine && !lines.empty()) {
            continueLine(lines.back().text, text);
        } else {
            lines.push_back({tone == Tone::SameLine ? Tone::Working : tone, std::move(text)});
        }
    }
    return lines;
}

const Phrase& phraseOf(const Event& event, const Phrasebook& phrases) {
    static const Phrase none;
    const auto found = phrases.find(event.kind);
    return found != phrases.end() ? found->second : none;
}

}  // namespace adjutant
