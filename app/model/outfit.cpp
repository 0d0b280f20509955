#include "model/outfit.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant {

namespace {

constexpr int mostOfAWeapon = 1000;

std::vector<std::vector<std::string>> entriesIn(std::string_view cell) {
    std::string lines(cell);
    replaceAll(lines, "||", "\n");
    std::vector<std::vector<std::string>> entries;
    for (const std::string& line : split(lines, "\n")) {
        if (std::vector<std::string> parts = split(line, "|"); !parts.empty()) {
            entries.push_back(std::move(parts));
        }
    }
    return entries;
}

std::string without(std::string_view separators, std::string text) {
    std::ranges::replace_if(
        text, [&](char letter) { return separators.find(letter) != std::string_view::npos; }, '/');
    return tidy(text).empty() ? "-" : tidy(text);
}

}  // namespace

std::vector<Carried> weaponsIn(std::string_view cell, int models) {
    std::vector<Carried> weapons;
    for (const std::string& item : split(cell, ",;")) {
        const std::size_t space = item.find(' ');
        std::string first = fold(item.substr(0, space));
        for (const std::string_view times : {"x", "\u00d7"}) {
            first.resize(first.size() - (first.ends_with(times) ? times.size() : 0));
        }
        const std::optional<int> count = first == "all" ? models : wholeNumber(first);
        weapons.push_back(count && space != std::string::npos
                              ? Carried{item.substr(space + 1), std::clamp(*count, 0, mostOfAWeapon)}
                              : Carried{item, 1});
    }
    return weapons;
}

std::string cellOf(const std::vector<Carried>& weapons) {
    std::vector<std::string> items;
    for (const auto& [name, count] : weapons) {
        const std::string plain = without(",;", name);
        const bool readsAlone = count == 1 && weaponsIn(plain, 0).front().name == plain;
        items.push_back(readsAlone ? plain : fmt::format("{} {}", count, plain));
    }
    return join(items);
}

std::vector<Carried> carriedBy(std::vector<Carried> weapons, int survivors, int models) {
    const auto shareOf = [&](int count) { return ((count * survivors) + models - 1) / std::max(1, models); };
    std::vector<Carried*> someHave;
    int held = 0;
    for (Carried& weapon : weapons) {
        if (weapon.count >= models) {
            weapon.count = shareOf(weapon.count);
        } else {
            someHave.push_back(&weapon);
            held += weapon.count;
        }
    }
    for (const int kept = held > models ? shareOf(held) : survivors; held > kept; --held) {
        --(*std::ranges::max_element(someHave, {}, &Carried::count))->count;
    }
    std::erase_if(weapons, [](const Carried& weapon) { return weapon.count == 0; });
    return weapons;
}

std::vector<Figures> tablesIn(std::string_view cell) {
    std::vector<Figures> tables;
    for (const std::vector<std::string>& entry : entriesIn(cell)) {
        std::vector<std::string> headings{entry.front()};
        std::vector<std::string> cells{entry.size() > 1 ? entry[1] : ""};
        for (std::size_t index = 2; index < entry.size(); ++index) {
            const std::size_t equals = entry[index].find('=');
            headings.push_back(equals != std::string::npos ? tidy(entry[index].substr(0, equals)) : "");
            cells.push_back(tidy(entry[index].substr(equals + 1)));
        }
        const auto table = std::ranges::find(tables, headings, &Figures::headings);
        (table != tables.end() ? *table : tables.emplace_back(Figures{headings})).rows.push_back({cells});
    }
    return tables;
}

std::string cellOf(const std::vector<Profile>& profiles) {
    std::vector<std::string> entries;
    for (const Profile& profile : profiles) {
        std::string& entry =
            entries.emplace_back(without("|", profile.kind) + " | " + without("|", profile.name));
        for (const auto& [heading, figure] : profile.figures) {
            entry += " | " + without("|=", heading) + "=" + without("|", figure);
        }
    }
    return join(entries, " || ");
}

std::vector<SpecialRule> specialRulesIn(std::string_view cell) {
    std::vector<SpecialRule> rules;
    for (const std::vector<std::string>& entry : entriesIn(cell)) {
        rules.push_back({entry.front(), join({entry.begin() + 1, entry.end()}, " ")});
    }
    return rules;
}

std::string cellOf(const std::vector<SpecialRule>& rules) {
    std::vector<std::string> entries(rules.size());
    std::ranges::transform(rules, entries.begin(), [](const SpecialRule& rule) {
        return without("|", rule.name) + (rule.text.empty() ? "" : " | " + without("|", rule.text));
    });
    return join(entries, " || ");
}

std::pair<std::string, int> traitAndNumber(std::string_view trait) {
    const std::size_t open = trait.find('(');
    const std::optional<int> number = open != std::string_view::npos && trait.ends_with(')')
                                          ? wholeNumber(tidy(trait.substr(open + 1, trait.size() - open - 2)))
                                          : std::nullopt;
    return number ? std::pair(tidy(trait.substr(0, open)), std::clamp(*number, 0, 999))
                  : std::pair(std::string(trait), 1);
}

}  // namespace adjutant
