#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/event.h"
#include "model/scale.h"

namespace adjutant {

/// What an event does that a screen can draw, or add to others of its kind.
enum class Gesture {
    None,
    Back,       ///< its unit goes back by its `distance`
    DrivesOff,  ///< its target does, out of contact
    Pushes,     ///< its target does, and its unit follows up
    Closes,     ///< its unit goes forward into contact again
    Follows,    ///< its unit keeps its place in a group that has just moved
    Plays,      ///< a `card` is turned up, of which one `half` may count
    Lands,      ///< a shot comes down on its `square`
};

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
    Gesture gesture = Gesture::None;
};

/// Marks an event whose unit has a namesake on another side, so that the line will say whose it is. Only the
/// referee may be shown it.
inline constexpr Key<bool> namesakeKey{"namesake"};

/// By event kind. A question's wording is under "?" and its key. Among choices that are
/// made at once it is under "??" and its key, and their heading under "??" alone.
using Phrasebook = std::map<std::string, Phrase, std::less<>>;

struct Line {
    Tone tone = Tone::Working;
    std::string text;
    bool operator==(const Line&) const = default;
};

/// An event that has no wording is working, and has no gesture.
const Phrase& phraseOf(const Event& event, const Phrasebook& phrases);

std::string fillPattern(std::string_view pattern, const Event& event, const Scale& scale);

/// The sentences for some events whose names have been filled in.
std::vector<Line> narrate(const std::vector<Event>& events, const Phrasebook& phrases, const Scale& scale,
                          bool forRecord = false);

}  // namespace adjutant
