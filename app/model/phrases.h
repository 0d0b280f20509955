#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/event.h"
#include "model/scale.h"

namespace adjutant {

/// What a line of the log is, which decides how it stands out.
/// A `Record` is only for a unit's service record.
enum class Tone { Phase, Heading, Working, Loss, Order, Ruling, Note, SameLine, Record };

/// The wording of one kind of event or question. In the pattern:
///   {name} is a value; {name|box|boxes} counts it; {name:distance} measures it;
///   {working} is the tally; {dice} the faces rolled;
///   [a part in brackets] is left out if a value in it is missing.
struct Phrase {
    std::string pattern;
    Tone tone = Tone::Working;
    Audience audience = Audience::Table;
};

/// Marks an event whose unit has a namesake on another side, so that the line will say whose it is. Only the
/// referee may be shown it.
inline constexpr Key<bool> namesakeKey{"namesake"};

/// By event kind. A question's wording is under "?" and its key.
using Phrasebook = std::map<std::string, Phrase, std::less<>>;

struct Line {
    Tone tone = Tone::Working;
    std::string text;
    bool operator==(const Line&) const = default;
};

std::string fillPattern(std::string_view pattern, const Event& event, const Scale& scale);

/// The sentences for some events whose names have been filled in.
std::vector<Line> narrate(const std::vector<Event>& events, const Phrasebook& phrases, const Scale& scale,
                          bool forRecord = false);

}  // namespace adjutant
