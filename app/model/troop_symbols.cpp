#include "model/troop_symbols.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace adjutant {
namespace {

Emblem pikes() {
    return {{{22, 97, 34, 22}, 6},     {{37, 1, 42, 26, 26, 24}}, {{50, 97, 62, 22}, 6},
            {{65, 1, 70, 26, 54, 24}}, {{76, 97, 86, 36}, 6},     {{89, 15, 94, 40, 78, 38}}};
}

Emblem musket() {
    return {{{94, 8, 40, 60}, 8}, {{62, 34, 69, 42, 40, 74, 22, 97, 3, 80, 30, 62}}, {{46, 66, 52, 78}, 6}};
}

Emblem bow() {
    return {{{30, 4, 52, 14, 66, 32, 70, 50, 66, 68, 52, 86, 30, 96}, 8},
            {{30, 4, 30, 96}, 3},
            {{8, 50, 84, 50}, 5},
            {{99, 50, 80, 39, 80, 61}}};
}

Emblem javelin() {
    return {{{8, 92, 76, 24}, 6}, {{97, 3, 84, 36, 64, 16}}, {{34, 66}, 40}, {{34, 66}, 12, true}};
}

Emblem horse() {
    return {{{24, 97, 30, 76, 48, 56, 46, 46, 22, 60, 8, 48, 32, 18, 36, 2, 48, 14, 70, 22, 84, 46, 88, 97}},
            {{38, 30}, 7, true}};
}

Emblem cannon() {
    return {{{14, 46, 92, 18, 97, 32, 22, 68}},
            {{40, 64, 4, 90}, 8},
            {{50, 68}, 52},
            {{50, 68}, 34, true},
            {{50, 68}, 12}};
}

Emblem catapult() {
    return {{{8, 80, 92, 80}, 9},  {{70, 80, 58, 40, 42, 80}, 7},
            {{72, 74, 22, 22}, 7}, {{18, 16}, 24},
            {{20, 88}, 20},        {{80, 88}, 20}};
}

Emblem elephant() {
    return {{{60, 46}, 62},         {{24, 36}, 38},         {{12, 42, 7, 66, 12, 84}, 10},
            {{42, 60, 42, 88}, 16}, {{78, 60, 78, 88}, 16}, {{19, 31}, 6, true}};
}

Emblem wheel() {
    return {{{50, 50}, 92},        {{50, 50}, 70, true},  {{50, 10, 50, 90}, 7},
            {{15, 30, 85, 70}, 7}, {{15, 70, 85, 30}, 7}, {{50, 50}, 22}};
}

Emblem tank() {
    return {{{16, 72, 84, 72}, 28}, {{28, 30, 60, 30, 68, 54, 22, 54}},
            {{58, 40, 97, 36}, 7},  {{22, 72}, 11, true},
            {{50, 72}, 11, true},   {{78, 72}, 11, true}};
}

}  // namespace

Emblem symbolFor(std::string_view type, bool mounted) {
    struct Meaning {
        std::string_view words;
        Emblem (*symbol)();
        bool onFoot = false;
    };
    static constexpr std::array meanings{Meaning{"command general leader hero officer hq", emblems::banner},
                                         Meaning{"elephant", elephant},
                                         Meaning{"chariot wagon", wheel},
                                         Meaning{"catapult ballista engine", catapult},
                                         Meaning{"tank vehicle walker carrier", tank},
                                         Meaning{"artillery gun cannon battery mortar", cannon},
                                         Meaning{"cavalry horse knight dragoon rider cataphract", horse},
                                         Meaning{"pike spear phalan hoplit", pikes, true},
                                         Meaning{"bow archer crossbow longbow", bow, true},
                                         Meaning{"musket shot rifle line grenadier", musket, true},
                                         Meaning{"skirmish javelin sling peltast light scout", javelin, true},
                                         Meaning{"sword blade warband", emblems::swords, true}};
    const std::vector<std::string> words = split(fold(type), " -");
    for (const Meaning& meaning : meanings) {
        for (const std::string& start : split(meaning.words, " ")) {
            if (!(mounted && meaning.onFoot) && std::ranges::any_of(words, [&](const std::string& word) {
                    return word.starts_with(start);
                })) {
                return meaning.symbol();
            }
        }
    }
    return mounted ? horse() : emblems::shield();
}

}  // namespace adjutant
