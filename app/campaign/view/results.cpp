#include "campaign/view/results.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"

namespace adjutant {
namespace {

std::string textIn(const Event& event, std::string_view name) {
    return event.values.get(Key<std::string>{name});
}

bool isStep(Gesture gesture) {
    return gesture == Gesture::Back || gesture == Gesture::DrivesOff || gesture == Gesture::Pushes ||
           gesture == Gesture::Closes;
}

/// An event about each unit that these name, in the order of first mention, with only its name filled in.
std::vector<Event> unitsIn(const std::vector<Event>& events) {
    std::vector<Event> units;
    std::set<UnitId> met;
    for (const Event& event : events) {
        for (const auto& [id, key] : {std::pair{event.about.unit, "unit"}, {event.about.target, "target"}}) {
            if (id && met.insert(*id).second) {
                units.push_back({.about = {.unit = id}, .values = {{"unit", textIn(event, key)}}});
            }
        }
    }
    return units;
}

/// With each summed move, and no step of one.
std::vector<Event> movesIn(const std::vector<Event>& events, const Phrasebook& phrases) {
    std::map<UnitId, int> back = groundLost(events, phrases);
    std::vector<Event> moves;
    for (Event unit : unitsIn(events)) {
        const int distance = back[*unit.about.unit];
        const bool gone = std::ranges::any_of(events, [&](const Event& each) {
            return each.kind == "removed" && each.about.unit == unit.about.unit;
        });
        if (distance != 0 && !gone) {
            unit.kind = distance > 0 ? "fall-back" : "goes-forward";
            unit.values.put("distance", std::abs(distance));
            moves.push_back(std::move(unit));
        }
    }
    return moves;
}

std::vector<Result::Fighter> duelIn(const std::vector<Event>& events, const Phrasebook& phrases,
                                    const View& view) {
    const auto played = std::ranges::find_if(events, [&](const Event& event) {
        return phraseOf(event, phrases).gesture == Gesture::Plays && event.about.unit && event.about.target;
    });
    if (played == events.end()) {
        return {};
    }
    std::map<UnitId, int> back = groundLost(events, phrases);
    std::map<UnitId, int> lost = lossesByUnit(events);
    std::vector<Result::Fighter> fighters;
    for (const auto& [id, key] :
         {std::pair{*played->about.unit, "unit"}, {*played->about.target, "target"}}) {
        const UnitView* unit = findById(view.units, id);
        fighters.push_back(
            {textIn(*played, key), unit != nullptr ? unit->side : SideId{}, lost[id], back[id]});
    }
    return fighters;
}

std::string tagIn(const View& view, std::optional<UnitId> id) {
    const UnitView* unit = id ? findById(view.units, *id) : nullptr;
    return unit != nullptr && unit->record ? unit->record->tag : "";
}

void addTags(Event& event, const View& view) {
    for (const auto& [id, key] : {std::pair{event.about.unit, "unit"}, {event.about.target, "target"}}) {
        if (const std::string tag = tagIn(view, id); !tag.empty()) {
            event.values.put(key, tag + " " + textIn(event, key));
        }
    }
}

}  // namespace

std::map<UnitId, int> lossesByUnit(const std::vector<Event>& events) {
    std::map<UnitId, int> lost;
    for (const Event& event : events) {
        if (event.kind == lossEvent && event.about.unit) {
            lost[*event.about.unit] += event.values.get(Key<int>{"amount"});
        }
    }
    return lost;
}

std::map<UnitId, int> groundLost(const std::vector<Event>& events, const Phrasebook& phrases) {
    std::map<UnitId, int> back;
    int gap = 0;
    for (const Event& event : events) {
        const Gesture gesture = phraseOf(event, phrases).gesture;
        const int distance = event.values.get(Key<int>{"distance"});
        if (!isStep(gesture) || !event.about.unit) {
            continue;
        }
        if (gesture == Gesture::Back) {
            back[*event.about.unit] += distance;
        } else if (gesture == Gesture::Closes) {
            back[*event.about.unit] -= gap;
        } else if (event.about.target) {
            back[*event.about.target] += distance;
            back[*event.about.unit] -= gesture == Gesture::Pushes ? distance : 0;
            gap = distance;
        }
    }
    return back;
}

std::vector<Line> instructionsIn(const std::vector<Event>& events, const Phrasebook& phrases,
                                 const Scale& scale) {
    std::map<UnitId, int> lost = lossesByUnit(events);
    std::vector<Event> summed;
    for (Event unit : unitsIn(events)) {
        if (const int amount = lost[*unit.about.unit]; amount > 0) {
            unit.kind = lossEvent;
            unit.values.put("amount", amount);
            summed.push_back(std::move(unit));
        }
    }
    std::ranges::move(movesIn(events, phrases), std::back_inserter(summed));
    std::ranges::copy_if(events, std::back_inserter(summed), [&](const Event& event) {
        const Phrase& phrase = phraseOf(event, phrases);
        return (phrase.tone == Tone::Order && !isStep(phrase.gesture)) ||
               (phrase.tone == Tone::Loss && event.kind != lossEvent);
    });
    return narrate(summed, phrases, scale);
}

Result resultOf(const std::vector<Event>& events, const Phrasebook& phrases, const View& view) {
    Result result{.duel = duelIn(events, phrases, view),
                  .instructions = instructionsIn(events, phrases, view.scale)};
    for (const Event& event : events) {
        const Gesture gesture = phraseOf(event, phrases).gesture;
        if (!event.dice.rolled.empty()) {
            result.rolls.push_back({textIn(event, event.about.officer ? "officer" : "unit"), event.about.side,
                                    event.dice, textIn(event, "outcome")});
            if (result.rolls.back().name.empty()) {
                result.rolls.back().name = textIn(event, "side");
            }
        }
        if (gesture == Gesture::Plays) {
            result.cards.push_back({textIn(event, "card"), event.about.side, textIn(event, "half")});
        }
        if (const std::optional<Square> square =
                gesture == Gesture::Lands ? squareNamed(textIn(event, "square")) : std::nullopt) {
            result.strikes.push_back(*square);
        }
    }
    int headings = 0;
    for (const Line& line : narrate(events, phrases, view.scale)) {
        if (line.tone == Tone::Heading && ++headings == 1) {
            result.heading = line.text;
        } else if (line.tone == Tone::Note || line.tone == Tone::Ruling) {
            result.verdicts.push_back(line);
        }
    }
    result.heading += headings > 1 ? fmt::format(" And {} more.", headings - 1) : "";
    return result;
}

std::vector<Line> retell(std::vector<Event> events, const Phrasebook& phrases, const View& view) {
    const auto isAStep = [&](const Event& event) { return isStep(phraseOf(event, phrases).gesture); };
    const bool sums = std::ranges::count_if(events, isAStep) > 1;
    Phrasebook wording;
    std::vector<std::string> followers;
    for (Event& event : events) {
        Phrase phrase = phraseOf(event, phrases);
        if (phrase.gesture == Gesture::Follows) {
            followers.push_back(tagIn(view, event.about.unit));
        }
        phrase.tone = sums && isStep(phrase.gesture) ? Tone::Working : phrase.tone;
        if (phrases.contains(event.kind)) {
            wording.emplace(event.kind, std::move(phrase));
        }
        if (!view.boards.empty()) {
            addTags(event, view);
        }
    }
    const std::vector<Event> moves = sums ? movesIn(events, phrases) : std::vector<Event>{};
    const auto follows = [&](const Event& event) {
        return phraseOf(event, phrases).gesture == Gesture::Follows;
    };
    if (const auto first = std::ranges::find_if(events, follows); first != events.end()) {
        wording["with"] = {"With it: {tags}.", Tone::SameLine};
        *first = {.kind = "with", .values = {{"tags", join(followers)}}};
        std::erase_if(events, follows);
    }
    std::vector<Line> lines = narrate(events, wording, view.scale);
    for (const Line& move : narrate(moves, phrases, view.scale)) {
        lines.push_back({Tone::Order, "In all: " + move.text});
    }
    return lines;
}

}  // namespace adjutant
